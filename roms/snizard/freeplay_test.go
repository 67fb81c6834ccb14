package snizard

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/vconsole"
)

// startOwnLevel goes from the freeplay screen to a first round on the islands.
func (r *rig) startOwnLevel() {
	r.press("New level")
	r.clickIn(r.form().Widgets[1].Bounds())
}

// clickSeat changes who is in a seat of a round, or else that rival's mind.
func (r *rig) clickSeat(seat int, mind bool) {
	y := 60 + 28*seat
	if mind {
		y += 13
	}
	r.Click(270, y)
}

// ownLevel returns the first, as the profile has it.
func (r *rig) ownLevel() *level.Level {
	own := r.profile().OwnLevels[0]
	return gfx.Must(level.Parse(own.Name, []byte(own.Data)))
}

// bridge crosses the first water on the islands.
var bridge = level.Row{Object: level.Plank, X: 17, Y: 11, Length: 3}

func (r *rig) placeBridge() {
	start := r.ownLevel().Spawn()
	r.placeFirstPiece(bridge.X-start.X, bridge.Y-start.Y)
}

func atFreeplay(t *testing.T) *rig {
	r := atBlueprint(t, yard())
	r.game.showFreeplay()
	return r
}

func TestAnOwnLevelGrowsRoundByRound(t *testing.T) {
	r := atFreeplay(t)
	r.startOwnLevel()
	r.clickSeat(1, false)
	r.clickSeat(1, true)
	r.press("Build")
	rivals := r.ownLevel().Rivals
	if len(rivals) != 2 || rivals[1].Character != level.FireSnail || rivals[1].Mind != level.Pathfinder {
		t.Errorf("rivals = %v, want a second, the fire snail as a pathfinder", rivals)
	}

	r.placeBridge()
	r.Tap(input.KeyP, input.KeyF4)
	r.Run(rules.Second)
	r.Tap(input.KeyReturn)
	r.press("Build")
	r.wantLayout("own/My level 1", "in the next round")

	r.Tap(input.KeyEsc)
	check.Equal(t, "own levels", len(r.profile().OwnLevels), 1)
	r.press("Play")
	r.wantScreen("editor.Editor")
	l := r.ownLevel()
	check.Equal(t, "the bridge is part of the level", slices.Contains(l.Rows, bridge), true)
	check.Equal(t, "the rivals stay", slices.Equal(l.Rivals, rivals), true)
	check.Equal(t, "the new bank", len(l.Bank), level.MaxBank)
}

func TestChangingTheRivalsKeepsTheLayout(t *testing.T) {
	r := atFreeplay(t)
	r.startOwnLevel()
	r.press("Build")
	r.placeBridge()
	r.Tap(input.KeyEsc)
	r.press("Bank")
	r.clickSeat(0, true)
	r.press("Build")
	check.Equal(t, "the rival's mind", r.ownLevel().Rivals[0].Mind, level.Pathfinder)
	r.wantLayout("own/My level 1", "against a pathfinder", bridge)
}

func TestOwnLevelsKeepTheirNamesApart(t *testing.T) {
	r := atFreeplay(t)
	r.startOwnLevel()
	r.press("Build")
	r.Tap(input.KeyEsc)
	r.startOwnLevel()
	r.Click(190, 30)
	r.Tap(input.KeyBackspace, input.Key1)
	r.press("Build")
	check.Equal(t, "the notice", r.game.shell.Notice.Text, "Another of your levels has that name.")

	r.Tap(input.KeyEsc)
	r.press("Delete", "Keep")
	check.Equal(t, "levels after second thoughts", len(r.profile().OwnLevels), 1)
	r.press("Delete", "Delete")
	check.Equal(t, "levels after the deletion", len(r.profile().OwnLevels), 0)
}

func TestAnOwnLevelsFileCanBePassedOn(t *testing.T) {
	const file = "level-my-level-1.json"
	folder := t.TempDir()
	r := enrolled(t, vconsole.FolderDisk(folder), "")
	r.game.showFreeplay()
	r.startOwnLevel()
	r.press("Build")
	built := r.ownLevel()
	r.Tap(input.KeyEsc)
	r.press("Write a file")
	r.wantDialog(file)

	cart, err := Cartridge{}.Open(os.DirFS(folder), file)
	if err != nil {
		t.Fatal(err)
	}
	boot(t, cart, vconsole.Options{}).wantScreen("editor.Editor")
	opened := cart.(Cartridge).opened
	check.Equal(t, "the level that a friend opens", string(opened.Encode()), string(built.Encode()))
	boot(t, Cartridge{}, vconsole.Options{Disk: vconsole.FolderDisk(folder)}).button("Ann")
}

func TestAimlessInputLeavesOwnLevelsSound(t *testing.T) {
	keys := []input.Key{
		input.KeyLeft, input.KeyRight, input.KeyUp, input.KeyDown, input.KeySpace, input.KeyReturn, input.KeyTab, input.KeyDelete,
		input.KeyEsc, input.KeyP, input.KeyU, input.KeyT, input.KeyL, input.KeyR, input.Key1, input.Key2, input.KeyF2, input.KeyF4,
	}
	dice := rand.New(rand.NewPCG(8, 8))
	r := atBlueprint(t, yard(), profile.Item{Potion: level.Speed}, profile.Item{Object: level.Plank})
	r.game.showFreeplay()
	r.startOwnLevel()
	r.press("Build")
	for range 1000 {
		if r.screen() == "menus.titleMenu" {
			r.game.showFreeplay()
		}
		if dice.IntN(2) == 0 {
			r.Tap(keys[dice.IntN(len(keys))])
		} else {
			r.Click(dice.IntN(320), dice.IntN(200))
		}
	}
	check.Equal(t, "there are own levels", len(r.profile().OwnLevels) > 0, true)
	for _, own := range r.profile().OwnLevels {
		if _, err := level.Parse(own.Name, []byte(own.Data)); err != nil {
			t.Error(err)
		}
	}
}
