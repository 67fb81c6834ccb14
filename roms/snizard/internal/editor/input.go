package editor

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
)

// fire is also the mouse's right button. The game cannot tell which was pressed, so neither
// may do anything that the other should not.
var fire = input.Bind(input.StickFire)

// Update takes a frame's input.
func (e *Editor) Update(*input.Driver) {
	if e.in.PointerMoved() || e.in.Clicked() {
		e.panel.Mode, e.pointing = ui.Toolbar, true
	}
	step := e.stepper.Step(e.in)
	if e.inPanel() {
		e.updatePanel(step)
	} else if !e.shell.UpdateForm(&e.panel.Form) {
		e.followMouse()
		e.moveCursor(step)
		e.followKeys()
	}
	if e.in.Buttons()&input.ButtonLeft == 0 {
		e.grip = gripsNothing
	}
	e.refreshHeldForecast()
}

func (e *Editor) moveCursor(step image.Point) {
	if step == (image.Point{}) {
		return
	}
	e.panel.Focus, e.onMap, e.pointing, e.refusal = nil, true, false, ""
	switch next := e.cursor.Add(step); {
	case next.In(e.level.Bounds()):
		e.cursor = next
		e.camera.reveal(next)
	case e.stepper.Repeating(): // A held direction stops at the edge.
	case step.Y > 0:
		e.enterPanel(e.panel.Widgets[0])
	case step.Y < 0:
		e.enterPanel(e.panel.Widgets[len(e.panel.Widgets)-1])
	}
}

func (e *Editor) followKeys() {
	if fire.Pressed(e.in) {
		e.pressOnMap()
	}
	for key := range e.in.Presses {
		switch key {
		case input.KeyTab:
			e.takeNext()
			e.showCursor()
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
	if !e.onMap && e.hand != nil {
		e.showCursor() // A piece is never put down where the player cannot see it.
	} else if !e.onMap || !e.liftOrPutDown() {
		e.enterPanel(e.panel.Widgets[0])
	}
}

// showCursor hands the map to the keys or the joystick.
func (e *Editor) showCursor() {
	e.onMap, e.pointing = true, false
	e.camera.reveal(e.cursor)
}

// followMouse lets a piece be dragged, or clicked and then clicked into place. A drag that
// starts on no piece moves the paper.
func (e *Editor) followMouse() {
	scrolled, released := e.followScrolling(), e.in.ButtonsReleased()&input.ButtonLeft != 0
	if !e.in.PointerMoved() && !e.in.Clicked() && !scrolled && !released {
		return
	}
	tile, onMap := e.camera.tileAt(e.in.Pointer())
	if e.hand != nil {
		tile = e.hand.snapped(tile)
	}
	e.onMap = onMap
	if onMap && tile != e.cursor {
		e.cursor, e.refusal = tile, ""
	}
	switch {
	case e.in.Clicked() && onMap:
		e.clickOnMap()
	case released && e.grip == gripsPiece:
		e.drop()
	}
}

func (e *Editor) clickOnMap() {
	switch wasEmpty := e.hand == nil; {
	case !e.liftOrPutDown():
		e.grip = gripsPaper
	case wasEmpty:
		e.grip = gripsPiece
	}
}

// drop ends a drag. A piece that has not gone anywhere stays in the hand.
func (e *Editor) drop() {
	switch {
	case e.hand == nil:
	case e.in.Pointer().In(trayArea) && e.hand.tray == fromMap:
		e.remove()
	case e.onMap && e.held() != e.hand.lifted:
		e.liftOrPutDown()
	}
}
