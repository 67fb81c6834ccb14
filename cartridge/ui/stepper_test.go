package ui_test

import (
	"image"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

func TestAStepperRepeatsAHeldJoystick(t *testing.T) {
	const delay = 10
	var stepper ui.Stepper
	var cursor image.Point
	repeats := 0
	r := golden.Boot(t, check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
		in := input.New(bus)
		in.KeyRepeat.Delay = delay
		return func() {
			in.Update()
			step := stepper.Step(in)
			cursor = cursor.Add(step)
			if step != (image.Point{}) && stepper.Repeating() {
				repeats++
			}
		}
	}), vconsole.Options{})
	r.Run(3)
	r.Tap(input.KeyDown)
	r.HoldStick(input.StickLeft, delay-2)
	check.Equal(t, "the cursor after a tap and a short push", cursor, image.Pt(-1, 1))
	check.Equal(t, "their repeats", repeats, 0)
	r.HoldStick(input.StickRight, delay+10)
	r.Run(delay)
	check.Equal(t, "the cursor after a long push", cursor, image.Pt(3, 1))
	check.Equal(t, "its repeats, one in four frames", repeats, 3)
}
