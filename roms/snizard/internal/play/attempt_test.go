package play

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

func TestPauseHoldsAndRestartResets(t *testing.T) {
	r := prepare(t, yard())
	r.start()
	r.Run(30)
	r.Tap(input.KeyEsc)
	run := on[*pause](r).attempt.run
	frame := run.Frame()
	r.Run(30)
	check.Equal(t, "the frame while paused", run.Frame(), frame)
	r.press("Resume")
	check.Equal(t, "it goes on", on[*attempt](r).run.Frame() > frame, true)
	r.Tap(input.KeyR)
	check.Equal(t, "R starts again", on[*attempt](r).run.Frame() < 5, true)
	r.Run(30)
	r.Tap(input.KeyEsc)
	r.press("Restart")
	check.Equal(t, "Restart starts again", on[*attempt](r).run.Frame() < 8, true)
}

func TestSaveAndLoadInMidLevel(t *testing.T) {
	r := prepare(t, yard(), speedPotion, sparePlank)
	r.start()
	r.Tap(input.Key1)
	r.Hold(input.KeyRight, 20)
	r.Tap(input.KeyEsc)
	r.press("Save")
	saved := on[*pause](r).attempt.run.Clone()
	r.Tap(input.KeyEsc)
	r.Hold(input.KeyRight, 20)
	r.Tap(input.KeyEsc)
	r.press("Back to")
	on[blueprint](r)
	r.launcher.Load()

	p := on[*pause](r).attempt
	check.Equal(t, "the frame", p.run.Frame(), saved.Frame())
	check.Equal(t, "the player's place", p.run.World().Player(0).Pos, saved.World().Player(0).Pos)
	check.Equal(t, "the bag", [2]profile.Item(p.bag), [2]profile.Item{{}, sparePlank})
}

func TestASavedGameNeedsTheItemsThatItUsed(t *testing.T) {
	r := prepare(t, yard(), spareSalt, speedPotion, speedPotion)
	r.start()
	r.Tap(input.Key2, input.Key3, input.KeyEsc)
	r.press("Save", "Back to")
	r.account.Profile.Sell(2, r.account.Profile.Inventory[2])
	r.launcher.Load()
	on[blueprint](r)
	check.Equal(t, "the notice names the potion", strings.Contains(r.shell.Notice.Text, "Speed potion"), true)
	check.Must(t, r.account.Profile.Buy(speedPotion))
	r.launcher.Load()
	check.Equal(t, "the bag", [3]profile.Item(on[*pause](r).attempt.bag), [3]profile.Item{spareSalt})
}

func TestJumpingOnAtTheFlagPressesNoButton(t *testing.T) {
	r := prepare(t, yard())
	r.start()
	r.Tap(input.KeyF4)
	for range 3 * lingerFrames / 10 {
		r.Hold(input.KeySpace, 4)
		r.Run(10)
	}
	on[*victory](r)
	r.Run(guardFrames)
	r.Tap(input.KeySpace)
	on[nextLevel](r)
}

