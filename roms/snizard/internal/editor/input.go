package editor

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
)

// fire is also the mouse's right button.
var fire = input.Bind(input.StickFire)

// Update takes a frame's input.
func (e *Editor) Update(*input.Driver) {
	if e.in.PointerMoved() || e.in.Clicked() {
		e.panel.Mode = ui.Toolbar
	}
	step := e.stepper.Step(e.in)
	if e.inPanel() {
		e.updatePanel(step)
	} else if !e.shell.UpdateForm(&e.panel.Form) {
		e.followMouse()
		e.moveCursor(step)
		e.followKeys()
	}
}

func (e *Editor) moveCursor(step image.Point) {
	if step == (image.Point{}) {
		return
	}
	e.panel.Focus, e.onMap, e.refusal = nil, true, ""
	switch next := e.cursor.Add(step); {
	case next.In(e.level.Bounds()):
		e.cursor = next
	case e.stepper.Repeating(): // A held direction stops at the edge.
	case step.Y > 0:
		e.enterPanel(e.panel.Widgets[0])
	case step.Y < 0:
		e.enterPanel(e.panel.Widgets[len(e.panel.Widgets)-1])
	}
}

func (e *Editor) followKeys() {
	if e.in.StickUsedLast() && fire.Pressed(e.in) {
		e.pressOnMap()
	}
	for key := range e.in.Presses {
		switch key {
		case input.KeyTab:
			e.takeNext()
			e.onMap = true
		case input.KeySpace, input.KeyReturn, input.KeyEnter:
			e.pressOnMap()
		case input.KeyDelete, input.KeyBackspace:
			e.remove()
		case input.KeyUndo:
			e.undo()
		}
	}
}

// pressOnMap goes to the trays if there is nothing to put down or to lift.
func (e *Editor) pressOnMap() {
	if !e.liftOrPutDown() {
		e.enterPanel(e.panel.Widgets[0])
	}
}

// followMouse lets a piece be dragged, or clicked and then clicked into place.
func (e *Editor) followMouse() {
	rightClicked, released := fire.Pressed(e.in) && !e.in.StickUsedLast(), e.in.ButtonsReleased()&input.ButtonLeft != 0
	if !e.in.PointerMoved() && !e.in.Clicked() && !rightClicked && !released {
		return
	}
	tile, onMap := e.overview.TileAt(e.in.Pointer())
	if e.hand != nil {
		tile = e.hand.snapped(tile)
	}
	e.onMap = onMap
	if onMap && tile != e.cursor {
		e.cursor, e.refusal = tile, ""
	}
	switch {
	case rightClicked && (onMap || e.hand != nil):
		e.remove()
	case e.in.Clicked() && onMap:
		e.dragging = e.hand == nil
		if !e.liftOrPutDown() {
			e.refusal = "Drag a piece here from the bank below."
		}
	case released && e.dragging:
		e.drop()
	}
}

// drop ends a drag. A piece that has not gone anywhere stays in the hand.
func (e *Editor) drop() {
	e.dragging = false
	switch {
	case e.hand == nil:
	case !e.onMap && e.hand.tray == fromMap:
		e.remove()
	case e.onMap && e.held() != e.hand.lifted:
		e.liftOrPutDown()
	}
}
