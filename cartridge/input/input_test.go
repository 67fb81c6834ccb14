package input_test

import (
	"image"
	"slices"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

// A reader gathers what the driver reports, frame after frame.
type reader struct {
	golden.Rig
	*input.Driver
	presses          []input.Key
	typed            []rune
	clicks, releases []input.Buttons
	sticks           [2]input.Stick
	next             func()
}

func newReader(t *testing.T, monitor cartridge.Monitor) *reader {
	r := new(reader)
	r.Rig = golden.Boot(t, check.Program(monitor, func(bus cartridge.Bus) func() {
		r.Driver = input.New(bus)
		return func() {
			r.Update()
			if r.next != nil {
				r.next()
				r.next = nil
			}
			r.presses = slices.AppendSeq(r.presses, r.Presses)
			for _, char := range r.Strokes {
				if char != 0 {
					r.typed = append(r.typed, char)
				}
			}
			if r.ButtonsPressed() != 0 {
				r.clicks = append(r.clicks, r.ButtonsPressed())
			}
			if r.ButtonsReleased() != 0 {
				r.releases = append(r.releases, r.ButtonsReleased())
			}
			r.sticks[0] |= r.StickPressed(0)
			r.sticks[1] |= r.StickPressed(1)
		}
	}), vconsole.Options{})
	r.Run(3)
	return r
}

func TestKeyNames(t *testing.T) {
	check.Equal(t, "keys", len(input.Keys()), 95)
	for _, k := range input.Keys() {
		got, _ := input.ParseKey(k.String())
		check.Equal(t, "ParseKey", got, k)
	}
	for name, want := range map[string]input.Key{"a": 0x1E, "RETURN": 0x1C, "enter": 0x72, "clrhome": 0x47, "0": 0x0B, "/": 0x35, "F10": 0x44} {
		got, _ := input.ParseKey(name)
		check.Equal(t, name, got, want)
	}
}

func TestEveryCharacterCanBeTyped(t *testing.T) {
	r := newReader(t, cartridge.Colour)
	var want []rune
	for c := ' '; c <= '~'; c++ {
		if k, shift, _ := input.KeyFor(c); shift {
			check.Chord(r.Rig, input.KeyRightShift, k)
		} else {
			check.Chord(r.Rig, k)
		}
		want = append(want, c)
	}
	check.Chord(r.Rig, input.KeyCapsLock, input.KeyA)
	check.Chord(r.Rig, input.KeyControl, input.KeyB)
	check.Equal(t, "text", string(r.typed), string(want)+"A")
}

func TestHeldKeyRepeatsAsInTOS(t *testing.T) {
	r := newReader(t, cartridge.Colour)
	r.Key(uint8(input.KeyX), true)
	r.Run(2)
	check.Equal(t, "pressed", r.Pressed(input.KeyX), true)
	r.Run(14)
	check.Equal(t, "within 300 ms", string(r.typed), "x")
	check.Equal(t, "held", r.Down(input.KeyX) && !r.Pressed(input.KeyX), true)
	r.Run(5)
	check.Equal(t, "80 ms later", string(r.typed), "xxxx")
	r.Key(uint8(input.KeyX), false)
	r.Run(9)
	check.Equal(t, "released", r.Down(input.KeyX), false)
	check.Equal(t, "presses", len(r.presses), 1)
}

func TestNoKeySticksAfterAFlood(t *testing.T) {
	r := newReader(t, cartridge.Mono)
	for _, down := range []bool{true, false} {
		for k := input.Key1; k <= input.KeySlash; k++ {
			r.Key(uint8(k), down)
		}
		r.Run(15)
		for k := input.Key1; k <= input.KeySlash; k++ {
			check.Equal(t, k.String(), r.Down(k), down)
		}
	}
}

func TestMouse(t *testing.T) {
	r := newReader(t, cartridge.Colour)
	check.Equal(t, "start", r.Pointer(), image.Pt(160, 100))
	r.Mouse(300, 7)
	r.MouseButton(input.ButtonLeft, true)
	r.MouseButton(input.ButtonLeft, false)
	r.Run(2)
	check.Equal(t, "pointer", r.Pointer(), image.Pt(300, 7))
	check.Equal(t, "a click within a frame", r.ButtonsPressed()&r.ButtonsReleased(), input.ButtonLeft)
	check.Equal(t, "held after it", r.Buttons(), 0)
	r.Mouse(600, 300)
	r.Run(2)
	check.Equal(t, "past the edge", r.Pointer(), image.Pt(319, 199))
}

func TestAltWorksThePointer(t *testing.T) {
	r := newReader(t, cartridge.Mono)
	r.PointerRepeat = input.Repeat{Delay: 35, Interval: 35}
	r.Key(uint8(input.KeyAlt), true)
	r.Key(uint8(input.KeyLeft), true)
	r.Run(2 + 34)
	check.Equal(t, "one step", r.Pointer(), image.Pt(312, 200))
	r.Run(1)
	check.Equal(t, "35 frames later", r.Pointer(), image.Pt(304, 200))
	r.Key(uint8(input.KeyLeft), false)
	r.Key(uint8(input.KeyLeftShift), true)
	check.Chord(r.Rig, input.KeyDown)
	check.Equal(t, "with Shift", r.Pointer(), image.Pt(304, 201))
	check.Chord(r.Rig, input.KeyInsert)
	check.Chord(r.Rig, input.KeyClrHome)
	if want := []input.Buttons{input.ButtonLeft, input.ButtonRight}; !slices.Equal(r.clicks, want) || !slices.Equal(r.releases, want) {
		t.Errorf("clicks %v and releases %v, want %v", r.clicks, r.releases, want)
	}
	if want := []input.Key{input.KeyAlt, input.KeyLeftShift}; !slices.Equal(r.presses, want) {
		t.Errorf("the game saw %v, want %v", r.presses, want)
	}
}

func TestPortZeroIsShared(t *testing.T) {
	r := newReader(t, cartridge.Colour)
	wiggle := func() {
		r.sticks, r.clicks = [2]input.Stick{}, nil
		r.Joystick(0, input.StickLeft)
		r.Joystick(1, input.StickUp|input.StickFire)
		r.Run(3)
		check.Equal(t, "held", r.Stick(1), input.StickUp|input.StickFire)
		r.Joystick(0, 0)
		r.Joystick(1, 0)
		r.Run(3)
		check.Equal(t, "let go", r.Stick(0)|r.Stick(1), 0)
	}
	for _, device := range []input.Device{input.Mouse, input.Joystick, input.Mouse} {
		r.next = func() { r.UsePort0(device) }
		r.Run(3)
		wiggle()
		check.Equal(t, "joystick 1", r.sticks[1], input.StickUp|input.StickFire)
		check.Equal(t, "joystick 0 is heard", r.sticks[0] == input.StickLeft, device == input.Joystick)
		check.Equal(t, "fire is a click", len(r.clicks) == 1, device == input.Mouse)
	}
}

func TestThePlayerMayUseKeysOrTheJoystick(t *testing.T) {
	for name, hold := range map[string]func(r *reader){
		"keys":     func(r *reader) { r.Key(uint8(input.KeyLeft), true); r.Key(uint8(input.KeySpace), true) },
		"joystick": func(r *reader) { r.Joystick(1, input.StickLeft|input.StickFire) },
	} {
		r := newReader(t, cartridge.Colour)
		r.Run(3)
		hold(r)
		fired := 0
		for range 10 {
			r.Run(1)
			if r.PlayerPressed(input.StickFire) {
				fired++
			}
		}
		if fired != 1 || !r.PlayerDown(input.StickLeft|input.StickUp) || r.PlayerDown(input.StickRight) {
			t.Errorf("%s: fire was pressed %d times; left or up is %t, and right %t",
				name, fired, r.PlayerDown(input.StickLeft|input.StickUp), r.PlayerDown(input.StickRight))
		}
	}
}
