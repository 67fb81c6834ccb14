package snizard

import (
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
)

// steering turns the arrows and the joystick into steps, which repeat while either is held.
type steering struct {
	direction image.Point // of the last step
	held      int         // frames since its key or the joystick was pressed
}

var directionKeys = [...]input.Key{input.KeyLeft, input.KeyRight, input.KeyUp, input.KeyDown}

// step returns this frame's step, if there is one. Call it once in each frame.
func (s *steering) step(in *input.Driver) image.Point {
	s.held++
	if in.StickPressed(1)&^input.StickFire != 0 || slices.ContainsFunc(directionKeys[:], in.Pressed) {
		s.held = 0
	}
	if step := ui.Direction(in); step != (image.Point{}) {
		s.direction = step
		return step
	}
	if late := s.held - in.KeyRepeat.Delay; in.Stick(1)&^input.StickFire != 0 && late >= 0 && late%stickInterval == 0 {
		return s.direction
	}
	return image.Point{}
}

// stickInterval is slower than the keys', since a joystick is slower to let go of.
const stickInterval = 4

// repeating reports whether this frame's step came from holding, not from a press.
func (s *steering) repeating() bool { return s.held > 0 }
