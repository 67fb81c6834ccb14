package snizard

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/vconsole"
)

// startOwnLevel goes from the freeplay screen to a first round on the islands.
func (r *rig) startOwnLevel() {
	r.press("New level")
	r.clickIn(on[*grounds](r).cards[1].Rect)
}

func atFreeplay(t *testing.T) *rig {
	r := atBlueprint(t, yard())
	r.inside.showFreeplay()
	return r
}

func TestAnOwnLevelGrowsRoundByRound(t *testing.T) {
	r := atFreeplay(t)
	r.startOwnLevel()
	second := on[*round](r).seats[1]
	r.clickIn(second.who.Rect)
	r.clickIn(second.mind.Rect)
	r.press("Build")
	rivals := on[*blueprint](r).level.Rivals
	if len(rivals) != 2 || rivals[1].Character != level.FireSnail || rivals[1].Mind != level.Pathfinder {
		t.Errorf("rivals = %v, want a second, the fire snail as a pathfinder", rivals)
	}

	bridge := level.Row{Object: level.Plank, X: 17, Y: 11, Length: 3}
	r.dragPiece(0, bridge.X, bridge.Y)
	r.Tap(input.KeyP, input.KeyF4)
	r.Run(lingerFrames)
	r.Tap(input.KeyReturn)
	r.press("Build")
	r.wantPlaced("in the next round")

	r.Tap(input.KeyEsc)
	check.Equal(t, "own levels", len(r.inside.profile.OwnLevels), 1)
	r.press("Play")
	l := on[*blueprint](r).level
	check.Equal(t, "the bridge is part of the level", slices.Contains(l.Rows, bridge), true)
	check.Equal(t, "the rivals stay", slices.Equal(l.Rivals, rivals), true)
	check.Equal(t, "the new bank", len(l.Bank), level.MaxBank)
}

func TestChangingTheRivalsKeepsTheLayout(t *testing.T) {
	r := atFreeplay(t)
	r.startOwnLevel()
	r.press("Build")
	r.dragPiece(0, 17, 11)
	r.Tap(input.KeyEsc)
	r.press("Bank")
	r.clickIn(on[*round](r).seats[0].mind.Rect)
	r.press("Build")
	r.wantPlaced("against a pathfinder", level.Row{Object: level.Plank, X: 17, Y: 11, Length: 3})
}

func TestTheBankOfARoundIsChosen(t *testing.T) {
	r := atFreeplay(t)
	r.startOwnLevel()
	round := on[*round](r)
	r.Click(50, 60)
	check.Equal(t, "pieces in a full bank", len(round.level.Bank), level.MaxBank)
	r.Click(150, 60)
	check.Equal(t, "pieces with one taken out", len(round.level.Bank), level.MaxBank-1)
	r.Click(50, 60)
	check.Equal(t, "the piece added", round.level.Bank[level.MaxBank-1], round.stock[0])
}

func TestABankMayHoldAllThatIsOffered(t *testing.T) {
	l := bareGrounds()[0].Clone()
	for _, piece := range freeplayStock() {
		l.Bank = []level.Piece{piece}
		check.Must(t, l.Check())
	}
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
	check.Equal(t, "the notice", r.inside.notice.text, "Another of your levels has that name.")

	r.Tap(input.KeyEsc)
	r.press("Delete", "Keep")
	check.Equal(t, "levels after second thoughts", len(r.inside.profile.OwnLevels), 1)
	r.press("Delete", "Delete")
	check.Equal(t, "levels after the deletion", len(r.inside.profile.OwnLevels), 0)
}

func TestEveryGroundSeatsEveryRival(t *testing.T) {
	for i, ground := range bareGrounds() {
		r := atFreeplay(t)
		r.press("New level")
		r.clickIn(on[*grounds](r).cards[i].Rect)
		for _, seat := range on[*round](r).seats[1:] {
			r.clickIn(seat.who.Rect)
		}
		r.press("Build")
		check.Equal(t, "the rows are those of "+ground.Title, slices.Equal(on[*blueprint](r).level.Rows, ground.Rows), true)
		r.Tap(input.KeyP)
		r.Run(rules.Second)
		check.Equal(t, "rivals on "+ground.Title, on[*try](r).run.RivalsLeft(), roundRivals)
	}
}

func TestAnOwnLevelsFileCanBePassedOn(t *testing.T) {
	const file = "level-my-level-1.json"
	folder := t.TempDir()
	r := enrolled(t, vconsole.FolderDisk(folder), "")
	r.inside.showFreeplay()
	r.startOwnLevel()
	r.press("Build")
	built := on[*blueprint](r).level
	r.Tap(input.KeyEsc)
	r.press("Write a file")
	r.wantDialog(file)

	cart, err := Cartridge{}.Open(os.DirFS(folder), file)
	if err != nil {
		t.Fatal(err)
	}
	opened := on[*blueprint](boot(t, cart, vconsole.Options{})).level
	check.Equal(t, "the level that a friend opens", string(opened.Encode()), string(built.Encode()))
	on[*login](boot(t, Cartridge{}, vconsole.Options{Disk: vconsole.FolderDisk(folder)}))
}

func TestAimlessInputLeavesOwnLevelsSound(t *testing.T) {
	keys := []input.Key{
		input.KeyLeft, input.KeyRight, input.KeyUp, input.KeyDown, input.KeySpace, input.KeyReturn, input.KeyTab, input.KeyDelete,
		input.KeyEsc, input.KeyP, input.KeyU, input.KeyT, input.KeyL, input.KeyR, input.Key1, input.Key2, input.KeyF2, input.KeyF4,
	}
	dice := rand.New(rand.NewPCG(8, 8))
	r := atBlueprint(t, yard(), speedPotion, sparePlank)
	r.inside.showFreeplay()
	r.startOwnLevel()
	r.press("Build")
	for range 1000 {
		if _, left := r.inside.scene.(*menu); left {
			r.inside.showFreeplay()
		}
		if dice.IntN(2) == 0 {
			r.Tap(keys[dice.IntN(len(keys))])
		} else {
			r.Click(dice.IntN(320), dice.IntN(200))
		}
	}
	check.Equal(t, "there are own levels", len(r.inside.profile.OwnLevels) > 0, true)
	for _, own := range r.inside.profile.OwnLevels {
		if _, err := level.Parse(own.Name, []byte(own.Data)); err != nil {
			t.Error(err)
		}
	}
}
