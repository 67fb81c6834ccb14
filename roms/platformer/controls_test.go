package platformer

import (
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/vconsole"
)

func (r *rig) flick(moves ...input.Stick) {
	for _, move := range moves {
		r.HoldStick(move, 2)
	}
}

func (r *rig) poweredOff() bool {
	for range 4 {
		if r.Step() == vconsole.ErrPoweredOff {
			return true
		}
	}
	return false
}

func TestEveryControlThatMovesIsOnAJoystick(t *testing.T) {
	for _, s := range New(nil).shelf {
		g, err := s.load()
		if err != nil {
			t.Fatal(err)
		}
		for i, key := range g.Keys {
			reached := key.Stick != 0 && (key.Port == 1 || g.Swap != 0)
			if g.Chart != nil && g.Chart.Key == 1<<i && g.Chart.When != nil {
				continue // Its condition is the other way to the chart.
			}
			check.Equal(t, s.id+": "+key.Name, reached || key.Name == "retry", true) // the pause has that one
		}
	}
}

func TestAPadStartsAGameAndQuits(t *testing.T) {
	r := boot(t, New(nil), vconsole.Options{})
	r.flick(input.StickFire)
	for range 5 { // These leave the cover, the opening's three pages and the map.
		r.flick(input.StickFire)
		r.Run(engine.Second)
	}
	r.Run(engine.CardFrames)
	lives := r.play().session.World.Counters[engine.Lives]
	r.Tap(input.KeyEsc)
	r.flick(input.StickUp, input.StickUp, input.StickUp, input.StickFire) // Give up a life
	r.Run(engine.DyingFrames)
	check.Equal(t, "the lives", r.play().session.World.Counters[engine.Lives], lives-1)

	r.Tap(input.KeyEsc)
	r.flick(input.StickUp, input.StickUp, input.StickFire) // To the map
	r.Tap(input.KeyEsc)
	r.flick(input.StickUp, input.StickFire, input.StickLeft) // Exit, and round to Quit
	r.Joystick(1, input.StickFire)
	check.Equal(t, "off by the button", r.poweredOff(), true)

	r = boot(t, New(nil), vconsole.Options{})
	r.Key(uint8(input.KeyEsc), true)
	check.Equal(t, "off by Esc", r.poweredOff(), true)
}

func TestOnePauseLeavesAGameWithAMap(t *testing.T) {
	r := boot(t, New(nil), vconsole.Options{})
	for range 6 { // These leave the menu, the cover, the opening's three pages and the map.
		r.flick(input.StickFire)
		r.Run(engine.Second)
	}
	r.Run(engine.CardFrames)
	check.Equal(t, "a way to the map", r.play().session.CanGoToMap(), true)
	r.Tap(input.KeyEsc)
	r.flick(input.StickUp, input.StickFire, input.StickLeft) // Exit, and round to Quit
	r.Joystick(1, input.StickFire)
	check.Equal(t, "off", r.poweredOff(), true)
}

func TestOneJoystickSteersEmberAndBrookInTurn(t *testing.T) {
	r := boot(t, New(nil).Entry("ember-and-brook"), vconsole.Options{})
	r.Run(2)
	r.leaveCover()
	walker := func() (names string) {
		w := r.play().session.World
		before := [...]engine.Vec{w.Player(0).Pos, w.Player(1).Pos}
		r.HoldStick(input.StickRight, 4)
		r.Run(10)
		for n, was := range before {
			if w.Player(n).Pos[engine.X] != was[engine.X] {
				names += w.TypeOf(w.Player(n)).Name
				check.Equal(t, "the arrow is on who walks", r.play().steers(w.TypeOf(w.Player(n))), true)
			}
		}
		return names
	}
	check.Equal(t, "at first", walker(), "ember")
	r.flick(input.StickUp)
	check.Equal(t, "after up", walker(), "brook")
	r.flick(input.StickUp | input.StickLeft)
	check.Equal(t, "after a diagonal", walker(), "brook")
	r.Tap(input.KeyS)
	r.flick(input.StickUp)
	check.Equal(t, "with a partner at the keys", walker(), "ember")
}

func TestTheCoverNamesTheKeysThatWork(t *testing.T) {
	disk, cart := new(vconsole.MemoryDisk), New(nil).Entry("acorn-run")
	check.Equal(t, "as it comes", boot(t, cart, vconsole.Options{}).play().help(), "← →: run. Space: jump. X: throw, with the scarf.")
	if err := disk.Write(settingsFile, []byte("key acorn-run J jump\nkey acorn-run X left\n")); err != nil {
		t.Fatal(err)
	}
	r := boot(t, cart, vconsole.Options{Disk: disk})
	check.Equal(t, "remapped", r.play().help(), "X →: run. J: jump. ?: throw, with the scarf.")
	r.flick(input.StickLeft)
	check.Equal(t, "by joystick", r.play().help(), "← →: run. Fire: jump. ↓: throw, with the scarf.")
}

func TestAHintCanNameOnlyTheGamesControls(t *testing.T) {
	withHelp := func(help string) string { return strings.Replace(walk, "<game", `<game help="`+help+`"`, 1) }
	r := boot(t, opened(t, folderWith(withHelp("{ Right } walks")), "walk"), vconsole.Options{})
	check.Equal(t, "the help", r.play().help(), "→ walks")
	_, err := New(nil).Open(folderWith(withHelp("{rihgt} walks")), "walk")
	if err == nil || !strings.Contains(err.Error(), "game.xml:1: help= has {rihgt}") || !strings.Contains(err.Error(), "right?") {
		t.Errorf("the error is %v, want the line and a suggestion", err)
	}
}
