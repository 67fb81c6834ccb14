package ui

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/input"
)

// A Stepper moves a cursor. It is like [Direction], but a held joystick repeats too.
// Its zero value is ready to use.
type Stepper struct {
	lastStep   image.Point
	framesHeld int
}

// stickInterval is longer than the keys', since a joystick is slower to let go of.
const stickInterval = 4

var anyArrow = input.Bind(input.StickUp|input.StickDown|input.StickLeft|input.StickRight,
	input.KeyUp, input.KeyDown, input.KeyLeft, input.KeyRight)

// Step returns this frame's step, if there is one. Call it once in each frame.
func (s *Stepper) Step(in *input.Driver) image.Point {
	s.framesHeld++
	if anyArrow.Pressed(in) {
		s.framesHeld = 0
	}
	if step := Direction(in); step != (image.Point{}) {
		s.lastStep = step
		return step
	}
	late := s.framesHeld - in.KeyRepeat.Delay
	if in.Stick(1)&anyArrow.Stick != 0 && late >= 0 && late%stickInterval == 0 {
		return s.lastStep
	}
	return image.Point{}
}

// Repeating reports whether this frame's step came from holding, not from a press.
func (s *Stepper) Repeating() bool { return s.framesHeld > 0 }
