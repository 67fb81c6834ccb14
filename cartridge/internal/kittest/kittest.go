// Package kittest runs a part of the kit on a real console, for the kit's tests.
package kittest

import (
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
)

// A Rig is a console whose cartridge is a function.
type Rig struct {
	*vconsole.Console
	t testing.TB
}

type program struct {
	monitor cartridge.Monitor
	boot    func(cartridge.Bus) func()
}

func (p program) Info() cartridge.Info { return cartridge.Info{Name: "kit", Monitor: p.monitor} }

func (p program) Boot(bus cartridge.Bus) error {
	bus.Handle(cartridge.VBL, p.boot(bus))
	return nil
}

// New boots a console. boot returns the VBL handler.
func New(t testing.TB, monitor cartridge.Monitor, boot func(cartridge.Bus) (eachFrame func())) Rig {
	t.Helper()
	c, err := vconsole.New(program{monitor, boot}, vconsole.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return Rig{c, t}
}

// Run runs some frames.
func (r Rig) Run(frames int) {
	r.t.Helper()
	for range frames {
		if err := r.Step(); err != nil {
			r.t.Fatal(err)
		}
	}
}

// Tap presses some keys together and lets go, within one frame. Then it runs until
// the cartridge has seen that.
func Tap[Key ~uint8](r Rig, keys ...Key) {
	r.t.Helper()
	for _, down := range []bool{true, false} {
		for _, k := range keys {
			r.Key(uint8(k), down)
		}
	}
	r.Run(3)
}
