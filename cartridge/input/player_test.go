package input_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

func TestAHeldDirectionIsPressedOnce(t *testing.T) {
	var steps []image.Point
	rig := golden.Boot(t, check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
		in := input.New(bus)
		in.StickRepeat = in.KeyRepeat
		return func() {
			in.Update()
			if step := in.PlayerDirectionPressed(); step != (image.Point{}) {
				steps = append(steps, step)
			}
		}
	}), vconsole.Options{})
	rig.Run(3)
	rig.Hold(input.KeyLeft, 40)
	rig.HoldStick(input.StickDown, 40)
	check.Equal(t, "the steps", fmt.Sprint(steps), "[(-1,0) (0,1)]")
}
