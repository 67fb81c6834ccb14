package snizard

import (
	"slices"
	"testing"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
	"github.com/vconsole/vconsole/vconsole/script"
)

const journey = "testdata/journey/journey.play"

func TestGoldenScripts(t *testing.T) { golden.Scripts(t, journey, Cartridge{}) }

// The script's reset keeps a disk in memory. This plays it on a real folder, and starts anew.
func TestTheJourneyLeavesEverythingInItsFolder(t *testing.T) {
	s, err := script.Load(journey)
	check.Must(t, err)
	options := vconsole.Options{Disk: vconsole.FolderDisk(t.TempDir())}
	c, events := golden.Boot(t, Cartridge{}, options), s.Events
	for frame := 1; frame <= s.End; frame++ {
		for ; len(events) > 0 && events[0].Frame == frame; events = events[1:] {
			events[0].Action.Apply(c.Console)
		}
		c.Run(1)
	}

	r := boot(t, Cartridge{}, options)
	r.press("Ann")
	r.enter("hiss")
	p := r.profile()
	check.Equal(t, "the potion is kept", slices.Equal(p.Inventory, []profile.Item{{Potion: level.Shield}}), true)
	score := r.game.account.Records()["snakes/1"].Scores
	check.Equal(t, "the high score", score[0], profile.Record{Holder: "Ann", Value: p.Points})
	check.Equal(t, "pieces in the saved layout", len(p.Layout("snakes/1", 0)), 1)
	r.press("Play")
	r.wantScreen("menus.directory")
	check.Equal(t, "levels won", p.Reached(level.Campaigns()[0]), 1)
}

// walkUntil holds Right until a screen shows, and is ready for input.
func (r *rig) walkUntil(screen string) {
	r.t.Helper()
	r.Key(uint8(input.KeyRight), true)
	for frames := 0; r.screen() != screen && frames < 30*rules.Second; frames++ {
		r.Run(1)
	}
	r.Key(uint8(input.KeyRight), false)
	r.Run(rules.Second)
	r.wantScreen(screen)
}

func TestALossLeadsBackToTheSameBlueprint(t *testing.T) {
	r := atBlueprint(t, yard())
	r.placeFirstPiece(17, 0) // That is beyond the flag.
	r.wantLayout("own/Yard", "built", level.Row{Object: level.Salt, X: 18, Y: 9, Length: 1})
	r.Tap(input.KeyP)
	r.walkUntil("play.replay")
	r.Tap(input.KeyReturn, input.KeyU)
	r.wantLayout("own/Yard", "undone after the attempt")
}

func TestTheInventoryIsSpentOnlyByAWin(t *testing.T) {
	l, plank := yard(), profile.Item{Object: level.Plank}
	l.Bank = nil
	r := atBlueprint(t, l, profile.Item{Object: level.Salt}, profile.Item{Potion: level.Speed}, plank)
	r.placeFirstPiece(6, 0)
	r.Tap(input.KeyP, input.Key2, input.KeyEsc)
	r.press("Back to")
	check.Equal(t, "items after giving up", len(r.profile().Inventory), 3)

	r.Tap(input.KeyP)
	r.Run(5 * rules.Second)
	r.Tap(input.Key2)
	r.walkUntil("play.victory")
	check.Equal(t, "items after the win", slices.Equal(r.profile().Inventory, []profile.Item{plank}), true)
	r.press("Blueprint")
	r.wantScreen("editor.Editor")
}

func TestTheBlueprintOffersASavedGame(t *testing.T) {
	r := atBlueprint(t, yard())
	r.Tap(input.KeyL, input.KeyP, input.KeyEsc)
	r.press("Save", "Back to")
	r.Tap(input.KeyL)
	r.wantScreen("play.pause")
}
