package campaigntest

import (
	"slices"
	"testing"

	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/vconsole/script"
)

func (a attempt) start(t *testing.T, placed []level.Row) *rules.Run {
	t.Helper()
	run, err := a.newRun(placed)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func (a attempt) layout(t *testing.T) []level.Row {
	t.Helper()
	rows, err := a.buildLayout()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func eachAttempt(t *testing.T, test func(*testing.T, attempt)) {
	for _, a := range attempts() {
		t.Run(a.name(), func(t *testing.T) {
			t.Parallel()
			test(t, a)
		})
	}
}

// isLesson reports whether the level is the first of a clan's own campaign.
func (a attempt) isLesson() bool { return a.level.ID == "snakes/1" || a.level.ID == "snails/1" }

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

func without(rows []level.Row, o level.Object) []level.Row {
	return slices.DeleteFunc(slices.Clone(rows), func(r level.Row) bool { return r.Object == o })
}
