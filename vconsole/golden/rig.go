package golden

import (
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/playfile"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/expect"
)

// A Rig is a console under test. Each act at its controls lasts until the cartridge has
// seen it, and a cartridge that crashes or powers off meanwhile ends the test.
type Rig struct {
	*vconsole.Console
	t testing.TB
}

// Boot powers a console on.
func Boot(t testing.TB, cart cartridge.Cartridge, options vconsole.Options) Rig {
	t.Helper()
	c, err := vconsole.New(cart, options)
	if err != nil {
		t.Fatal(err)
	}
	return Rig{c, t}
}

// Step runs a frame, and passes what the cartridge logs to the test's log.
func (r Rig) Step() error {
	defer r.passOnLog()
	return r.Console.Step()
}

// SwitchOff ends the cartridge, and passes what it logs to the test's log.
func (r Rig) SwitchOff() error {
	defer r.passOnLog()
	return r.Console.SwitchOff()
}

func (r Rig) passOnLog() {
	for _, line := range r.Log() {
		r.t.Helper()
		r.t.Log(line)
	}
}

// Run lets some frames pass.
func (r Rig) Run(frames int) {
	for range frames {
		if err := r.Step(); err != nil {
			r.t.Helper()
			r.t.Fatal(err)
		}
	}
}

// Tap presses and releases keys, one after another. Each takes three frames.
func (r Rig) Tap(keys ...input.Key) {
	r.t.Helper()
	for _, k := range keys {
		r.Key(uint8(k), true)
		r.Key(uint8(k), false)
		r.Run(3)
	}
}

// Hold keeps a key down for some frames, and runs two more after letting go.
func (r Rig) Hold(k input.Key, frames int) {
	r.t.Helper()
	r.Key(uint8(k), true)
	r.Run(frames)
	r.Key(uint8(k), false)
	r.Run(2)
}

// HoldStick is like Hold, for parts of joystick 1.
func (r Rig) HoldStick(parts input.Stick, frames int) {
	r.t.Helper()
	r.Joystick(1, parts)
	r.Run(frames)
	r.Joystick(1, 0)
	r.Run(2)
}

// Click moves the pointer to a pixel and clicks the left button, in eight frames.
func (r Rig) Click(x, y int) {
	r.t.Helper()
	r.Mouse(x, y)
	r.Run(3)
	r.MouseButton(input.ButtonLeft, true)
	r.Run(2)
	r.MouseButton(input.ButtonLeft, false)
	r.Run(3)
}

// ExpectValue holds a value that the cartridge offers to a condition, which is written as in a
// script: "score = 70", "hero.x > 100" or `scene = "title"`.
func (r Rig) ExpectValue(condition string) {
	r.t.Helper()
	parsed, err := playfile.ParseCondition(condition)
	if err != nil {
		r.t.Fatalf("ExpectValue(%q): %v", condition, err)
	}
	if err := expect.Value(r.Console, parsed); err != nil {
		r.t.Error(err)
	}
}

// ExpectPicture holds the last frame to a PNG file.
func (r Rig) ExpectPicture(path string) {
	r.t.Helper()
	j := newJudge(r.t)
	report(r.t, j.Picture(r.Console, path))
	writeUpdates(r.t, j)
}

// ExpectSound runs some frames, and holds their writes to the sound chip to a .sound file.
func (r Rig) ExpectSound(frames int, path string) {
	r.t.Helper()
	log := expect.NewSoundLog(r.Console)
	for range frames {
		r.Run(1)
		log.Add(r.Console)
	}
	j := newJudge(r.t)
	report(r.t, j.Sound(log, 1, path))
	writeUpdates(r.t, j)
}
