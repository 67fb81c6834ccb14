//go:build system

package main

import (
	"errors"
	"testing"
	"time"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/script"
)

// A soakVictim quits at Esc, and has a flaw. Each boot asks for a flaw of its own.
type soakVictim func() (flaw func(*input.Driver))

func (soakVictim) Info() cartridge.Info { return cartridge.Info{Name: "victim"} }

func (v soakVictim) Boot(bus cartridge.Bus) error {
	in, flaw := input.New(bus), v()
	bus.Handle(cartridge.VBL, func() {
		in.Update()
		if in.Pressed(input.KeyEsc) {
			bus.PowerOff()
		}
		flaw(in)
	})
	return nil
}

func soakOf(t *testing.T, v soakVictim) *soak {
	s := soakFromPowerOn("victim", v, soakGameFrames)
	s.patience, s.failures = 2*time.Second, t.TempDir()
	return s
}

// atRareInput does something when a key, a stick and a click come together.
func atRareInput(do func()) soakVictim {
	return func() func(*input.Driver) {
		return func(in *input.Driver) {
			if in.Down(input.KeyTab) && in.Stick(1)&input.StickLeft != 0 && in.ButtonsPressed()&input.ButtonLeft != 0 {
				do()
			}
		}
	}
}

func TestSoakPassesASoundCartridge(t *testing.T) {
	s := soakOf(t, atRareInput(func() {}))
	if err := s.run(); err != nil || s.quits == 0 || s.played != soakGameFrames {
		t.Errorf("%d frames and %d quits: %v", s.played, s.quits, err)
	}
}

func TestSoakFindsACrashAndItsScriptRepeatsIt(t *testing.T) {
	victim := atRareInput(func() { panic("a rare crash") })
	failure, _ := errors.AsType[soakFailure](soakOf(t, victim).run())
	found, ok := errors.AsType[*vconsole.Fault](failure.error)
	if !ok {
		t.Fatalf("the soak found %v, want a crash", failure.error)
	}
	recording, err := script.Load(failure.script)
	if err != nil {
		t.Fatal(err)
	}
	again := visit{cart: victim, script: recording, patience: time.Minute, watch: func(*vconsole.Console) {}}
	if frame, err := again.play(); err == nil || frame != found.Frame {
		t.Errorf("the script ends in frame %d with %v, want the crash in frame %d", frame, err, found.Frame)
	}
}

func TestSoakFindsAHang(t *testing.T) {
	err := soakOf(t, atRareInput(func() { <-t.Context().Done() })).run()
	if failure, ok := errors.AsType[soakFailure](err); !ok || !errors.Is(err, errHang) || failure.script == "" {
		t.Errorf("the soak found %v, want a hang and its script", err)
	}
}

func TestSoakFindsLeaks(t *testing.T) {
	var keptForEver [][]byte
	for name, victim := range map[string]soakVictim{
		"16 bytes a frame, until it quits": func() func(*input.Driver) {
			var kept []*[2]int64
			return func(*input.Driver) { kept = append(kept, new([2]int64)) }
		},
		"1 KiB a boot": func() func(*input.Driver) {
			keptForEver = append(keptForEver, make([]byte, 1<<10))
			return func(*input.Driver) {}
		},
	} {
		if err := soakOf(t, victim).run(); !errors.Is(err, errLeak) {
			t.Errorf("%s: the soak found %v, want a leak", name, err)
		}
	}
}

// Each game's witness must see play in every level that is opened, and none in a pause
// or on the first screen.
func TestSoakTellsPlayFromPausesAndMenus(t *testing.T) {
	for _, s := range soaks(t) {
		for i, level := range s.levels {
			for what, then := range map[string]script.Action{
				"play": script.Key{Key: input.KeyRight, Down: true}, "a pause": script.Key{Key: input.KeyEsc, Down: true}, "the first screen": script.Reset{},
			} {
				opened, err := script.Parse("the opening", level(1))
				if err != nil {
					t.Fatal(err)
				}
				witness := soakWitness{hud: s.witness.hud, begun: opened.End}
				glance := (opened.End+monkeyPeriod/4)/monkeyPeriod*monkeyPeriod + monkeyPeriod
				opened.Events, opened.End = append(opened.Events, script.Event{Frame: glance - 2*monkeyRest, Action: then}), glance
				v := visit{cart: s.cart, script: opened, patience: time.Minute, watch: witness.watch}
				if _, err := v.play(); err != nil || witness.glances != 1 || (witness.playing == 1) != (what == "play") {
					t.Errorf("%s, level %d, %s: play at %d of %d glances: %v", s.name, i, what, witness.playing, witness.glances, err)
				}
			}
		}
	}
}
