package rules

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

func arena(t *testing.T, clans []level.Clan, placed ...level.Row) *Run {
	l := sketch(".....@" + strings.Repeat(".", 33) + "F " + strings.Repeat("#", 40))
	for i, clan := range clans {
		l.Rivals = append(l.Rivals, level.Rival{Character: clan.Master(), Mind: level.Master, X: 15 + i, Y: floor})
	}
	return begin(t, l, level.FireSnake, placed...)
}

func TestNoTrapCatchesAMasterTwice(t *testing.T) {
	r := arena(t, []level.Clan{level.Snakes}, one(level.FlyTrap, 13, floor), one(level.FlyTrap, 11, floor))
	r.Step(Controls{Cheat: CheatShield})
	r.until(0, func() bool { return r.wounds() == 1 })
	check.Equal(t, "hint", r.Hint(), "The king cobra will not fall for the fly trap again.")
	r.hold(0, 15*Second)
	left, full := r.Duel()
	check.Equal(t, "lives", [2]int{left, full}, [2]int{2, 3})
	check.Equal(t, "hope", r.Hopeless(), "No trap can catch the king cobra.")
}

// dodge returns keys that keep the player unhurt for the next two seconds, looking only at a copy of the run.
func dodge(r *Run) (plan []Keys) {
	for _, first := range []Keys{0, Left, Right, Jump, Left | Jump, Right | Jump} {
		for _, frames := range []int{10, 20, 40} {
			try := r.Clone()
			try.hold(first, frames)
			try.hold(0, 50-frames)
			if !try.Over() {
				return slices.Repeat([]Keys{first}, frames)
			}
		}
	}
	return []Keys{0}
}

func TestEveryPhaseHurtsAStillPlayerAndCanBeDodged(t *testing.T) {
	for _, clan := range []level.Clan{level.Snakes, level.Snails} {
		for phase := range phases {
			r := arena(t, []level.Clan{clan})
			r.rival().SpareLives -= phase
			still := r.Clone()
			check.Equal(t, fmt.Sprint(clan, phase, " hurts"), still.until(0, still.Over), true)
			for r.rival().Attacks < 3 && !r.Over() && r.Frame() < 30*Second {
				for _, keys := range dodge(r) {
					r.hold(keys, 1)
				}
			}
			check.Equal(t, fmt.Sprint(clan, phase, " attacks dodged: ", r.Outcome()), r.rival().Attacks, 3)
		}
	}
}

func TestThreeKindsOfTrapBeatAMaster(t *testing.T) {
	r := arena(t, []level.Clan{level.Snakes}, one(level.Spike, 13, floor), one(level.SnakeCharmer, 10, floor), one(level.FlyTrap, 7, floor))
	r.Step(Controls{Cheat: CheatShield})
	r.until(0, func() bool { return r.RivalsLeft() == 0 })
	check.Equal(t, "lessons", r.rival().Learned, [2]string{"the snake charmer", "the spike"})
	check.Equal(t, "cause", r.Rivals()[0].Cause, "the fly trap")
}

func TestTwoMastersTakeTurnsAndASavedDuelGoesOn(t *testing.T) {
	r := arena(t, []level.Clan{level.Snakes, level.Snails}, one(level.Spike, 12, floor))
	r.Step(Controls{Cheat: CheatShield})
	r.until(0, func() bool { return r.wounds() == 1 })
	loaded, err := Restore(r.Save())
	if err != nil {
		t.Fatal(err)
	}
	for range 10 * Second {
		r.hold(0, 1)
		loaded.hold(0, 1)
		if r.wizards[1].Winding > 0 && r.wizards[2].Winding > 0 {
			t.Fatalf("both wind up in frame %d", r.Frame())
		}
	}
	check.Equal(t, "the loaded run is the same", same(t, r, loaded), true)
}

func TestAMastersAttackEndsWithHim(t *testing.T) {
	for _, clan := range []level.Clan{level.Snakes, level.Snails} {
		r := arena(t, []level.Clan{clan})
		r.until(0, func() bool { return r.rival().Winding > 0 })
		check.Equal(t, "the attack is told", strings.Contains(r.Hint(), "about to"), true)
		r.rival().SpareLives = 0
		r.world.Put(r.Type("spike"), r.world.Cell(r.body(r.rival())))
		r.hold(0, 3*Second)
		check.Equal(t, "rivals left", r.RivalsLeft(), 0)
		check.Equal(t, "the outcome", r.Outcome().String(), "")
	}
}
