package snizard

import (
	"image"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

func check[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

// A rig works the cartridge through the keyboard's controller alone, and can look inside.
type rig struct {
	*vconsole.Console
	cart   Cartridge
	t      testing.TB
	inside *snizard
}

func (r *rig) Info() cartridge.Info { return r.cart.Info() }

func (r *rig) Boot(bus cartridge.Bus) error {
	r.inside = newSnizard(bus, r.cart)
	bus.Handle(cartridge.VBL, r.inside.tick)
	return nil
}

func boot(t testing.TB, cart cartridge.Cartridge, options vconsole.Options) *rig {
	r := &rig{cart: cart.(Cartridge), t: t}
	r.Console = golden.Boot(t, r, options)
	r.run(2)
	return r
}

func (r *rig) run(frames int) { golden.Step(r.t, r.Console, frames) }

func (r *rig) tap(keys ...input.Key) {
	for _, k := range keys {
		r.Key(uint8(k), true)
		r.Key(uint8(k), false)
		r.run(3)
	}
}

func (r *rig) hold(k input.Key, frames int) {
	r.Key(uint8(k), true)
	r.run(frames)
	r.Key(uint8(k), false)
	r.run(2)
}

// enter types a line and Return.
func (r *rig) enter(line string) {
	for _, char := range line {
		key, shift, _ := input.KeyFor(char)
		r.Key(uint8(input.KeyLeftShift), shift)
		r.tap(key)
		r.Key(uint8(input.KeyLeftShift), false)
	}
	r.tap(input.KeyReturn)
}

func (r *rig) click(x, y int) {
	r.Mouse(x, y)
	r.run(3)
	r.MouseButton(vconsole.ButtonLeft, true)
	r.run(2)
	r.MouseButton(vconsole.ButtonLeft, false)
	r.run(3)
}

func (r *rig) clickIn(box image.Rectangle) {
	middle := box.Min.Add(box.Max).Div(2)
	r.click(middle.X, middle.Y)
}

// on returns the screen that is showing, and ends the test if it is of another kind.
func on[Screen scene](r *rig) Screen {
	r.t.Helper()
	s, ok := r.inside.scene.(Screen)
	if !ok {
		r.t.Fatalf("the screen is a %T, want a %T", r.inside.scene, s)
	}
	return s
}
