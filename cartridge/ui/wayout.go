package ui

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
)

const (
	pointerFrames = 150 // The pointer shows this long after it has moved.
	fingerSlack   = 10
)

// A WayOut lets a mouse or a finger leave a cartridge that has no buttons of its own.
// The words in its line of help that say how to leave become one.
type WayOut struct {
	box               image.Rectangle // It is empty unless it was drawn in the last frame.
	pointerFramesLeft int
}

// Update reports whether the player has asked to leave. Call it in every frame, before Draw.
func (w *WayOut) Update(in *input.Driver) (leave bool) {
	w.pointerFramesLeft = max(w.pointerFramesLeft-1, 0)
	if in.PointerMoved() || in.Clicked() {
		w.pointerFramesLeft = pointerFrames
	}
	box := w.box
	w.box = image.Rectangle{}
	if in.Hands() == input.Touch && !box.Empty() {
		box = box.Inset(-fingerSlack)
	}
	return in.Pressed(input.KeyEsc) || in.ClickedIn(box)
}

// Label returns the button's words, for the cartridge to write in its own style.
func (*WayOut) Label(in *input.Driver) string { return in.Help("{Esc}: leave", "", "Leave") }

// Draw puts a frame around the label, which is written at at in gfx.SlimFont, if there is anything
// to press it with. The ordinary screen's corner is at origin in the bitmap.
func (w *WayOut) Draw(screen gfx.Bitmap, in *input.Driver, origin, at image.Point, ink gfx.Ink) {
	font := gfx.SlimFont()
	w.box = gfx.Box(at.X-4, at.Y-1, font.Width(w.Label(in))+7, font.Height()+1)
	if w.pointerFramesLeft > 0 || in.Hands() == input.Touch {
		screen.Outline(w.box.Add(origin), ink)
	}
}

// DrawPointer draws it at at, if a mouse is in use.
func (w *WayOut) DrawPointer(screen gfx.Bitmap, in *input.Driver, at image.Point, fill, edge gfx.Ink) {
	if w.pointerFramesLeft > 0 && in.Hands() != input.Touch {
		DrawPointer(screen, at, fill, edge)
	}
}
