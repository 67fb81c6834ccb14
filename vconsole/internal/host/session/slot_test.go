package session

import (
	"errors"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
	"github.com/vconsole/vconsole/vconsole/script"
)

// digits is a menu in which 1 chooses the first cartridge, and so on. Any other key quits.
type digits struct {
	cartridges []cartridge.Cartridge
	choose     func(cartridge.Cartridge)
}

func (digits) Info() cartridge.Info { return cartridge.Info{Name: "digits"} }

func (digits) Offer(cartridges []cartridge.Cartridge, choose func(cartridge.Cartridge)) cartridge.Cartridge {
	return digits{cartridges, choose}
}

func (d digits) Boot(bus cartridge.Bus) error {
	onKey(bus, func(key input.Key) {
		if i := int(key - input.Key1); i < len(d.cartridges) {
			d.choose(d.cartridges[i])
		}
	})
	return nil
}

// onKey powers off after the first key.
func onKey(bus cartridge.Bus, do func(input.Key)) {
	in := input.New(bus)
	bus.Handle(cartridge.VBL, func() {
		in.Update()
		for key := range in.Presses {
			do(key)
			bus.PowerOff()
		}
	})
}

// brief saves a file named for its first key, and powers off.
type brief string

func (b brief) Info() cartridge.Info { return cartridge.Info{Name: string(b)} }

func (b brief) Boot(bus cartridge.Bus) error {
	if b == "broken" {
		return errors.New("no art")
	}
	onKey(bus, func(key input.Key) { bus.Disk().Write(key.String(), nil) })
	return nil
}

type desk struct {
	*Session
	disks map[string]*vconsole.MemoryDisk
}

func newDesk(t *testing.T, first cartridge.Cartridge) desk {
	d := desk{disks: map[string]*vconsole.MemoryDisk{"one": {}, "two": {}, "broken": {}, "digits": {}}}
	optionsFor := func(cart cartridge.Cartridge) vconsole.Options {
		return vconsole.Options{Disk: d.disks[cart.Info().Name]}
	}
	var err error
	d.Session, err = New(Config{
		Cartridge: first, Options: optionsFor(first), OptionsFor: optionsFor,
		Shelf: shelf.Shelf{brief("one"), digits{}, brief("two"), brief("broken")},
	}, Desk{})
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// press returns what runs after a key, and what the user is told.
func (d desk) press(key input.Key) string {
	d.waiting.add(script.Key{Key: key, Down: true})
	for range 5 {
		d.step()
	}
	err := d.Follow()
	switch {
	case d.stopped != nil:
		return "nothing"
	case err != nil:
		return fmt.Sprint(d.cartridge.Info().Name, ", as ", err)
	}
	return d.cartridge.Info().Name
}

func TestCartridgesGoBackToTheMenuAndKeepTheirOwnDisks(t *testing.T) {
	d := newDesk(t, digits{})
	for _, step := range []struct {
		key  input.Key
		want string
	}{
		{input.Key2, "two"}, {input.KeyB, "digits"}, {input.Key1, "one"}, {input.KeyA, "digits"},
		{input.Key3, "digits, as broken cannot start: broken: no art"}, {input.KeyQ, "nothing"},
	} {
		check.Equal(t, "after "+step.key.String(), d.press(step.key), step.want)
	}
	for name, want := range map[string]string{"one": "[A]", "two": "[B]", "digits": "[]"} {
		files, _ := d.disks[name].List()
		check.Equal(t, "the saves of "+name, fmt.Sprint(files), want)
	}
}

func TestACartridgeThatWasRunDirectlyQuits(t *testing.T) {
	check.Equal(t, "what follows", newDesk(t, brief("one")).press(input.KeyA), "nothing")
}

func TestARecordingEndsOnlyOnceAnotherCartridgeRuns(t *testing.T) {
	d, path := newDesk(t, brief("one")), filepath.Join(t.TempDir(), "game.play")
	check.Equal(t, "starting", d.Record(Recording{Path: path, Cartridge: "one"}), nil)
	d.step()
	check.Equal(t, "a broken one is refused", d.Change(brief("broken")) != nil, true)
	d.step()
	d.step()
	check.Equal(t, "a good one", d.Change(brief("two")), nil)
	d.step()
	check.Equal(t, "closing", d.Close(), nil)
	recorded, err := script.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	check.Equal(t, "frames recorded", recorded.End, 3)
}

func TestAChoiceDoesNotOutliveItsMenu(t *testing.T) {
	d := newDesk(t, digits{})
	d.cartridge.(digits).choose(brief("two")) // and a file is dropped while the menu fades out
	check.Equal(t, "the drop", d.Change(brief("one")), nil)
	check.Equal(t, "what follows", d.press(input.KeyA), "digits")
}

func TestAGameWithNoMenuHasItsOwnTitle(t *testing.T) {
	check.Equal(t, "in the console", newDesk(t, brief("one")).Title(), "one - vconsole")
	check.Equal(t, "alone", start(t, Config{Cartridge: brief("one"), Shelf: shelf.Shelf{brief("one")}}).Title(), "one")
}
