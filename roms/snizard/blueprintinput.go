package snizard

import (
	"image"
	"slices"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
)

// A keyBar is a set of buttons that each have a key. It serves the screens on which the
// arrows and Space have other work than moving a focus.
type keyBar []keyButton

type keyButton struct {
	box   image.Rectangle
	label string
	key   input.Key
	press func()
	lit   bool
}

// update presses the button that is asked for, and reports whether one was.
func (bar keyBar) update(in *input.Driver) bool {
	for _, b := range bar {
		if in.Pressed(b.key) || in.Clicked()&input.ButtonLeft != 0 && in.Pointer().In(b.box) {
			b.press()
			return true
		}
	}
	return false
}

func (bar keyBar) draw(screen gfx.Bitmap, pointer image.Point) {
	for _, b := range bar {
		ink, paper := inkLight, inkSlate
		if pointer.In(b.box) {
			ink, paper = inkDark, inkLight
		} else if b.lit {
			ink, paper = inkDark, inkGold
		}
		screen.Fill(b.box, paper)
		screen.TextIn(gfx.SlimFont(), b.box, ink, b.label)
	}
}

func (b *blueprint) layOutButtons() {
	b.buttons = keyBar{
		{image.Rect(172, 147, 237, 160), "P: Play ▶", input.KeyP, b.start, true},
		{image.Rect(172, 161, 237, 173), "U: Undo", input.KeyU, b.undo, false},
		{image.Rect(172, 174, 237, 186), "T: Turn", input.KeyT, b.turn, false},
		{image.Rect(272, 0, 320, 11), "Esc: Back", input.KeyEsc, b.back, false},
	}
	for slot := range profile.LayoutSlots {
		box := image.Rect(211, 0, 229, 11).Add(image.Pt(19*slot, 0))
		b.buttons = append(b.buttons, keyButton{box, "F" + strconv.Itoa(slot+1), input.KeyF1 + input.Key(slot), func() { b.choosePlan(slot) }, slot == b.slot})
	}
	if b.profile.Suspended(b.id) != nil {
		b.buttons = append(b.buttons, keyButton{image.Rect(228, 13, 320, 25), "L: Load saved game", input.KeyL, b.loadTry, true})
	}
}

// back empties the hand, or leaves if it is empty.
func (b *blueprint) back() {
	if b.hand == nil {
		b.leave()
	}
	b.hand = nil
}

func (b *blueprint) update() {
	if !b.buttons.update(b.in) {
		b.followMouse()
		b.followKeys()
	}
}

func (b *blueprint) followKeys() {
	if step := ui.Direction(b.in); step != (image.Point{}) {
		if b.onMap, b.refusal = true, ""; b.cursor.Add(step).In(b.level.Bounds()) {
			b.cursor = b.cursor.Add(step)
		}
	}
	for key := range b.in.Presses {
		switch key {
		case input.KeyTab:
			b.takeNext()
			b.onMap = true
		case input.KeySpace, input.KeyReturn, input.KeyEnter:
			b.touch()
		case input.KeyDelete, input.KeyBackspace:
			b.remove()
		case input.KeyUndo:
			b.undo()
		}
	}
}

// followMouse lets a piece be dragged, or clicked and then clicked into place.
func (b *blueprint) followMouse() {
	clicked, released := b.in.Clicked(), b.in.Released()&input.ButtonLeft != 0
	if !b.in.PointerMoved() && clicked == 0 && !released {
		return
	}
	tile, onMap := b.overview.tileAt(b.in.Pointer())
	if b.onMap = onMap; onMap && tile != b.cursor {
		b.cursor, b.refusal = tile, ""
	}
	switch {
	case clicked&input.ButtonRight != 0 && (onMap || b.hand != nil):
		b.remove()
	case clicked&input.ButtonLeft != 0 && onMap:
		b.touch()
	case clicked&input.ButtonLeft != 0:
		b.take(b.trayUnderPointer())
	case !released || b.hand == nil:
	case !onMap && b.hand.tray < 0:
		b.remove()
	case onMap && b.held() != b.hand.lifted && b.refusal == "":
		b.touch()
	}
}

func (b *blueprint) trayUnderPointer() int {
	return slices.IndexFunc(b.trays, func(t tray) bool { return b.in.Pointer().In(t.box) })
}
