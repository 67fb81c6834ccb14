// Package canvas draws boxes and the kit's text on a full-colour picture, for the
// window's overlays and for reports.
package canvas

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

// The stencil holds the longest text, or the largest sprite.
const stencilWidth, stencilHeight = 640, 32

// A Canvas is a picture to draw on.
type Canvas struct {
	*image.RGBA
	stencil gfx.Bitmap
}

// New returns a transparent canvas.
func New(width, height int) *Canvas {
	return &Canvas{image.NewRGBA(image.Rect(0, 0, width, height)), gfx.NewBitmap(stencilWidth, stencilHeight, 1)}
}

// Fill colours a rectangle.
func (c *Canvas) Fill(r image.Rectangle, colour color.RGBA) {
	draw.Draw(c.RGBA, r, &image.Uniform{C: colour}, image.Point{}, draw.Src)
}

// Outline colours a rectangle's outermost pixels.
func (c *Canvas) Outline(r image.Rectangle, colour color.RGBA) {
	c.Fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+1), colour)
	c.Fill(image.Rect(r.Min.X, r.Max.Y-1, r.Max.X, r.Max.Y), colour)
	c.Fill(image.Rect(r.Min.X, r.Min.Y, r.Min.X+1, r.Max.Y), colour)
	c.Fill(image.Rect(r.Max.X-1, r.Min.Y, r.Max.X, r.Max.Y), colour)
}

// Text writes a line in gfx.SlimFont.
func (c *Canvas) Text(x, y int, colour color.RGBA, text string) {
	c.TextIn(gfx.SlimFont(), x, y, colour, text)
}

// TextIn writes a line in any font.
func (c *Canvas) TextIn(font *gfx.Font, x, y int, colour color.RGBA, text string) {
	c.stencil.Clear(0)
	c.print(image.Pt(x, y), image.Pt(c.stencil.Text(font, 0, 0, 1, text), font.Height()), colour)
}

// Stamp draws a sprite's silhouette.
func (c *Canvas) Stamp(x, y int, colour color.RGBA, s *gfx.Sprite) {
	c.stencil.Clear(0)
	c.stencil.Stamp(s, 0, 0, 1)
	c.print(image.Pt(x, y), s.Size(), colour)
}

// print colours the canvas through the corner of the stencil.
func (c *Canvas) print(at, size image.Point, colour color.RGBA) {
	for y := range size.Y {
		for x := range min(size.X, stencilWidth) {
			if c.stencil.At(x, y) != 0 {
				c.SetRGBA(at.X+x, at.Y+y, colour)
			}
		}
	}
}
