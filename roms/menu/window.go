package menu

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/ui"
)

// drawWindow draws it empty: a shadow, a ribbed title bar, a body and a foot.
func (d *desktop) drawWindow(title string) {
	const titleMargin = 6
	b := d.screen
	b.Fill(windowBox.Add(image.Pt(2, 2)), inkBlack)
	b.Fill(windowBox, inkBlack)
	b.Fill(bodyBox, inkWhite)
	b.Fill(image.Rect(bodyBox.Min.X, bodyBox.Max.Y+1, bodyBox.Max.X, windowBox.Max.Y-1), inkWhite)

	b.Fill(titleBox, inkBlue)
	for y := titleBox.Min.Y + 2; y < titleBox.Max.Y-1; y += 2 {
		b.Fill(image.Rect(titleBox.Min.X+2, y, titleBox.Max.X-2, y+1), inkSky)
	}
	width := min(d.bold.Width(title), titleBox.Dx()-4*titleMargin)
	corner := centred(image.Pt(width, titleBox.Dy()), titleBox)
	b.Fill(image.Rect(corner.X-titleMargin, titleBox.Min.Y, corner.X+width+titleMargin, titleBox.Max.Y), inkBlue)
	b.TextWithin(d.bold, corner.X, corner.Y, width, inkWhite, title)
}

// drawButton draws one at the window's foot. It is lit if Return would press it.
func (d *desktop) drawButton(b gfx.Bitmap, button *ui.Button, focused bool) {
	face, light, shade := inkSilver, inkWhite, inkGrey
	if focused || d.dialog == nil && !d.inBar() {
		face, light, shade = inkYellow, inkCream, inkOrange
	}
	inside := button.Rect.Inset(1)
	b.Clear(inkBlack)
	b.Fill(inside, shade)
	b.Fill(image.Rectangle{inside.Min, inside.Max.Sub(image.Pt(1, 1))}, light)
	b.Fill(inside.Inset(1), face)
	b.TextCentred(d.bold, inside, inkBlack, button.Label)
}

// drawNotice fills the window's body with a sprite, and some lines under it.
func (d *desktop) drawNotice(s *gfx.Sprite, lines ...string) {
	const gap = 4
	height := s.Size().Y + gap + len(lines)*d.slim.Height()
	corner := centred(image.Pt(s.Size().X, height), bodyBox)
	d.screen.Draw(s, corner.X, corner.Y)
	below := gfx.Box(bodyBox.Min.X, corner.Y+s.Size().Y+gap, bodyBox.Dx(), len(lines)*d.slim.Height())
	d.screen.TextLines(d.slim, below, inkBlack, lines...)
}
