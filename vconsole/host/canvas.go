package host

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

// The overlay's colours, with alpha multiplied in.
var (
	panelColour  = color.RGBA{0x10, 0x12, 0x20, 0xF0}
	edgeColour   = color.RGBA{0x58, 0x60, 0x88, 0xFF}
	textColour   = color.RGBA{0xF0, 0xF0, 0xF8, 0xFF}
	accentColour = color.RGBA{0xFF, 0xD0, 0x58, 0xFF}
)

const (
	canvasWidth  = 640
	canvasHeight = 400
	lineHeight   = 12
)

// A canvas is a transparent picture that the host writes on with the kit's font.
type canvas struct {
	*image.RGBA
	stencil gfx.Bitmap
}

func newCanvas() *canvas {
	return &canvas{image.NewRGBA(image.Rect(0, 0, canvasWidth, canvasHeight)), gfx.NewBitmap(canvasWidth, 32, 1)}
}

func (c *canvas) fill(r image.Rectangle, colour color.RGBA) {
	draw.Draw(c.RGBA, r, image.NewUniform(colour), image.Point{}, draw.Src)
}

func (c *canvas) panel(r image.Rectangle) {
	c.fill(r, edgeColour)
	c.fill(r.Inset(1), panelColour)
}

func (c *canvas) text(x, y int, colour color.RGBA, text string) {
	c.stencil.Clear(0)
	font := gfx.SlimFont()
	c.print(image.Pt(x, y), image.Pt(c.stencil.Text(font, 0, 0, 1, text), font.Height()), colour)
}

func (c *canvas) sprite(x, y int, colour color.RGBA, s *gfx.Sprite) {
	c.stencil.Clear(0)
	c.stencil.Stamp(s, 0, 0, 1)
	c.print(image.Pt(x, y), s.Size(), colour)
}

// print colours the canvas through the corner of the stencil.
func (c *canvas) print(at, size image.Point, colour color.RGBA) {
	for y := range size.Y {
		for x := range min(size.X, canvasWidth) {
			if c.stencil.At(x, y) != 0 {
				c.SetRGBA(at.X+x, at.Y+y, colour)
			}
		}
	}
}
