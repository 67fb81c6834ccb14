package look

import (
	"fmt"
	"image"
	"strings"
	"sync"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// DrawParagraph draws as many centred lines of a text as fit in a box.
func DrawParagraph(b gfx.Bitmap, box image.Rectangle, ink gfx.Ink, text string) {
	font := gfx.SlimFont()
	b.TextLines(font, box, ink, font.Wrap(text, box.Dx())...)
}

// DrawStrip draws a line of text on a dark band.
func DrawStrip(b gfx.Bitmap, box image.Rectangle, ink gfx.Ink, text string) {
	b.Fill(box, Dark)
	b.TextCentred(gfx.SlimFont(), box, ink, text)
}

// DrawHelp draws a line at the foot of the screen.
func DrawHelp(b gfx.Bitmap, help string) { DrawStrip(b, HelpArea, Grey, help) }

// DrawOutlined draws text that reads on any ground.
func DrawOutlined(b gfx.Bitmap, x, y int, ink gfx.Ink, text string) {
	b.TextOutlined(gfx.SlimFont(), x, y, ink, Dark, text)
}

// DrawOutlinedAround draws outlined text with its middle at x, as far as the screen allows.
func DrawOutlinedAround(b gfx.Bitmap, x, y int, ink gfx.Ink, text string) {
	width := gfx.SlimFont().Width(text)
	DrawOutlined(b, fixed.Clamp(x-width/2, 1, WholeScreen.Dx()-1-width), y, ink, text)
}

var bannerFont = sync.OnceValue(func() *gfx.Font { return gfx.BoldFont().Scaled(2, 2) })

// DrawBanner draws large letters across the middle of the screen, in the logo's colours.
func DrawBanner(b gfx.Bitmap, y int, text string) {
	font := bannerFont()
	x := gfx.Middle(WholeScreen).X - font.Width(text)/2
	for dy := -1; dy <= 2; dy++ {
		for dx := -1; dx <= 2; dx++ {
			b.Text(font, x+dx, y+dy, Dark, text)
		}
	}
	for i, ink := range [...]gfx.Ink{Sand, Gold, Red} {
		b.Clip(gfx.Box(0, y+6*i, WholeScreen.Dx(), font.Height())).Text(font, x, y, ink, text)
	}
}

// DrawFigure draws a number after the icon that says what it counts.
func DrawFigure(b gfx.Bitmap, x, y int, i Icon, ink gfx.Ink, figure string) {
	b.Draw(i.Sprite(), x, y)
	b.Text(gfx.SlimFont(), x+IconSize+1, y, ink, figure)
}

// Stopwatch turns 3,690 frames into "1:01.5".
func Stopwatch(frames int) string {
	tenths := frames * 10 / rules.Second
	return fmt.Sprintf("%d:%02d.%d", tenths/600, tenths/10%60, tenths%10)
}

// SpelledOut turns "high-jump" into "High jump".
func SpelledOut[Name ~string](name Name) string {
	return Capitalised(strings.ReplaceAll(string(name), "-", " "))
}

// Capitalised turns "no room" into "No room".
func Capitalised(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// ItemName returns what the player knows an item as.
func ItemName(item profile.Item) string {
	if item.Potion != "" {
		return SpelledOut(item.Potion) + " potion"
	}
	return item.Object.Kind().Title
}
