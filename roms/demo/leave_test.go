package demo_test

import (
	"errors"
	"testing"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/roms/demo"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
	"github.com/vconsole/vconsole/vconsole/script"
)

func TestOnlyAClickOnTheWayOutLeaves(t *testing.T) {
	for x, want := range map[int]bool{100: false, 230: true} {
		c := golden.Boot(t, demo.Cartridge{}, vconsole.Options{})
		c.Run(3)
		c.Mouse(x, 193)
		c.Run(3)
		script.Button{Button: input.ButtonLeft, Down: true}.Apply(c.Console)
		if left := errors.Is(errors.Join(c.Step(), c.Step(), c.Step()), vconsole.ErrPoweredOff); left != want {
			t.Errorf("a click at x=%d: left is %v, want %v", x, left, want)
		}
	}
}
