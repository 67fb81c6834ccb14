package ui

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
)

// A Button does something when it is activated.
type Button struct {
	Rect    image.Rectangle
	Label   string
	Key     input.Key // Unless it is 0, this key presses the button wherever the focus is. A letter goes by its label.
	OnPress func()
}

// Row lays buttons of one size out, each a step from the one before. A step down makes a column.
func Row(first image.Rectangle, step image.Point, buttons ...*Button) (widgets []Widget) {
	for i, b := range buttons {
		b.Rect = first.Add(step.Mul(i))
		widgets = append(widgets, b)
	}
	return widgets
}

// Bounds returns Rect.
func (w *Button) Bounds() image.Rectangle { return w.Rect }

// Activate calls OnPress.
func (w *Button) Activate() {
	if w.OnPress != nil {
		w.OnPress()
	}
}

// Draw draws the box and the label.
func (w *Button) Draw(b gfx.Bitmap, t *Theme, focused bool) {
	if t.DrawButton != nil {
		t.DrawButton(b, w, focused)
		return
	}
	ink, paper := t.Inks(focused)
	b.Clear(paper)
	b.Outline(w.Rect, ink)
	if w.Rect.Dy() >= t.Font.Height()+12 {
		b.Outline(w.Rect.Inset(3), ink)
	}
	b.TextCentred(t.Font, w.Rect.Inset(2), ink, w.Label)
}
