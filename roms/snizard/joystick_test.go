package snizard

import (
	"slices"
	"testing"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/vconsole"
)

const (
	up, down, left, right = input.StickUp, input.StickDown, input.StickLeft, input.StickRight
	fire                  = input.StickFire
)

func (r *rig) flick(moves ...input.Stick) {
	for _, move := range moves {
		r.HoldStick(move, 2)
	}
}

// fireAt goes right until a button has the focus, and presses it.
func (r *rig) fireAt(words string) {
	r.t.Helper()
	for tries := 0; r.form().Focus != r.button(words); tries++ {
		r.flick(right)
		if tries > len(r.form().Widgets) {
			r.t.Fatalf("the joystick does not reach %q", words)
		}
	}
	r.flick(fire)
}

func TestFireAloneLogsInAndEscQuits(t *testing.T) {
	r := boot(t, Cartridge{}, vconsole.Options{})
	r.flick(fire, fire)
	check.Equal(t, "the name", r.profile().Name, "Hissabel")
	r.Key(uint8(input.KeyEsc), true)
	r.Run(1)
	check.Equal(t, "Step", r.Step(), vconsole.ErrPoweredOff)
}

func TestReturnAloneLogsIn(t *testing.T) {
	r := boot(t, Cartridge{}, vconsole.Options{})
	r.Tap(input.KeyReturn, input.KeyReturn)
	check.Equal(t, "the name", r.profile().Name, "Hissabel")
}

func TestAJoystickAloneWinsTheFirstLevel(t *testing.T) {
	r := boot(t, Cartridge{}, vconsole.Options{})
	r.flick(right, fire, right, fire)
	check.Equal(t, "the suggested name", r.profile().Name, "Hissabel")
	r.flick(fire, right, fire) // That skips the story.
	r.flick(fire, fire, fire)  // She joins the snakes, and takes their first level.
	if r.screen() == "menus.narration" {
		r.flick(right, fire)
	}

	r.flick(right, fire, fire) // to the trays, and take the salt
	r.flick(right, right, right, right, right, right, fire)
	r.wantLayout("snakes/1", "by joystick", level.Row{Object: level.Salt, X: 8, Y: 9, Length: 1})
	r.flick(down, down, down)
	r.flick(slices.Repeat([]input.Stick{right}, len(level.Campaigns()[0].Levels[0].Bank))...) // That passes the bank.
	r.flick(fire)

	r.Run(5 * rules.Second)
	r.HoldStick(fire, rules.Second+2)
	r.wantScreen("play.pause")
	r.flick(fire)
	for pushes := 0; r.screen() == "play.attempt" && pushes < 45; pushes++ {
		r.HoldStick(right|up, 40)
	}
	r.Run(rules.Second)
	r.fireAt("Replay")
	r.flick(down, up)
	check.Equal(t, "the replay is slow and paused", r.field("slow").Bool() && r.field("paused").Bool(), true)
	r.flick(fire)
	r.fireAt("Levels")
	r.wantScreen("menus.directory")
	check.Equal(t, "levels won", r.profile().Reached(level.Campaigns()[0]), 1)
}
