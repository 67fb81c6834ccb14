package snizard

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// walkToTheEnd holds Right until the screen after the try is ready.
func (r *rig) walkToTheEnd() {
	r.t.Helper()
	t := on[*try](r)
	r.Key(uint8(input.KeyRight), true)
	for r.inside.scene == scene(t) {
		if r.Run(1); t.run.Frame() > 30*rules.Second {
			r.t.Fatal("the try does not end")
		}
	}
	r.Key(uint8(input.KeyRight), false)
	r.Run(lingerFrames)
}

func TestPauseHoldsAndRestartResets(t *testing.T) {
	r := atBlueprint(t, yard())
	r.Tap(input.KeyP)
	r.Run(30)
	r.Tap(input.KeyEsc)
	run := on[*pause](r).run
	frame := run.Frame()
	r.Run(30)
	check.Equal(t, "the frame while paused", run.Frame(), frame)
	r.press("Resume")
	check.Equal(t, "it goes on", on[*try](r).run.Frame() > frame, true)
	r.Tap(input.KeyR)
	check.Equal(t, "R starts again", on[*try](r).run.Frame() < 5, true)
	r.Run(30)
	r.Tap(input.KeyEsc)
	r.press("Restart")
	check.Equal(t, "Restart starts again", on[*try](r).run.Frame() < 8, true)
}

var (
	speedPotion = profile.Item{Potion: level.Speed}
	spareSalt   = profile.Item{Object: level.Salt}
	sparePlank  = profile.Item{Object: level.Plank}
)

func TestSaveAndLoadInMidLevel(t *testing.T) {
	r := atBlueprint(t, yard(), speedPotion, sparePlank)
	r.Tap(input.KeyP, input.Key1)
	r.Hold(input.KeyRight, 20)
	r.Tap(input.KeyEsc)
	r.press("Save")
	saved := on[*pause](r).run.Clone()
	r.Tap(input.KeyEsc)
	r.Hold(input.KeyRight, 20)
	r.Tap(input.KeyEsc)
	r.press("Back to")
	r.Tap(input.KeyL)

	p := on[*pause](r)
	check.Equal(t, "the frame", p.run.Frame(), saved.Frame())
	check.Equal(t, "the player's place", p.run.World().Player(0).Pos, saved.World().Player(0).Pos)
	check.Equal(t, "the bag", [2]profile.Item(p.bag), [2]profile.Item{{}, sparePlank})
}

func TestASavedTryNeedsTheItemsThatItUsed(t *testing.T) {
	r := atBlueprint(t, yard(), spareSalt, speedPotion, speedPotion)
	r.Tap(input.KeyP, input.Key2, input.Key3, input.KeyEsc)
	r.press("Save", "Back to")
	r.inside.profile.Sell(2, r.inside.profile.Inventory[2])
	r.press("Load")
	on[*blueprint](r)
	r.wantNotice("Speed potion")
	check.Must(t, r.inside.profile.Buy(speedPotion))
	r.press("Load")
	check.Equal(t, "the bag", [3]profile.Item(on[*pause](r).bag), [3]profile.Item{spareSalt})
}

func TestJumpingOnAtTheFlagPressesNoButton(t *testing.T) {
	r := atBlueprint(t, yard())
	r.Tap(input.KeyP, input.KeyF4)
	for range 3 * lingerFrames / 10 {
		r.Hold(input.KeySpace, 4)
		r.Run(10)
	}
	on[*victory](r)
	r.Run(calmFrames)
	r.Tap(input.KeySpace)
	on[*menu](r)
}

