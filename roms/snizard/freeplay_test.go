package snizard

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// The buttons of the freeplay screen.
const (
	freeplayNew = iota
	freeplayPlay
	freeplayChange
	freeplayDelete
)

func (r *rig) pressInFreeplay(button int) { r.Click(250, 36+21*button) }
func (r *rig) saveRound()                 { r.Click(260, 174) }

func atFreeplay(t *testing.T) *rig {
	r := atBlueprint(t, yard())
	r.inside.showFreeplay()
	return r
}

func TestAnOwnLevelGrowsRoundByRound(t *testing.T) {
	r := atFreeplay(t)
	r.Tap(input.KeyReturn)
	second := on[*round](r).seats[1]
	r.clickIn(second.who.Rect)
	r.clickIn(second.mind.Rect)
	r.saveRound()
	rivals := on[*blueprint](r).level.Rivals
	if len(rivals) != 2 || rivals[1].Character != level.FireSnail || rivals[1].Mind != level.Pathfinder {
		t.Errorf("rivals = %v, want a second, the fire snail as a pathfinder", rivals)
	}

	bridge := level.Row{Object: level.Plank, X: 17, Y: 11, Length: 3}
	r.dragPiece(0, bridge.X, bridge.Y)
	r.Tap(input.KeyP, input.KeyF4)
	r.Run(lingerFrames)
	r.Tap(input.KeyReturn)
	r.saveRound()
	r.wantPlaced("in the next round")

	r.Tap(input.KeyEsc)
	check.Equal(t, "own levels", len(r.inside.profile.OwnLevels), 1)
	r.pressInFreeplay(freeplayPlay)
	l := on[*blueprint](r).level
	check.Equal(t, "the bridge is part of the level", slices.Contains(l.Rows, bridge), true)
	check.Equal(t, "the rivals stay", slices.Equal(l.Rivals, rivals), true)
	check.Equal(t, "the new bank", len(l.Bank), level.MaxBank)
}

func TestChangingTheRivalsKeepsTheLayout(t *testing.T) {
	r := atFreeplay(t)
	r.pressInFreeplay(freeplayNew)
	r.saveRound()
	r.dragPiece(0, 17, 11)
	r.Tap(input.KeyEsc)
	r.pressInFreeplay(freeplayChange)
	r.clickIn(on[*round](r).seats[0].mind.Rect)
	r.saveRound()
	r.wantPlaced("against a pathfinder", level.Row{Object: level.Plank, X: 17, Y: 11, Length: 3})
}

func TestTheBankOfARoundIsChosen(t *testing.T) {
	r := atFreeplay(t)
	r.pressInFreeplay(freeplayNew)
	round := on[*round](r)
	r.Click(50, 60)
	check.Equal(t, "pieces in a full bank", len(round.level.Bank), level.MaxBank)
	r.Click(150, 60)
	check.Equal(t, "pieces with one taken out", len(round.level.Bank), level.MaxBank-1)
	r.Click(50, 60)
	check.Equal(t, "the piece added", round.level.Bank[level.MaxBank-1], round.stock[0])
}

func TestOwnLevelsKeepTheirNamesApart(t *testing.T) {
	r := atFreeplay(t)
	r.pressInFreeplay(freeplayNew)
	r.saveRound()
	r.Tap(input.KeyEsc)
	r.pressInFreeplay(freeplayNew)
	r.Click(190, 30)
	r.Tap(input.KeyBackspace, input.Key1)
	r.saveRound()
	check.Equal(t, "the notice", r.inside.notice.text, "Another of your levels has that name.")

	r.Tap(input.KeyEsc)
	r.pressInFreeplay(freeplayDelete)
	check.Equal(t, "levels after one Delete", len(r.inside.profile.OwnLevels), 1)
	r.pressInFreeplay(freeplayDelete)
	check.Equal(t, "levels after two", len(r.inside.profile.OwnLevels), 0)
}

func TestAimlessInputLeavesOwnLevelsSound(t *testing.T) {
	keys := []input.Key{
		input.KeyLeft, input.KeyRight, input.KeyUp, input.KeyDown, input.KeySpace, input.KeyReturn, input.KeyTab, input.KeyDelete,
		input.KeyEsc, input.KeyP, input.KeyU, input.KeyT, input.KeyL, input.KeyR, input.Key1, input.Key2, input.KeyF2, input.KeyF4,
	}
	dice := rand.New(rand.NewPCG(8, 8))
	r := atBlueprint(t, yard(), speedPotion, sparePlank)
	r.inside.showFreeplay()
	r.Tap(input.KeyReturn, input.KeyReturn)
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
