package overlay

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"runtime"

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
		paintFault(c, s.Fault)
	}
	if s.Trouble != (Trouble{}) {
		paintTrouble(c, s.Trouble)
	}
	if s.Panel.Lines != nil {
		s.Panel.paint(c)
	}
	if s.PadKeys.Open {
		s.PadKeys.paint(c)
	}
	paintTag(c, 2, accentColour, s.Status)
	paintTag(c, c.Rect.Dy()-38, textColour, s.Notice)
}

func paintTag(c *canvas.Canvas, y int, colour color.RGBA, text string) {
	text = gfx.SlimFont().Fit(text, c.Rect.Dx()-20)
	if text != "" {
		width := gfx.SlimFont().Width(text)
		x := (c.Rect.Dx() - width) / 2
		panel(c, image.Rect(x-6, y, x+width+6, y+16))
		c.Text(x, y+2, colour, text)
	}
}

func paintTrouble(c *canvas.Canvas, t Trouble) {
	lines := gfx.SlimFont().Wrap(t.Text, c.Rect.Dx()-32)
	lines = lines[:min(len(lines), 12)]
	panel(c, image.Rect(8, 8, c.Rect.Dx()-8, 24+(1+len(lines))*lineHeight))
	c.Text(16, 14, accentColour, t.Heading)
	for i, line := range lines {
		c.Text(16, 18+(1+i)*lineHeight, textColour, line)
	}
}

func (p Panel) paint(c *canvas.Canvas) {
	const rowHeight = lineHeight + 2
	heading, lines := "Press a letter, or choose", *p.Lines
	if !p.Open {
		heading = "Press a letter (hold Q), or let go to choose"
	}
	size := image.Pt(320, (len(lines)+3)*rowHeight)
	box := image.Rectangle{Max: size}.Add(c.Rect.Size().Sub(size).Div(2))
	panel(c, box)
	x, y := box.Min.X+12, box.Min.Y+8
	c.Text(x, y, textColour, heading)
	c.Text(x+260, y, textColour, "Alone")
	y += rowHeight / 2
	for i, line := range lines {
		y += rowHeight
		if p.Open && i == p.Chosen {
			c.Fill(image.Rect(box.Min.X+4, y-1, box.Max.X-4, y-1+rowHeight), edgeColour)
		}
		c.Text(x, y, accentColour, line.Chord)
		c.Text(x+20, y, textColour, line.What)
		c.Text(x+260, y, accentColour, line.Alone)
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

func paintFault(c *canvas.Canvas, f *vconsole.Fault) {
	panel(c, image.Rect(-1, 140, c.Rect.Dx()+1, 260))
	for i := range f.Bombs {
		c.Stamp(16+40*i, 150, textColour, bomb)
	}
	c.Text(16, 190, accentColour, fmt.Sprintf("%s crashed in frame %d", f.Cartridge, f.Frame))
	lines := gfx.SlimFont().Wrap(f.Cause, c.Rect.Dx()-32)
	for i, line := range lines[:min(len(lines), 2)] {
		c.Text(16, 204+i*lineHeight, textColour, line)
	}
	stack := "Close the window for the Go stack."
	if runtime.GOOS == "js" {
		stack = "The browser's console has the Go stack."
	}
	c.Text(16, 240, textColour, stack+" Tap right Alt, then B to go back or R to reset.")
}
