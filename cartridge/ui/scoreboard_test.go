package ui_test

import (
	"fmt"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

type arcade struct {
	golden.Rig
	board *ui.ScoreBoard
	busy  bool
}

// newArcade has two places, so the initials lie from 100,28 to 220,70.
func newArcade(t *testing.T) *arcade {
	a := new(arcade)
	a.Rig = golden.Boot(t, check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
		in, theme := input.New(bus), ui.Theme{Font: gfx.BoldFont(), Ink: 1, FocusPaper: 1}
		a.board = ui.NewScoreBoard(bus, save.OpenScores(bus.Disk(), "scores.txt", 2), theme, gfx.Box(100, 0, 120, 12))
		return func() {
			in.Update()
			a.busy = a.board.Update(in)
			a.board.Draw(gfx.Screen(bus))
		}
	}), vconsole.Options{})
	a.Run(3)
	return a
}

func (a *arcade) finish(score uint32) {
	a.board.Score = score
	a.board.Finish()
	a.Tap(input.KeyReturn) // It comes too soon to be meant.
	a.Run(30)
}

func (a *arcade) push(parts ...input.Stick) {
	for _, part := range parts {
		a.HoldStick(part, 2)
		a.Run(2)
	}
}

func (a *arcade) stored() string {
	return fmt.Sprint(save.OpenScores(a.Disk(), "scores.txt", 2).Entries())
}

func TestInitialsByKeysPadAndTouch(t *testing.T) {
	for hands, spell := range map[string]func(*arcade){
		"keys": func(a *arcade) { a.Tap(input.KeyB, input.KeyX, input.KeyBackspace, input.Key9, input.KeyReturn) },
		"pad": func(a *arcade) {
			a.push(input.StickUp, input.StickUp, input.StickFire, input.StickDown, input.StickRight, input.StickFire, input.StickFire)
		},
		"touch": func(a *arcade) {
			for _, at := range [][2]int{{115, 35}, {115, 35}, {145, 63}, {205, 50}} {
				a.Click(at[0], at[1])
			}
		},
	} {
		a := newArcade(t)
		a.finish(70)
		check.Equal(t, hands+": before the name", a.stored(), "[{70 } {0 }]")
		check.Equal(t, hands+": asking", a.busy, true)
		spell(a)
		a.Run(3)
		check.Equal(t, hands, a.stored(), "[{70 B9} {0 }]")
		check.Equal(t, hands+": still asking", a.busy, false)
	}
}

func TestAHeldStickRunsThroughTheLetters(t *testing.T) {
	a := newArcade(t)
	a.finish(70)
	a.HoldStick(input.StickUp, 23) // It steps at once, and after 15 and 20 frames.
	a.Run(2)
	a.Tap(input.KeyReturn)
	check.Equal(t, "the table", a.stored(), "[{70 C} {0 }]")
}

func TestNoPlaceNeedsNoInitials(t *testing.T) {
	a := newArcade(t)
	a.finish(0)
	check.Equal(t, "asking", a.busy, false)
}

func TestASwitchOffLosesNothing(t *testing.T) {
	playing, spelling := newArcade(t), newArcade(t)
	playing.board.Score = 40
	check.Must(t, playing.SwitchOff())
	check.Equal(t, "in play", playing.stored(), "[{40 } {0 }]")

	spelling.finish(70)
	spelling.Tap(input.KeyZ)
	check.Must(t, spelling.SwitchOff())
	check.Equal(t, "amid the initials", spelling.stored(), "[{70 Z} {0 }]")
}

func TestTheBoardShowsAnotherWindowsScore(t *testing.T) {
	a := newArcade(t)
	save.OpenScores(a.Disk(), "scores.txt", 2).Add(5)
	a.Run(50)
	check.Equal(t, "the best", a.board.Table.At(1), 5)
}
