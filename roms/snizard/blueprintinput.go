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

// The panel is a toolbar while the mouse or the cursor is at work. It becomes a menu
// when the cursor is pushed off the map, so that a joystick reaches all of it.

var playButton = gfx.Box(171, 146, 67, 15)

func layoutButton(slot int) image.Rectangle { return gfx.Box(211+19*slot, 0, 18, 12) }

func (b *blueprint) layOutPanel() {
	b.panel = newForm(ui.Toolbar)
	for i := range b.level.Bank {
		b.panel.button(trayBox(i, bankRow), "", func() { b.pressTray(i) })
	}
	b.panel.keyButton(playButton, "Play ▶", input.KeyP, b.start)
	for i := range profile.MaxInventory {
		b.panel.button(trayBox(i, bagRow), "", func() { b.pressTray(len(b.level.Bank) + i) })
	}
	b.panel.keyButton(gfx.Box(171, 162, 33, 13), "Undo", input.KeyU, b.undo)
	b.panel.keyButton(gfx.Box(205, 162, 33, 13), "Turn", input.KeyT, b.turn)
	b.panel.keyButton(gfx.Box(171, 175, 67, 13), "Clear", input.KeyC, b.clear)
	if b.profile.Suspended(b.id) != nil {
		b.panel.keyButton(gfx.Box(140, 0, 32, 12), "Load", input.KeyL, b.loadTry)
	}
	for slot := range profile.LayoutSlots {
		b.panel.keyButton(layoutButton(slot), "F"+strconv.Itoa(slot+1), input.KeyF1+input.Key(slot), func() { b.choosePlan(slot) })
	}
	b.panel.keyButton(gfx.Box(270, 0, 50, 12), "Esc: back", input.KeyEsc, b.back)
}

// pressTray takes a piece, or puts back the one that was lifted off the map.
func (b *blueprint) pressTray(i int) {
	if b.hand != nil && b.hand.tray == fromMap {
		b.remove()
		return
	}
	b.take(i)
	if b.dragging = b.clicked(); b.hand != nil && b.inPanel() {
		b.leavePanel()
	}
}

// back empties the hand, or leaves if it is empty.
func (b *blueprint) back() {
	if b.hand == nil {
		b.leave()
	}
	b.hand = nil
}

func (b *blueprint) inPanel() bool { return b.panel.Mode == ui.Menu }

func (b *blueprint) enterPanel(focus ui.Widget) {
	b.panel.Mode, b.panel.Focus, b.onMap, b.refusal = ui.Menu, focus, false, ""
	b.effect("tick")
}

func (b *blueprint) leavePanel() { b.panel.Mode, b.panel.Focus, b.onMap = ui.Toolbar, nil, true }

func (b *blueprint) update() {
	if b.in.PointerMoved() || b.clicked() {
		b.panel.Mode = ui.Toolbar
	}
	step := b.steering.step(b.in)
	if b.inPanel() {
		b.workPanel(step)
	} else if !b.work(&b.panel) {
		b.followMouse()
		b.moveCursor(step)
		b.followKeys()
	}
}

// workPanel gives the cursor back when the focus would cross the map.
func (b *blueprint) workPanel(step image.Point) {
	aboveMap := func() bool { return b.panel.Focus.(*ui.Button).Rect.Min.Y < mapArea.Min.Y }
	was := aboveMap()
	if b.work(&b.panel); b.inPanel() && step.Y != 0 && aboveMap() != was {
		b.leavePanel()
	}
}

func (b *blueprint) moveCursor(step image.Point) {
	if step == (image.Point{}) {
		return
	}
	b.panel.Focus, b.onMap, b.refusal = nil, true, ""
	switch next := b.cursor.Add(step); {
	case next.In(b.level.Bounds()):
		b.cursor = next
	case b.steering.repeating(): // a held direction stops at the edge
	case step.Y > 0:
		b.enterPanel(b.panel.Widgets[0])
	case step.Y < 0:
		b.enterPanel(b.panel.Widgets[len(b.panel.Widgets)-1])
	}
}

func (b *blueprint) followKeys() {
	if b.byStick && b.fired() {
		b.pressOnMap()
	}
	for key := range b.in.Presses {
		switch key {
		case input.KeyTab:
			b.takeNext()
			b.onMap = true
		case input.KeySpace, input.KeyReturn, input.KeyEnter:
			b.pressOnMap()
		case input.KeyDelete, input.KeyBackspace:
			b.remove()
		case input.KeyUndo:
			b.undo()
		}
	}
}

// pressOnMap goes to the trays if there is nothing to put down or to lift.
func (b *blueprint) pressOnMap() {
	if !b.touch() {
		b.enterPanel(b.panel.Widgets[0])
	}
}

// followMouse lets a piece be dragged, or clicked and then clicked into place.
func (b *blueprint) followMouse() {
	rightClicked, released := b.fired() && !b.byStick, b.in.ButtonsReleased()&input.ButtonLeft != 0
	if !b.in.PointerMoved() && !b.clicked() && !rightClicked && !released {
		return
	}
	tile, onMap := b.overview.tileAt(b.in.Pointer())
	if b.hand != nil {
		tile = b.hand.snapped(tile)
	}
	if b.onMap = onMap; onMap && tile != b.cursor {
		b.cursor, b.refusal = tile, ""
	}
	switch {
	case rightClicked && (onMap || b.hand != nil):
		b.remove()
	case b.clicked() && onMap:
		if b.dragging = b.hand == nil; !b.touch() {
			b.refusal = "Drag a piece here from the bank below."
		}
	case released && b.dragging:
		b.drop()
	}
}

// drop ends a drag. A piece that has not gone anywhere stays in the hand.
func (b *blueprint) drop() {
	switch b.dragging = false; {
	case b.hand == nil:
	case !b.onMap && b.hand.tray == fromMap:
		b.remove()
	case b.onMap && b.held() != b.hand.lifted:
		b.touch()
	}
}

// trayInFocus returns the tray that the pointer or the panel's focus is on, or -1.
func (b *blueprint) trayInFocus() int {
	button, ok := b.panel.Focus.(*ui.Button)
	return slices.IndexFunc(b.trays, func(t tray) bool { return ok && t.box == button.Rect })
}
