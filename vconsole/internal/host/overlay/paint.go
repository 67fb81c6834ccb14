package overlay

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"path"
	"runtime"
	"strings"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/canvas"
)

const lineHeight = 12

// The overlay's colours, with alpha multiplied in.
var (
	panelColour  = color.RGBA{0x10, 0x12, 0x20, 0xF4}
	edgeColour   = color.RGBA{0x58, 0x60, 0x88, 0xFF}
	keyColour    = color.RGBA{0x2C, 0x32, 0x50, 0xFF}
	textColour   = color.RGBA{0xF0, 0xF0, 0xF8, 0xFF}
	accentColour = color.RGBA{0xFF, 0xD0, 0x58, 0xFF}
)

func panel(c *canvas.Canvas, r image.Rectangle) {
	c.Fill(r, panelColour)
	c.Outline(r, edgeColour)
}

// Paint draws the state on a canvas of its size. It reads the console, so it needs the session's lock.
func (s State) Paint(c *canvas.Canvas) {
	clear(c.Pix)
	if painted := s.Inspected.Painted; painted != nil {
		draw.Draw(c, c.Rect, painted, image.Point{}, draw.Src)
	}
	if i := s.Inspected; i.Probe != nil {
		paintInspector(c, i.Probe.console, i.Probe, i.Pixel)
	}
	if s.Fault != nil {
		paintFault(c, s.Fault, s.Touch)
	}
	if s.Trouble != (Trouble{}) {
		paintTrouble(c, s.Trouble)
	}
	if s.Panel.Lines != nil {
		s.paintPanel(c)
	}
	if s.PadKeys.Open {
		s.PadKeys.paint(c)
	}
	paintTag(c, 2, accentColour, s.Status)
	paintTag(c, c.Rect.Dy()-38, textColour, s.Notice)
}

// plainSpace replaces what compilers and editors write, and the font has no sign for.
var plainSpace = strings.NewReplacer("\t", "  ", "\r", "")

// wrap returns the first lines of a text that has come from elsewhere.
func wrap(text string, width, mostLines int) []string {
	lines := gfx.SlimFont().Wrap(plainSpace.Replace(text), width)
	return lines[:min(len(lines), mostLines)]
}

func paintTag(c *canvas.Canvas, y int, colour color.RGBA, text string) {
	if text == "" {
		return
	}
	for _, line := range wrap(text, c.Rect.Dx()-20, 2) {
		width := gfx.SlimFont().Width(line)
		x := (c.Rect.Dx() - width) / 2
		panel(c, image.Rect(x-6, y, x+width+6, y+16))
		c.Text(x, y+2, colour, line)
		y += 15
	}
}

func paintTrouble(c *canvas.Canvas, t Trouble) {
	lines := wrap(t.Text, c.Rect.Dx()-32, 12)
	panel(c, image.Rect(8, 8, c.Rect.Dx()-8, 24+(1+len(lines))*lineHeight))
	c.Text(16, 14, accentColour, t.Heading)
	for i, line := range lines {
		c.Text(16, 18+(1+i)*lineHeight, textColour, line)
	}
}

var bomb = gfx.Must(gfx.ParseSprite(`
	..........1..1..
	...........1...1
	........11..1...
	.......1..11.1..
	.......1....1..1
	.....11111......
	.....11111......
	...111111111....
	..11111111111...
	.111..11111111..
	.11.1111111111..
	.11.1111111111..
	.1111111111111..
	..11111111111...
	...111111111....
	.....11111......`)).Scaled(32, 32)

func paintFault(c *canvas.Canvas, f *vconsole.Fault, touch bool) {
	const height = 128
	top := (c.Rect.Dy() - height) / 2
	panel(c, image.Rect(-1, top, c.Rect.Dx()+1, top+height))
	for i := range f.Bombs {
		c.Stamp(16+40*i, top+10, textColour, bomb)
	}
	c.Text(16, top+50, accentColour, fmt.Sprintf("%s crashed in frame %d", f.Cartridge, f.Frame))
	for i, line := range wrap(f.Cause, c.Rect.Dx()-32, 2) {
		c.Text(16, top+64+i*lineHeight, textColour, line)
	}
	if f.Place.File != "" {
		c.Text(16, top+64+2*lineHeight, accentColour, fmt.Sprintf("at %s:%d", path.Base(f.Place.File), f.Place.Line))
	}
	const keys = " Tap right Alt, then B to go back or R to reset."
	advice := "Close the window for the Go stack." + keys
	if touch {
		advice = "Tap the top right button to go back or to reset."
	} else if runtime.GOOS == "js" {
		advice = "The browser's console has the Go stack." + keys
	}
	c.Text(16, top+108, textColour, advice)
}
