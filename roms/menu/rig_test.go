package menu

import (
	"errors"
	"fmt"
	"image"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

// plain is a cartridge with no label.
type plain struct{ name, title string }

func (p plain) Info() cartridge.Info   { return cartridge.Info{Name: p.name, Title: p.title} }
func (plain) Boot(cartridge.Bus) error { return nil }

type labelled struct {
	plain
	label cartridge.Label
}

func (l labelled) Label() cartridge.Label { return l.label }

// set is a collection, one of whose entries is missing.
type set struct{ plain }

func (set) Entries() []string { return []string{"first", "missing", "second"} }

func (s set) Entry(name string) cartridge.Cartridge {
	if name == "missing" {
		return nil
	}
	return plain{s.name, name}
}

// numbered returns cartridges whose titles are "0", "1" and so on.
func numbered(count int) (cartridges []cartridge.Cartridge) {
	for i := range count {
		cartridges = append(cartridges, plain{fmt.Sprint("game-", i), fmt.Sprint(i)})
	}
	return cartridges
}

// What a rig's outcome can be, apart from the title of the chosen cartridge.
const (
	stillOn = "(still on)"
	quit    = "(quit)"
)

type rig struct {
	golden.Rig
	t      *testing.T
	chosen []cartridge.Cartridge
}

func boot(t *testing.T, disk cartridge.Disk, cartridges ...cartridge.Cartridge) *rig {
	r := &rig{t: t}
	offered := Cartridge{}.Offer(cartridges, func(c cartridge.Cartridge) { r.chosen = append(r.chosen, c) })
	r.Rig = golden.Boot(t, offered, vconsole.Options{Disk: disk})
	r.Run(3)
	return r
}

func (r *rig) push(sticks ...input.Stick) {
	for _, stick := range sticks {
		r.HoldStick(stick, 2)
	}
}

func (r *rig) clickIn(box image.Rectangle) {
	middle := centred(image.Point{}, box)
	r.Click(middle.X, middle.Y)
}

// outcome waits half a second, and says what has become of the menu.
func (r *rig) outcome() string {
	var err error
	for range 25 {
		err = r.Step()
	}
	switch off := errors.Is(err, vconsole.ErrPoweredOff); {
	case err == nil && r.chosen == nil:
		return stillOn
	case off && r.chosen == nil:
		return quit
	case off && len(r.chosen) == 1:
		return r.chosen[0].Info().Title
	}
	r.t.Fatalf("chose %v, and then: %v", r.chosen, err)
	return ""
}

// play starts whatever is selected, and returns the outcome.
func (r *rig) play() string {
	r.Key(uint8(input.KeyReturn), true)
	return r.outcome()
}
