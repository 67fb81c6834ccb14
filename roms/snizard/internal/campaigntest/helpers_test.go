package campaigntest

import (
	"cmp"
	"encoding/json"
	"os"
	"testing"

	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/vconsole/script"
)

func attempts(t *testing.T) (all []attempt) {
	t.Helper()
	for _, c := range level.Campaigns() {
		for place, l := range c.Levels {
			more, err := attemptsAt("../..", c, l, place)
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, more...)
		}
	}
	return all
}

// storedLayout returns what is stored for the level, once it has been built from the bank alone.
func (a attempt) storedLayout(t *testing.T) []level.Row {
	t.Helper()
	var stored level.Layout
	data, err := os.ReadFile(a.path(".json"))
	if err == nil {
		err = json.Unmarshal(data, &stored)
	}
	if err := cmp.Or(err, a.build(solution{layout: stored.Rows})); err != nil {
		t.Fatal(err)
	}
	return stored.Rows
}

// storedKeys returns what the stored script holds in each frame. Its frame 1 is the run's first step.
func (a attempt) storedKeys(t *testing.T) (keys []rules.Keys) {
	t.Helper()
	s, err := script.Load(a.path(".play"))
	if err != nil {
		t.Fatal(err)
	}
	var held rules.Keys
	for frame, events := 1, s.Events; frame <= s.End; frame++ {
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
		keys = append(keys, held)
	}
	return keys
}
