package campaigntest

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

func TestEveryLevel(t *testing.T) {
	for _, a := range attempts(t) {
		t.Run(a.name(), func(t *testing.T) {
			t.Parallel()
			keys := a.storedKeys(t)
			if run := a.play(a.storedLayout(t), keys); !won(run) || run.Cheated() {
				t.Fatalf("the stored layout and script do not win; run retake: %s", describe(run))
			}
			for _, c := range checks {
				if err := c.test(a, keys); err != nil {
					t.Errorf("%s: %v", c.name, err)
				}
			}
		})
	}
}

func TestTheCampaignsFillAnEveningAndLendEveryWizard(t *testing.T) {
	const levels, least = 36, 12 * 60 * rules.Second
	shortest, unlent := map[string]int{}, level.Characters()
	for _, a := range attempts(t) {
		unlent = slices.DeleteFunc(unlent, func(c level.Character) bool { return c == a.level.Lend })
		for _, s := range a.ways() {
			h, err := a.solve(s)
			if err != nil {
				t.Fatal(err)
			}
			shortest[a.level.ID] = min(h.run.Frame(), cmp.Or(shortest[a.level.ID], h.run.Frame()))
		}
	}
	total := 0
	for _, frames := range shortest {
		total += frames
	}
	t.Logf("the shortest wins of %d levels last %d seconds; no level lends %v", len(shortest), total/rules.Second, unlent)
	if len(shortest) < levels || total < least || len(unlent) > 0 {
		t.Errorf("want %d levels of %d seconds or more, and every wizard lent", levels, least/rules.Second)
	}
}

func TestMistakesInStepsNameTheirLine(t *testing.T) {
	file := filepath.Join(t.TempDir(), "x.steps")
	for text, want := range map[string]string{
		"\uFEFFPlace Salt 5 9\r\n\r\nwalk 3, hold right+jump 9 # fine": "",
		"walk 3\nwalk":    `:2: "walk" is no step`,
		"place salt 5":    ":1: write place OBJECT X Y",
		"place fan 5 9":   ":1: the bank has no fan of length 1",
		"wait beaten 2":   ":1: there is no rival 2",
		"hold fly 3":      `:1: "fly" is not left`,
		"solution tricky": `:1: "tricky" is not snakes`,
	} {
		if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		_, err := readSolutions(file, level.Campaigns()[0].Levels[0])
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error %v, want %q", text, err, want)
		}
	}
}

func TestDodgingWinsADuel(t *testing.T) {
	for _, clan := range []level.Clan{level.Snakes, level.Snails} {
		l := &level.Level{Width: 40, Height: 12, Rivals: []level.Rival{{Character: clan.Master(), Mind: level.Master, X: 22, Y: 10}}}
		at := func(o level.Object, x int) level.Row { return level.Row{Object: o, X: x, Y: 10, Length: 1} }
		l.Rows = []level.Row{at(level.Spawn, 6), at(level.Flag, 1), {Object: level.Earth, Y: 11, Length: 40}}
		traps := []level.Row{at(level.Spike, 19), at(level.FlyTrap, 16), at(level.Crossbow, 12)}
		h := attempt{level: l, character: level.FireSnake}.steadyHand(solution{layout: traps})
		dodge(6, 0)(h)
		walk(1)(h)
		if !won(h.run) {
			t.Errorf("against the %s: %s", clan, describe(h.run))
		}
	}
}

