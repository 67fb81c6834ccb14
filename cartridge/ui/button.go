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
	Key     input.Key // presses it wherever the focus is; 0 for none
	OnPress func()
}

func (w *Button) bounds() image.Rectangle   { return w.Rect }
func (w *Button) take(input.Key, rune) bool { return false }
func (w *Button) hover(image.Point, *Theme) {}
func (w *Button) click(image.Point, *Theme) { w.activate() }

func (w *Button) activate() {
	if w.OnPress != nil {
		w.OnPress()
	}
}

func (w *Button) draw(b gfx.Bitmap, t *Theme, focused bool) {
	if t.DrawButton != nil {
		t.DrawButton(b, w, focused)
		return
	}
	ink, paper := t.inks(focused)
	b.Clear(paper)
	b.Outline(w.Rect, ink)
	if w.Rect.Dy() >= t.Font.Height()+12 {
		b.Outline(w.Rect.Inset(3), ink)
	}
	b.TextCentred(t.Font, w.Rect.Inset(2), ink, w.Label)
}
