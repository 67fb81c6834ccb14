package shell

import (
	"testing"

	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

func TestEveryWorldHasATuneOfHalfAMinute(t *testing.T) {
	names := []string{"title", "duel", "ending"}
	for _, world := range level.Worlds() {
		names = append(names, string(world))
	}
	for _, name := range names {
		if tune := Score().Tune(name); tune == nil || tune.Seconds() < 30 {
			t.Errorf("the tune %q is missing, or is under 30 seconds", name)
		}
	}
}

func TestTheScoreSoundsAsItIsWritten(t *testing.T) {
	for _, warning := range Score().Warnings {
		t.Error(warning)
	}
}