func TestASavedTryOfVersion1Loads(t *testing.T) {
	data, err := os.ReadFile("testdata/try-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	run, spent, err := restoreTry(data)
	if err != nil {
		t.Fatal(err)
	}
	check.Equal(t, "the potion at work", [1]level.Potion(run.Effects()), [1]level.Potion{level.Speed})
	check.Equal(t, "what was spent", [1]profile.Item(spent), [1]profile.Item{speedPotion})
}

func TestABadSaveIsReportedAndKept(t *testing.T) {
	for data, want := range map[string]string{"": "no saved game", `{"vers`: "damaged", `{"version":2}`: "a newer version", `{"version":1,"run":"AAAA"}`: "Not loaded"} {
		r := atBlueprint(t, yard())
		r.inside.profile.Suspend("own/Yard", []byte(data))
		r.Tap(input.KeyP, input.KeyEsc)
		before := on[*pause](r)
		r.press("Load")
		if got := r.inside.notice.text; !strings.Contains(got, want) {
			t.Errorf("loading %q says %q, want %q", data, got, want)
		}
		check.Equal(t, "the pause", on[*pause](r), before)
		check.Equal(t, "the save is kept", bytes.Equal(r.inside.profile.Suspended("own/Yard"), []byte(data)), true)
	}
}

func TestTheInventoryIsSpentOnlyByAWin(t *testing.T) {
	l := yard()
	l.Bank = nil
	r := atBlueprint(t, l, spareSalt, speedPotion, sparePlank)
	r.dragPiece(0, 7, yardFloor)
	r.Tap(input.KeyP, input.Key2)
	check.Equal(t, "potions at work", len(on[*try](r).run.Effects()), 1)
	r.Tap(input.KeyEsc)
	r.press("Back to")
	check.Equal(t, "items after giving up", len(r.inside.profile.Inventory), 3)

	r.Tap(input.KeyP)
	r.Run(5 * rules.Second)
	r.Tap(input.Key2)
	r.walkToTheEnd()
	on[*victory](r)
	check.Equal(t, "items after the win", [1]profile.Item(r.inside.profile.Inventory), [1]profile.Item{sparePlank})
	r.Tap(input.KeyRight, input.KeyRight, input.KeyReturn)
	r.wantPlaced("with the salt used up")
}

func TestAnObjectIsPlacedInPlay(t *testing.T) {
	r := atBlueprint(t, yard(), spareSalt)
	r.Tap(input.KeyP, input.Key1)
	try := on[*try](r)
	check.Equal(t, "the bag after a refusal", try.bag[0], spareSalt)
	check.Equal(t, "the refusal", r.inside.notice.text, "Too close to the start.")
	r.Hold(input.KeyRight, 30)
	r.Tap(input.Key1)
	r.Run(6 * rules.Second)
	check.Equal(t, "the bag", try.bag[0], profile.Item{})
	check.Equal(t, "rivals left", try.run.RivalsLeft(), 0)
}

func TestCheatsSetNoRecord(t *testing.T) {
	for _, k := range cheatKeys {
		r := atBlueprint(t, yard())
		r.dragPiece(saltTray, 7, yardFloor)
		r.Tap(input.KeyP, k.key)
		if _, playing := r.inside.scene.(*try); playing {
			r.Run(5 * rules.Second)
			r.walkToTheEnd()
		}
		progress := r.inside.profile.Levels["own/Yard"]
		if !progress.Won || progress.Score != 0 || progress.Frames != 0 {
			t.Errorf("after %v: won %v, score %d, time %d; want a win and no record", k.key, progress.Won, progress.Score, progress.Frames)
		}
	}
}

func TestTheHUDShowsSpareLives(t *testing.T) {
	for character, want := range map[level.Character]bool{level.ZombieSnail: true, level.FireSnail: false} {
		r := atBlueprint(t, yard())
		r.inside.profile.Character = character
		r.Tap(input.KeyP)
		r.Run(10)
		heart := false
		for x := gaugeArea.Min.X; x < gaugeArea.Max.X; x++ {
			heart = heart || r.inside.screen.At(x, hudArea.Dy()/2) == inkRed
		}
		check.Equal(t, "a heart for the "+string(character), heart, want)
	}
}