// A newcomer follows the hint: one trap anywhere on the way, a wait, a walk.
func TestFirstLevelsForgive(t *testing.T) {
	for _, a := range attempts(t) {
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
				run := a.start([]level.Row{trap})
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
	known, news := map[string]bool{}, map[string]int{}
	for _, a := range attempts(t) {
		campaign, _, _ := strings.Cut(a.level.ID, "/")
		things := []string{"lends " + string(a.level.Lend)}
		for _, row := range a.layout() {
			things = append(things, string(row.Object))
		}
		for _, rival := range a.level.Rivals {
			things = append(things, string(rival.Mind))
			if rival.Rank > 0 {
				things = append(things, "the spell of the "+string(rival.Character))
			}
		}
		count := news[a.level.ID]
		for _, thing := range things {
			if !known[campaign+thing] {
				known[campaign+thing] = true
				count++
			}
		}
		news[a.level.ID] = count
	}
	for id, count := range news {
		if count == 0 {
			t.Errorf("%s is won with no new object or lent wizard, against no new mind or spell", id)
		}
	}
}

// An object matters if some stored win cannot be built, or fails, once every such object is gone.
func TestEveryObjectMatters(t *testing.T) {
	notNeeded := []level.Object{level.Spawn, level.Flag}
	for _, o := range level.Objects() {
		matters := func(a attempt) bool {
			layout := a.layout()
			if !slices.ContainsFunc(slices.Concat(a.level.Rows, layout), func(r level.Row) bool { return r.Object == o }) {
				return false
			}
			a.level = a.level.Clone()
			a.level.Rows = without(a.level.Rows, o)
			layout = without(layout, o)
			unbuilt := level.NewBlueprint(a.level, nil).Load(level.Layout{Rows: layout})
			return len(unbuilt) > 0 || !won(a.play(layout, a.storedKeys(t)))
		}
		if !slices.Contains(notNeeded, o) && !slices.ContainsFunc(attempts(t), matters) {
			t.Errorf("every stored win does without the %s", o)
		}
	}
}

// playThrough plays one stored win of each level on a new profile, in its clan's order of campaigns.
func playThrough(t *testing.T, clan level.Clan) (p *profile.Profile, rewards []profile.Reward) {
	p = profile.New("Ada")
	p.Clan = clan
	all := attempts(t)
	for _, c := range p.Campaigns() {
		for _, l := range c.Levels {
			a := all[slices.IndexFunc(all, func(a attempt) bool { return a.level.ID == l.ID })]
			rewards = append(rewards, p.Finish(l.ID, a.play(a.layout(), a.storedKeys(t)).Report()))
		}
	}
	return p, rewards
}

// The stored wins go out of their way for no points, so a real player does at least as well.
func TestWinsUnlockWizardsSteadily(t *testing.T) {
	const latestFirst, shortestWait, longestWait = 4, 3, 9
	for _, clan := range []level.Clan{level.Snakes, level.Snails} {
		p, rewards := playThrough(t, clan)
		var wins []int // Points bring a wizard with each of these, counted from 1.
		for i, r := range rewards {
			if slices.ContainsFunc(r.Unlocked, func(c level.Character) bool { return c != c.Clan().Master() }) {
				wins = append(wins, i+1)
			}
		}
		t.Logf("%s: %d points in all, and wizards with wins %v", clan, p.Points, wins)
		if locked := slices.DeleteFunc(level.Characters(), p.Has); len(locked) > 0 {
			t.Fatalf("%s: the whole game does not unlock %v", clan, locked)
		}
		if wins[0] > latestFirst || wins[len(wins)-1] <= len(rewards)*2/3 {
			t.Errorf("%s: want the first wizard by win %d, and the last in the last third of %d", clan, latestFirst, len(rewards))
		}
		for i := 1; i < len(wins); i++ {
			if wait := wins[i] - wins[i-1]; wait < shortestWait || wait > longestWait {
				t.Errorf("%s: want a wizard every %d to %d wins", clan, shortestWait, longestWait)
			}
		}
	}
}

// A trap from the store can stand in for a level's idea, so it must be a rare help.
func TestCoinsBuySomeHelpButNotEveryWin(t *testing.T) {
	p, rewards := playThrough(t, level.Snakes)
	t.Logf("%d wins bring %d coins", len(rewards), p.Coins)
	for _, o := range []level.Object{level.Spike, level.Vat, level.FlyTrap, level.Crossbow} {
		if traps := p.Coins / o.Kind().Price; traps < len(rewards)/6 || traps > len(rewards)/3 {
			t.Errorf("they buy %d of the %s; want one for every 3 to 6 levels", traps, o)
		}
	}
}

func TestAMarkOutOfReachIsFound(t *testing.T) {
	a := attempts(t)[0]
	a.level = a.level.Clone()
	a.level.Marks[0].X, a.level.Marks[0].Y = a.level.Spawn().X, 0
	if marksCanBeReached(a, a.storedKeys(t)) == nil {
		t.Error("a mark at the top of the sky counts as reached")
	}
}

// The tower's hatches open only upward, so a player who has passed a guard needs the chute.
func TestTheTowerHasAWayBackDown(t *testing.T) {
	all := attempts(t)
	a := all[slices.IndexFunc(all, func(a attempt) bool { return a.level.ID == "snakes/11" })]
	keys := a.storedKeys(t)
	h := a.steadyHand(solution{})
	h.run = a.play(a.layout(), keys[:len(keys)-3*rules.Second])
	for _, s := range []step{walk(40), land, walk(36), land, weave(19), land, walk(25), hop(28), walk(37), leap(40), land} {
		s(h)
	}
	if row := h.run.World().Cell(h.body())[engine.Y]; row != a.level.Spawn().Y || h.run.Over() {
		t.Errorf("not back on the ground floor: %s", describe(h.run))
	}
}
