package snizard

import (
	"image"
	"slices"
	"testing"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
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
	for tries := 0; !r.form().focused(r.button(words)); tries++ {
		if r.flick(right); tries > len(r.form().Widgets) {
			r.t.Fatalf("the joystick does not reach %q", words)
		}
	}
	r.flick(fire)
}

func TestFireAloneLogsInAndEscQuits(t *testing.T) {
	r := boot(t, Cartridge{}, vconsole.Options{})
	r.flick(fire, fire)
	check.Equal(t, "the name", on[*menu](r).profile.Name, wizardNames[0])
	r.Key(uint8(input.KeyEsc), true)
	r.Run(1)
	check.Equal(t, "Step", r.Step(), vconsole.ErrPoweredOff)
}

func TestReturnAloneLogsIn(t *testing.T) {
	r := boot(t, Cartridge{}, vconsole.Options{})
	r.Tap(input.KeyReturn, input.KeyReturn)
	check.Equal(t, "the name", on[*menu](r).profile.Name, wizardNames[0])
}

func TestAJoystickAloneWinsTheFirstLevel(t *testing.T) {
	r := boot(t, Cartridge{}, vconsole.Options{})
	r.flick(right, fire, right, fire)
	check.Equal(t, "the suggested name", on[*menu](r).profile.Name, wizardNames[0])
	r.flick(fire, right, fire, fire)

	r.flick(right, fire, fire) // to the trays, and take the salt
	r.flick(right, right, right, right, right, right, fire)
	r.wantPlaced("by joystick", level.Row{Object: level.Salt, X: 8, Y: 9, Length: 1})
	r.flick(down, down, down)
	r.fireAt("Play")

	r.Run(5 * rules.Second)
	r.HoldStick(fire, pauseFrames+2)
	on[*pause](r)
	r.flick(fire)
	for try := on[*try](r); !try.run.Over() && try.run.Frame() < 30*rules.Second; {
		r.HoldStick(right|up, 40)
	}
	r.Run(lingerFrames)
	r.fireAt("Replay")
	r.flick(down, up)
	check.Equal(t, "the replay is slow and paused", on[*replay](r).slow && on[*replay](r).paused, true)
	r.flick(fire)
	r.fireAt("Levels")
	check.Equal(t, "levels won", on[*directory](r).reached, 1)
}

func TestAHeldJoystickCrossesTheMapAndStopsAtItsEdge(t *testing.T) {
	r := atBlueprint(t, yard())
	r.HoldStick(right, 3*rules.Second)
	r.HoldStick(up, 3*rules.Second)
	b := on[*blueprint](r)
	check.Equal(t, "the cursor", b.cursor, image.Pt(yard().Width-1, 0))
	check.Equal(t, "in the panel", b.inPanel(), false)
	r.flick(up, left, fire)
	check.Equal(t, "the layout", b.slot, 2)
	r.flick(down)
	check.Equal(t, "back on the map", b.onMap, true)
}

func TestTheBagIsUsedFromThePause(t *testing.T) {
	r := atBlueprint(t, yard(), speedPotion)
	r.Tap(input.KeyP, input.KeyEsc)
	r.flick(up, fire) // round from the first button to the last, which is in the bag
	check.Equal(t, "potions at work", len(on[*try](r).run.Effects()), 1)
}

func TestTheJoystickReachesEveryWidget(t *testing.T) {
	r := enrolled(t, nil, "")
	s := r.inside
	s.profile.KeepLevel("Yard", yard().Encode())
	for name, show := range map[string]func(){
		"login": s.showLogin, "menu": s.showMenu, "directory": s.showDirectory, "settings": s.showSettings, "freeplay": s.showFreeplay,
		"enrolment":  func() { s.show(newEnrolment(s, true)) },
		"store":      func() { s.show(newStore(s, s.showMenu)) },
		"characters": func() { s.show(newCharacters(s, s.showMenu)) },
		"sheet":      func() { s.show(newSheet(s)) },
		"grounds":    func() { s.show(newGrounds(s)) },
		"round":      func() { s.show(newRound(s, bareGrounds()[0].Clone())) },
	} {
		show()
		f := r.form()
		reached := []ui.Widget{f.Focus}
		for i := 0; i < len(reached); i++ {
			for _, move := range []input.Stick{up, down, left, right} {
				f.Focus = reached[i]
				if r.flick(move); !slices.Contains(reached, f.Focus) {
					reached = append(reached, f.Focus)
				}
			}
		}
		check.Equal(t, "widgets reached in the "+name, len(reached), len(f.Widgets))
	}
}
