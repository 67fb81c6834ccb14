package host

import (
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/input"
)

// pageState is what the page around the window has been told.
type pageState struct {
	off       bool
	textBoxes []input.TextBox
}

// tellPage passes on what has changed.
func (w *window) tellPage() {
	if off := w.local.PoweredOff(); off != w.page.off {
		w.page.off = off
		showPower(!off)
	}
	var boxes []input.TextBox
	if console := w.local.Console(); !w.overlay.Panel.Open && !w.page.off {
		for _, box := range console.TextBoxes() {
			box.Rect = onDisplay(box.Rect.Add(console.Screen().Min), w.shown, console.Picture().Rect.Size())
			boxes = append(boxes, box)
		}
	}
	if !slices.Equal(boxes, w.page.textBoxes) {
		w.page.textBoxes = boxes
		showTextBoxes(boxes)
	}
}

// onDisplay returns where a part of a picture lies, if the whole is shown at shown.
func onDisplay(part, shown image.Rectangle, picture image.Point) image.Rectangle {
	place := func(p image.Point) image.Point {
		return shown.Min.Add(image.Pt(p.X*shown.Dx()/picture.X, p.Y*shown.Dy()/picture.Y))
	}
	return image.Rectangle{Min: place(part.Min), Max: place(part.Max)}
}
