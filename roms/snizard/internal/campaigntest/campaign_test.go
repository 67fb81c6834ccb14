package campaigntest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

func TestStoredLayoutAndScriptWin(t *testing.T) {
	eachAttempt(t, func(t *testing.T, a attempt) {
		if run := a.play(t, a.layout(t)); !won(run) || run.Cheated() {
			t.Errorf("not won: %s", describe(run))
		}
	})
}

func TestAPlacedObjectDecidesARivalsEnd(t *testing.T) {
	eachAttempt(t, func(t *testing.T, a attempt) {
		layout, decided := a.layout(t), 0
		for i, rival := range a.play(t, layout).Rivals() {
			if !rival.Placed {
				continue
			}
			decided++
			if run := a.play(t, without(layout, rival.By)); won(run) || run.Rivals()[i].Frame == rival.Frame {
				t.Errorf("the %s makes no difference to the %s: %s", rival.By, rival.Character, describe(run))
			}
		}
		if decided == 0 {
			t.Error("no placed object ended a rival")
		}
	})
}

func TestRoutesForgiveAnUnsteadyHand(t *testing.T) {
	eachAttempt(t, func(t *testing.T, a attempt) {
		layout := a.layout(t)
		for a.seed = range 10 {
			dice := rand.New(rand.NewPCG(a.seed, 1))
			h := hand{run: a.start(t, layout), lag: func() int { return dice.IntN(slowestLag + 1) }}
			h.follow(a.route())
			if !won(h.run) {
				t.Fatalf("seed %d: not won: %s", a.seed, describe(h.run))
			}
		}
	})
}

// rush holds Right, and lets go of Jump for one frame in every period.
func rush(run *rules.Run, period int) {
	for frame := 0; frame < patience && !run.Over(); frame++ {
		held := rules.Right
		if frame%period != 0 {
			held |= rules.Jump
		}
		run.Step(rules.Controls{Held: held})
	}
}

func TestHoldingRightAndJumpingWinsNothing(t *testing.T) {
	eachAttempt(t, func(t *testing.T, a attempt) {
		for _, placed := range [][]level.Row{nil, a.layout(t)} {
			for _, period := range []int{2, 20, 45} {
				run := a.start(t, placed)
				rush(run, period)
				if won(run) {
					t.Errorf("won with %d rows placed and a jump every %d frames", len(placed), period)
				}
			}
		}
	})
}

func wait(run *rules.Run) {
	for run.Frame() < patience && run.RivalsLeft() > 0 && !run.Over() {
		run.Step(rules.Controls{})
	}
}

func TestRivalsMustBeLured(t *testing.T) {
	eachAttempt(t, func(t *testing.T, a attempt) {
		run := a.start(t, a.layout(t))
		wait(run)
		if run.RivalsLeft() == 0 != a.isLesson() {
			t.Errorf("waiting must beat every rival in a first level, and in no other: %s", describe(run))
		}
	})
}

// A newcomer follows the hint: one trap anywhere on the way, a wait, a walk.
func TestFirstLevelsForgive(t *testing.T) {
	for _, a := range attempts() {
		if !a.isLesson() {
			continue
		}
		l, places := a.level, 0
		from, to := l.Spawn().X, l.Rivals[0].X
		for x := min(from, to); x < max(from, to); x++ {
			for y := range l.Height {
				trap := l.Bank[0].At(x, y, level.Right)
				if l.CanPlace(trap, nil) != nil || y < l.Rivals[0].Y {
					continue
				}
				places++
				run := a.start(t, []level.Row{trap})
				wait(run)
				rush(run, 40)
				if !won(run) {
					t.Errorf("%s with the trap at %d,%d: not won: %s", l.ID, x, y, describe(run))
				}
			}
		}
		if places < 8 {
			t.Errorf("%s has %d places for its trap, want 8 or more", l.ID, places)
		}
	}
}

// Only what the stored layout uses counts, and not what lies idle in the bank.
func TestEachLevelBringsSomethingNew(t *testing.T) {
	for _, c := range level.Campaigns() {
		objects, minds := map[level.Object]bool{}, map[level.Mind]bool{}
		for _, l := range c.Levels {
			known := len(objects) + len(minds)
			for _, row := range (attempt{level: l, character: c.Clans[0].Characters()[0]}).layout(t) {
				objects[row.Object] = true
			}
			for _, rival := range l.Rivals {
				minds[rival.Mind] = true
			}
			if len(objects)+len(minds) == known {
				t.Errorf("%s is won with no new object, against no new mind", l.ID)
			}
		}
	}
}

// An object matters if some stored win cannot be built, or fails, once every such object is gone.
func TestEveryObjectMatters(t *testing.T) {
	notNeeded := []level.Object{level.Spawn, level.Flag, level.Chest}
	for _, o := range level.Objects() {
		matters := func(a attempt) bool {
			layout := a.layout(t)
			if !slices.ContainsFunc(slices.Concat(a.level.Rows, layout), func(r level.Row) bool { return r.Object == o }) {
				return false
			}
			a.level = a.level.Clone()
			a.level.Rows = without(a.level.Rows, o)
			layout = without(layout, o)
			unbuilt := level.NewBlueprint(a.level, nil).Load(level.Layout{Rows: layout})
			return len(unbuilt) > 0 || !won(a.play(t, layout))
		}
		if !slices.Contains(notNeeded, o) && !slices.ContainsFunc(attempts(), matters) {
			t.Errorf("every stored win does without the %s", o)
		}
	}
}

// The stored wins go out of their way for no points, so a real player does at least as well.
func TestWinsUnlockWizardsSteadily(t *testing.T) {
	for _, clan := range []level.Clan{level.Snakes, level.Snails} {
		p := profile.New("Ada")
		var unlocked []int // after each win
		for _, a := range attempts() {
			if a.character.Clan() != clan {
				continue
			}
			p.Finish(a.level.ID, profile.Result{Points: a.play(t, a.layout(t)).Points()})
			locked := slices.DeleteFunc(clan.Characters(), p.Has)
			unlocked = append(unlocked, len(clan.Characters())-len(locked))
		}
		// The fifth win finishes the clan's campaign, which brings its seventh wizard.
		if want := []int{2, 2, 3, 4, 5, 6, 6, 7, 7, 7}; !slices.Equal(unlocked, want) {
			t.Errorf("%s after each win: %v wizards, want %v", clan, unlocked, want)
		}
	}
}
