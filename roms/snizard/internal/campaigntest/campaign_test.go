// Package campaigntest holds every campaign level against the rules.
package campaigntest

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/vconsole/script"
)

var keys = map[input.Key]rules.Keys{
	input.KeyLeft: rules.Left, input.KeyRight: rules.Right, input.KeyUp: rules.Up,
	input.KeyDown: rules.Down, input.KeySpace: rules.Jump, input.KeyX: rules.Act,
}

// An attempt is a level and the character that a new profile brings to it.
type attempt struct {
	level     *level.Level
	character level.Character
}

func eachAttempt(t *testing.T, test func(*testing.T, attempt)) {
	for _, c := range level.Campaigns() {
		for _, l := range c.Levels {
			for _, clan := range c.Clans {
				a := attempt{l, clan.Characters()[0]}
				t.Run(a.name(), func(t *testing.T) { test(t, a) })
			}
		}
	}
}

func (a attempt) name() string {
	return strings.ReplaceAll(a.level.ID, "/", "-") + "-" + string(a.character)
}

func (a attempt) path(extension string) string { return "../../testdata/wins/" + a.name() + extension }

func (a attempt) start(t *testing.T, placed []level.Row) *rules.Run {
	t.Helper()
	run, err := rules.New(rules.Setup{Level: a.level, Placed: placed, Character: a.character, Rank: 1})
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// blueprint returns the stored layout, built from the level's bank alone.
func (a attempt) blueprint(t *testing.T) []level.Row {
	t.Helper()
	data, err := os.ReadFile(a.path(".json"))
	if err != nil {
		t.Fatal(err)
	}
	layout, err := level.ParseLayout(a.path(".json"), data)
	if err != nil {
		t.Fatal(err)
	}
	b := level.NewBlueprint(a.level, nil)
	for _, r := range layout.Rows {
		if err := b.Place(r); err != nil {
			t.Fatalf("%+v: %v", r, err)
		}
	}
	return b.Layout().Rows
}

// play works the stored keys. The script's frame 1 is the run's first step.
func (a attempt) play(t *testing.T, run *rules.Run) {
	t.Helper()
	s, err := script.Load(a.path(".play"))
	if err != nil {
		t.Fatal(err)
	}
	var held rules.Keys
	for frame, events := 1, s.Events; frame <= s.End && !run.Over(); frame++ {
		for ; len(events) > 0 && events[0].Frame == frame; events = events[1:] {
			k, _ := events[0].Action.(script.Key)
			if keys[k.Key] == 0 {
				t.Fatalf("frame %d: %q is not one of the game's keys", frame, events[0].Action)
			}
			held &^= keys[k.Key]
			if k.Down {
				held |= keys[k.Key]
			}
		}
		run.Step(rules.Controls{Held: held})
	}
}

func TestStoredBlueprintAndKeysWin(t *testing.T) {
	eachAttempt(t, func(t *testing.T, a attempt) {
		run := a.start(t, a.blueprint(t))
		a.play(t, run)
		if run.Outcome().Result != rules.Won {
			t.Fatalf("not won at frame %d: %v; rivals %+v", run.Frame(), run.Outcome(), run.Rivals())
		}
		if !slices.ContainsFunc(run.Rivals(), func(r rules.Rival) bool { return r.Placed }) {
			t.Errorf("no placed object ended a rival: %+v", run.Rivals())
		}
	})
}

func TestStoredKeysNeedTheirBlueprint(t *testing.T) {
	eachAttempt(t, func(t *testing.T, a attempt) {
		run := a.start(t, nil)
		a.play(t, run)
		if run.Outcome().Result == rules.Won {
			t.Error("won with nothing placed")
		}
	})
}

func TestHoldingRightAndJumpingWinsNothing(t *testing.T) {
	eachAttempt(t, func(t *testing.T, a attempt) {
		for _, period := range []int{2, 20, 45} {
			run := a.start(t, nil)
			for frame := 0; frame < 20*rules.Second && !run.Over(); frame++ {
				held := rules.Right
				if frame%period != 0 {
					held |= rules.Jump
				}
				run.Step(rules.Controls{Held: held})
			}
			if run.Outcome().Result == rules.Won {
				t.Errorf("won with a jump every %d frames", period)
			}
		}
	})
}

// A newcomer follows the hint: one trap anywhere on the way, a wait, a walk.
func TestFirstLevelsForgive(t *testing.T) {
	for _, c := range level.Campaigns()[:2] {
		l := c.Levels[0]
		a, rival := attempt{l, c.Clans[0].Characters()[0]}, l.Rivals[0]
		places := 0
		for x := l.Spawn().X; x < rival.X; x++ {
			trap := l.Bank[0].At(x, rival.Y, level.Right)
			if l.CanPlace(trap, nil) != nil {
				continue
			}
			places++
			run := a.start(t, []level.Row{trap})
			for frame := 0; frame < 30*rules.Second && !run.Over(); frame++ {
				var held rules.Keys
				if run.RivalsLeft() == 0 {
					held = rules.Right
					if frame%40 < 30 {
						held |= rules.Jump
					}
				}
				run.Step(rules.Controls{Held: held})
			}
			if run.Outcome().Result != rules.Won {
				t.Errorf("%s with the trap at x = %d: not won: %v", l.ID, x, run.Outcome())
			}
		}
		if places < 8 {
			t.Errorf("%s has %d places for its trap, want 8 or more", l.ID, places)
		}
	}
}
