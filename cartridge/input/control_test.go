package input_test

import (
	"image"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
)

func TestControlsFollowKeysAndEitherJoystick(t *testing.T) {
	table := input.Controls{
		input.Bind(input.StickUp, input.KeySpace, input.KeyZ),
		input.Bind(0, input.KeyX),
		{Stick: input.StickUp, Second: true},
	}
	r := newReader(t, cartridge.Colour)
	r.next = func() { r.UsePort0(input.Joystick) }
	r.Run(3)
	after := func(act func()) (bits [2]uint32) {
		act()
		for range 3 {
			r.Run(1)
			bits = [2]uint32{table.Down(r.Driver), bits[1] | table.Pressed(r.Driver)}
		}
		return bits
	}
	check.Equal(t, "down and pressed after a second key", after(func() { r.Key(uint8(input.KeyZ), true) }), [2]uint32{1, 1})
	check.Equal(t, "after another control's", after(func() { r.Key(uint8(input.KeyX), true) }), [2]uint32{3, 2})
	check.Equal(t, "after letting go", after(func() { r.Key(uint8(input.KeyZ), false) }), [2]uint32{2, 0})
	check.Equal(t, "after the second joystick", after(func() { r.Joystick(0, input.StickUp) }), [2]uint32{6, 4})
	check.Equal(t, "after the first", after(func() { r.Joystick(1, input.StickUp|input.StickLeft) }), [2]uint32{7, 1})
	check.Equal(t, "the direction", r.PlayerDirection(), image.Pt(-1, -1))
}

func TestStickUsedLast(t *testing.T) {
	r := newReader(t, cartridge.Colour)
	r.Run(3)
	for _, step := range []struct {
		what string
		act  func()
		want bool
	}{
		{"fire, which may be the mouse", func() { r.HoldStick(input.StickFire, 3) }, false},
		{"a direction", func() { r.HoldStick(input.StickLeft, 3) }, true},
		{"Esc, which may be a pad's Start", func() { r.Tap(input.KeyEsc) }, true},
		{"another key", func() { r.Tap(input.KeyA) }, false},
		{"a direction again", func() { r.HoldStick(input.StickUp, 3) }, true},
		{"the mouse", func() { r.Click(5, 5) }, false},
	} {
		step.act()
		check.Equal(t, "after "+step.what, r.StickUsedLast(), step.want)
	}
}

func TestHelpSpeaksOfWhatThePlayerHolds(t *testing.T) {
	r := newReader(t, cartridge.Colour)
	help := func() string { return r.Help("{Z}: jump {Esc} {unknown}", "{fire}: jump {Esc}", "") }
	check.Equal(t, "at first", help(), "Z: jump Esc {unknown}")
	r.SetLabel("Z", "Y")
	check.Equal(t, "on a German keyboard", help(), "Y: jump Esc {unknown}")
	r.SetHands(input.Touch)
	check.Equal(t, "on a phone", help(), "Fire: jump Esc")
	r.SetHands(input.Pad)
	r.SetLabel("fire", "A")
	r.SetLabel("Esc", "Start")
	r.Reset()
	check.Equal(t, "on a pad, after a reset", help(), "A: jump Start")
	check.Equal(t, "allocations", testing.AllocsPerRun(5, func() { help() }), 0)
}
