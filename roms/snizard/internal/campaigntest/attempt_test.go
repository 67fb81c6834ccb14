// Package campaigntest holds every campaign level against the rules.
package campaigntest

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/vconsole/script"
)

var keyboard = map[input.Key]rules.Keys{
	input.KeyLeft: rules.Left, input.KeyRight: rules.Right, input.KeyUp: rules.Up,
	input.KeyDown: rules.Down, input.KeySpace: rules.Jump, input.KeyX: rules.Act,
}

// An attempt is a level and the character that a new profile brings to it.
type attempt struct {
	level     *level.Level
	character level.Character
	seed      uint64
}

func attempts() (all []attempt) {
	for _, c := range level.Campaigns() {
		for _, l := range c.Levels {
			for _, clan := range c.Clans {
				all = append(all, attempt{level: l, character: clan.Characters()[0]})
			}
		}
	}
	return all
}

func eachAttempt(t *testing.T, test func(*testing.T, attempt)) {
	for _, a := range attempts() {
		t.Run(a.name(), func(t *testing.T) {
			t.Parallel()
			test(t, a)
		})
	}
}

func (a attempt) name() string {
	return strings.ReplaceAll(a.level.ID, "/", "-") + "-" + string(a.character)
}

func (a attempt) path(extension string) string { return "../../testdata/wins/" + a.name() + extension }

// isLesson reports whether the level is the first of a clan's own campaign.
func (a attempt) isLesson() bool { return a.level.ID == "snakes/1" || a.level.ID == "snails/1" }

func (a attempt) start(t *testing.T, placed []level.Row) *rules.Run {
	t.Helper()
	run, err := rules.New(rules.Setup{Level: a.level, Placed: placed, Character: a.character, Rank: 1, Seed: a.seed})
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// layout returns what is stored for the level, once it has been built from the bank alone.
func (a attempt) layout(t *testing.T) []level.Row {
	t.Helper()
	data, err := os.ReadFile(a.path(".json"))
	if err != nil {
		t.Fatal(err)
	}
	stored, err := level.ParseLayout(a.path(".json"), data)
	if err != nil {
		t.Fatal(err)
	}
	b := level.NewBlueprint(a.level, nil)
	for _, r := range stored.Rows {
		if err := b.Place(r); err != nil {
			t.Fatalf("%+v: %v", r, err)
		}
	}
	return b.Layout().Rows
}

// play works the stored script, whose frame 1 is the run's first step.
func (a attempt) play(t *testing.T, placed []level.Row) *rules.Run {
	t.Helper()
	s, err := script.Load(a.path(".play"))
	if err != nil {
		t.Fatal(err)
	}
	run := a.start(t, placed)
	var held rules.Keys
	for frame, events := 1, s.Events; frame <= s.End && !run.Over(); frame++ {
		for ; len(events) > 0 && events[0].Frame == frame; events = events[1:] {
			k, _ := events[0].Action.(script.Key)
			if keyboard[k.Key] == 0 {
				t.Fatalf("frame %d: %q is not one of the game's keys", frame, events[0].Action)
			}
			held &^= keyboard[k.Key]
			if k.Down {
				held |= keyboard[k.Key]
			}
		}
		run.Step(rules.Controls{Held: held})
	}
	return run
}

func won(run *rules.Run) bool { return run.Outcome().Result == rules.Won }

func describe(run *rules.Run) string {
	return fmt.Sprintf("frame %d, %q, rivals %+v", run.Frame(), run.Outcome(), run.Rivals())
}

func without(rows []level.Row, o level.Object) []level.Row {
	return slices.DeleteFunc(slices.Clone(rows), func(r level.Row) bool { return r.Object == o })
}

// TestRetakeWins writes each level's route down as its stored script.
func TestRetakeWins(t *testing.T) {
	if os.Getenv("VCONSOLE_RETAKE") != "1" {
		t.Skip("set VCONSOLE_RETAKE=1 to rewrite the scripts in testdata/wins")
	}
	eachAttempt(t, func(t *testing.T, a attempt) {
		h := hand{run: a.start(t, a.layout(t)), lag: func() int { return slowestLag / 2 }}
		if h.follow(a.route()); !won(h.run) {
			t.Fatalf("the route does not win: %s", describe(h.run))
		}
		if err := os.WriteFile(a.path(".play"), encodeScript(a.level.Title, h.played), 0o644); err != nil {
			t.Fatal(err)
		}
	})
}

func encodeScript(title string, frames []rules.Keys) []byte {
	text := fmt.Appendf(nil, "# %s. Frame 1 is the first frame of play.\nversion 1\n\n", title)
	var held rules.Keys
	for i, now := range frames {
		for _, key := range slices.Sorted(maps.Keys(keyboard)) {
			switch {
			case now&^held&keyboard[key] != 0:
				text = fmt.Appendf(text, "%d down %v\n", i+1, key)
			case held&^now&keyboard[key] != 0:
				text = fmt.Appendf(text, "%d up %v\n", i+1, key)
			}
		}
		held = now
	}
	return fmt.Appendf(text, "%d end\n", len(frames))
}
