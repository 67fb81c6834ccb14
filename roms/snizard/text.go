package snizard

import (
	"fmt"
	"image"
	"strings"
	"sync"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// drawParagraph draws as many centred lines of a text as fit in a box.
func drawParagraph(b gfx.Bitmap, box image.Rectangle, ink gfx.Ink, text string) {
	font := gfx.SlimFont()
	b.TextLines(font, box, ink, font.Wrap(text, box.Dx())...)
}

// drawFlushLeft is like drawParagraph, with the lines against the box's left side.
func drawFlushLeft(b gfx.Bitmap, box image.Rectangle, ink gfx.Ink, text string) {
	font := gfx.SlimFont()
	for i, line := range font.Wrap(text, box.Dx()) {
		b.Clip(box).Text(font, box.Min.X, box.Min.Y+i*font.Height(), ink, line)
	}
}

// strip draws a line of text on a dark band.
func strip(b gfx.Bitmap, box image.Rectangle, ink gfx.Ink, text string) {
	b.Fill(box, inkDark)
	b.TextCentred(gfx.SlimFont(), box, ink, text)
}

// outlined draws text that reads on any ground.
func outlined(b gfx.Bitmap, x, y int, ink gfx.Ink, text string) {
	b.TextOutlined(gfx.SlimFont(), x, y, ink, inkDark, text)
}

// outlinedAround draws outlined text with its middle at x, as far as the screen allows.
func outlinedAround(b gfx.Bitmap, x, y int, ink gfx.Ink, text string) {
	width := gfx.SlimFont().Width(text)
	outlined(b, fixed.Clamp(x-width/2, 1, wholeScreen.Dx()-1-width), y, ink, text)
}

var bannerFont = sync.OnceValue(func() *gfx.Font { return gfx.BoldFont().Scaled(2, 2) })

// drawBanner draws large letters across the middle of the screen, in the logo's colours.
func drawBanner(b gfx.Bitmap, y int, text string) {
	font := bannerFont()
	x := gfx.Middle(wholeScreen).X - font.Width(text)/2
	for dy := -1; dy <= 2; dy++ {
		for dx := -1; dx <= 2; dx++ {
			b.Text(font, x+dx, y+dy, inkDark, text)
		}
	}
	for i, ink := range [...]gfx.Ink{inkSand, inkGold, inkRed} {
		b.Clip(gfx.Box(0, y+6*i, wholeScreen.Dx(), font.Height())).Text(font, x, y, ink, text)
	}
}

// drawFigure draws a number after the icon that says what it counts.
func drawFigure(b gfx.Bitmap, x, y int, i icon, ink gfx.Ink, figure string) {
	b.Draw(i.sprite(), x, y)
	b.Text(gfx.SlimFont(), x+iconSize+1, y, ink, figure)
}

func figureWidth(figure string) int { return iconSize + 1 + gfx.SlimFont().Width(figure) }

func stopwatch(frames int) string {
	tenths := frames * 10 / rules.Second
	return fmt.Sprintf("%d:%02d.%d", tenths/600, tenths/10%60, tenths%10)
}

// spelledOut turns "high-jump" into "High jump".
func spelledOut[Name ~string](name Name) string {
	return capitalised(strings.ReplaceAll(string(name), "-", " "))
}

func capitalised(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
