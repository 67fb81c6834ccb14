package snizard

import (
	"image"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/hands"
	"github.com/vconsole/vconsole/vconsole"
)

// A rig works the cartridge through the keyboard's controller alone, and can look inside.
type rig struct {
	hands.Player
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
	r.Player = hands.Boot(t, r, options)
	r.Run(2)
	return r
}

// enter types a line and Return.
func (r *rig) enter(line string) {
	for _, char := range line {
		key, shift, _ := input.KeyFor(char)
		r.Key(uint8(input.KeyLeftShift), shift)
		r.Tap(key)
		r.Key(uint8(input.KeyLeftShift), false)
	}
	r.Tap(input.KeyReturn)
}

func (r *rig) clickIn(box image.Rectangle) {
	middle := box.Min.Add(box.Max).Div(2)
	r.Click(middle.X, middle.Y)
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
