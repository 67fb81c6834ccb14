package input

import (
	"image"
	"slices"
)

// playerPort is where an ST has its first joystick, since the mouse is on port 0.
const playerPort = 1

var lonePlayer = Controls{
	Bind(StickUp, KeyUp), Bind(StickDown, KeyDown), Bind(StickLeft, KeyLeft), Bind(StickRight, KeyRight), Bind(StickFire, KeySpace),
}

// PlayerDown reports whether a lone player holds any of some parts of a joystick: on
// joystick 1, or with the arrow keys and Space for fire.
func (d *Driver) PlayerDown(parts Stick) bool {
	return slices.ContainsFunc(lonePlayer, func(c Control) bool { return c.Stick&parts != 0 && c.Down(d) })
}

// PlayerPressed is like PlayerDown, but only for what went down in the last frame.
func (d *Driver) PlayerPressed(parts Stick) bool {
	return slices.ContainsFunc(lonePlayer, func(c Control) bool { return c.Stick&parts != 0 && c.Pressed(d) })
}

// PlayerDirection returns where a lone player steers, as -1, 0 or 1 on each axis.
func (d *Driver) PlayerDirection() (direction image.Point) {
	for _, arrow := range arrows {
		if d.PlayerDown(arrow.stick) {
			direction = direction.Add(arrow.direction)
		}
	}
	return direction
}

// PlayerDirectionPressed returns the step, along one axis, that a lone player began to hold in the
// last frame, if any. It never repeats, which suits a snake's turn or a hop.
func (d *Driver) PlayerDirectionPressed() image.Point {
	for _, arrow := range arrows {
		if d.PlayerPressed(arrow.stick) {
			return arrow.direction
		}
	}
	return image.Point{}
}

// Confirmed reports whether Return, Enter, Space or fire went down in the last frame.
func (d *Driver) Confirmed() bool {
	return d.Pressed(KeyReturn) || d.Pressed(KeyEnter) || d.PlayerPressed(StickFire)
}

// StickUsedLast reports whether joystick 1 has moved since the last use of a key or the mouse.
// Help on the screen can then speak of the joystick.
func (d *Driver) StickUsedLast() bool { return d.stickUsedLast }

func (d *Driver) noteWhatWasUsed() {
	for key := range d.Presses {
		if key != KeyEsc { // That is also a pad's Start.
			d.stickUsedLast = false
		}
	}
	if d.PointerMoved() {
		d.stickUsedLast = false
	}
	if d.Stick(playerPort)&^StickFire != 0 { // Fire alone may be the mouse's right button.
		d.stickUsedLast = true
	}
}