func TestASavedGameOfVersion1Loads(t *testing.T) {
	data, err := os.ReadFile("testdata/try-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	run, spent, err := restore(data)
	if err != nil {
		t.Fatal(err)
	}
	check.Equal(t, "the potion at work", [1]level.Potion(run.Effects()), [1]level.Potion{level.Speed})
	check.Equal(t, "what was spent", [1]profile.Item(spent), [1]profile.Item{speedPotion})
}

func TestABadSaveIsReportedAndKept(t *testing.T) {
	for data, want := range map[string]string{"": "no saved game", `{"vers`: "damaged", `{"version":2}`: "a newer version", `{"version":1,"run":"AAAA"}`: "Not loaded"} {
		r := prepare(t, yard())
		r.account.Profile.Suspend("own/Yard", []byte(data))
		r.start()
		r.Tap(input.KeyEsc)
		before := on[*pause](r)
		r.press("Load")
		if got := r.shell.Notice.Text; !strings.Contains(got, want) {
			t.Errorf("loading %q says %q, want %q", data, got, want)
		}
		check.Equal(t, "the pause", on[*pause](r), before)
		check.Equal(t, "the save is kept", bytes.Equal(r.account.Profile.Suspended("own/Yard"), []byte(data)), true)
	}
}

func TestAnObjectIsPlacedInPlay(t *testing.T) {
	r := prepare(t, yard(), spareSalt)
	r.start()
	r.Tap(input.Key1)
	attempt := on[*attempt](r)
	check.Equal(t, "the bag after a refusal", attempt.bag[0], spareSalt)
	check.Equal(t, "the refusal", r.shell.Notice.Text, "Too close to the start.")
	r.Hold(input.KeyRight, 30)
	r.Tap(input.Key1)
	r.Run(6 * rules.Second)
	check.Equal(t, "the bag", attempt.bag[0], profile.Item{})
	check.Equal(t, "rivals left", attempt.run.RivalsLeft(), 0)
}

func TestCheatsSetNoRecord(t *testing.T) {
	for _, key := range []input.Key{input.KeyF5, input.KeyF6, input.KeyF7, input.KeyF4} {
		r := prepare(t, yard())
		r.placed = saltTrap
		r.start()
		r.Tap(key)
		if _, playing := r.shell.Showing().(*attempt); playing {
			r.Run(5 * rules.Second)
			r.walkToTheEnd()
		}
		progress := r.account.Profile.Levels["own/Yard"]
		if !progress.Won || progress.Score != 0 || progress.Frames != 0 {
			t.Errorf("after %v: won %v, score %d, time %d; want a win and no record", key, progress.Won, progress.Score, progress.Frames)
		}
	}
}

func TestTheHUDShowsSpareLives(t *testing.T) {
	for character, want := range map[level.Character]bool{level.ZombieSnail: true, level.FireSnail: false} {
		r := prepare(t, yard())
		r.account.Profile.Character = character
		r.start()
		r.Run(10)
		heart := false
		for x := gaugeArea.Min.X; x < gaugeArea.Max.X; x++ {
			heart = heart || r.screen.At(x, hudArea.Dy()/2) == look.Red
		}
		check.Equal(t, "a heart for the "+string(character), heart, want)
	}
}

func TestTheBagIsUsedFromThePause(t *testing.T) {
	r := prepare(t, yard(), speedPotion)
	r.start()
	r.Tap(input.KeyEsc)
	r.HoldStick(input.StickUp, 2) // That goes round from the first button to the last, which is in the bag.
	r.HoldStick(input.StickFire, 2)
	check.Equal(t, "potions at work", len(on[*attempt](r).run.Effects()), 1)
}

func TestEachControlGivesItsOwnKey(t *testing.T) {
	for key, want := range map[input.Key]rules.Keys{
		input.KeyLeft: rules.Left, input.KeyRight: rules.Right, input.KeyUp: rules.Up,
		input.KeyDown: rules.Down, input.KeySpace: rules.Jump, input.KeyX: rules.Act,
	} {
		r := prepare(t, yard())
		r.start()
		r.Key(uint8(key), true)
		r.Run(2)
		check.Equal(t, key.String(), on[*attempt](r).controls(r.shell.Input).Held, want)
	}
}

func TestEachAbilityFitsThePause(t *testing.T) {
	for _, c := range level.Characters() {
		if font := gfx.SlimFont(); len(font.Wrap(rules.Ability(c), spellArea.Dx()))*font.Height() > spellArea.Dy() {
			t.Errorf("%q does not fit", rules.Ability(c))
		}
	}
}

func TestALossAfterTheLastRivalGoesOnFromItsFall(t *testing.T) {
	r := prepare(t, yard(), speedPotion)
	r.placed = append([]level.Row{{Object: level.Spike, X: 9, Y: 9, Length: 1}}, saltTrap...)
	r.start()
	r.Run(10)
	first := on[*attempt](r)
	for first.checkpoint == nil && first.run.Frame() < 20*rules.Second {
		r.Run(1)
	}
	fell := first.run.Frame()
	r.Tap(input.Key1)
	for range 2 {
		r.walkToTheEnd()
		on[*replay](r)
		r.Tap(input.KeyC)
		r.Run(10)
		again := on[*attempt](r)
		check.Equal(t, "rivals left", again.run.RivalsLeft(), 0)
		check.Equal(t, "the clock is back at the fall", again.run.Frame() >= fell && again.run.Frame() < fell+rules.Second/2, true)
		check.Equal(t, "the potion is back", again.bag[0], speedPotion)
	}
	r.walkToTheEnd()
	r.Tap(input.KeyR)
	r.Run(10)
	check.Equal(t, "rivals after trying again", on[*attempt](r).run.RivalsLeft(), 1)
}
