// Package look draws what Snizard's screens have in common: inks, frames, buttons, text,
// wizards, and small pictures of levels.
package look

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/ui"
)

// The inks of the palette, which are those of the levels too.
const (
	Sky gfx.Ink = iota
	Dark
	Light
	Slate
	Grey
	Umber
	Brown
	Sand
	Moss
	Green
	Lime
	Navy
	Blue
	Red
	Gold
	Purple
)

// Palette has the colours of the inks.
var Palette = gfx.Palette{
	0x012, 0x001, 0x777, 0x334, 0x556, 0x310, 0x531, 0x764,
	0x131, 0x252, 0x572, 0x126, 0x367, 0x712, 0x750, 0x526,
}

// WithSky returns a copy of a palette with another colour for the sky.
func WithSky(p gfx.Palette, sky gfx.Colour) gfx.Palette { return append(gfx.Palette{sky}, p[1:]...) }

// The screen, and the band at its foot that says which keys work.
var (
	WholeScreen = image.Rect(0, 0, 320, 200)
	HelpArea    = image.Rect(0, 188, 320, 200)
)

// Theme returns the look of every form.
func Theme() ui.Theme {
	return ui.Theme{Font: gfx.SlimFont(), Ink: Sand, Paper: Dark, FocusInk: Dark, FocusPaper: Gold, DrawButton: drawButton}
}

// drawButton underlines the label's first letter if that is the button's key.
func drawButton(b gfx.Bitmap, button *ui.Button, focused bool) {
	box, label, font := button.Rect, button.Label, gfx.SlimFont()
	ink := Light
	if focused {
		ink = Dark
		b.Bevel(box, Light, Gold, Brown)
	} else {
		b.Bevel(box, Blue, Navy, Dark)
	}
	b.TextCentred(font, box.Inset(1), ink, label)
	if initial := label[:1]; button.Key != 0 && button.Key.String() == initial {
		at := gfx.Middle(box).Sub(image.Pt(font.Width(label)/2, font.Height()/2))
		b.Fill(gfx.Box(at.X, at.Y+font.Height()-2, font.Width(initial)-1, 1), ink)
	}
}

// A Card is a button that shows a picture in a frame, in place of a label.
type Card struct {
	ui.Button
	Paint func(b gfx.Bitmap, box image.Rectangle, focused bool)
}

// Draw draws the frame, and then has Paint fill it.
func (c *Card) Draw(b gfx.Bitmap, _ *ui.Theme, focused bool) {
	DrawFrame(b, c.Rect, focused)
	if focused {
		b.Fill(c.Rect.Inset(1), Gold)
		b.Fill(c.Rect.Inset(2), Navy)
	}
	c.Paint(b, c.Rect, focused)
}

// DrawFrame draws a dark box to put things in.
func DrawFrame(b gfx.Bitmap, box image.Rectangle, lit bool) {
	if lit {
		b.Bevel(box, Sand, Dark, Gold)
	} else {
		b.Bevel(box, Grey, Dark, Slate)
	}
}

// DrawStand draws a patch of sky and grass, on which any sprite's outline shows.
func DrawStand(b gfx.Bitmap, box image.Rectangle, grass int) {
	b.Fill(box, Blue)
	b.Fill(gfx.Box(box.Min.X, box.Max.Y-grass, box.Dx(), grass), Green)
	b.Fill(gfx.Box(box.Min.X, box.Max.Y-grass, box.Dx(), min(grass, 1)), Lime)
}

// MarkChosen underlines the one of several buttons that is in force.
func MarkChosen(b gfx.Bitmap, box image.Rectangle) {
	b.Fill(image.Rect(box.Min.X+1, box.Max.Y-2, box.Max.X-1, box.Max.Y), Lime)
}
