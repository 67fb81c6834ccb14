package main

import (
	"testing"

	"github.com/vconsole/vconsole/vconsole/golden"
)

// TestRecordings plays the scripts in testdata, and compares the frames, sounds and values that
// they expect. After a change that you meant, run it with VCONSOLE_UPDATE=1.
func TestRecordings(t *testing.T) { golden.Scripts(t, "testdata", Cartridge{}) }

func TestAStarScoresAndAStormEndsTheFlight(t *testing.T) {
	g := newGame(1)
	g.things = []thing{{star, g.owl.middle}}
	if effect := g.update(true); effect != "star" || g.score != 1 {
		t.Errorf("at a star, the effect is %q and the score %d", effect, g.score)
	}
	g.things = []thing{{storm, g.owl.middle}}
	if effect := g.update(false); effect != "crash" {
		t.Errorf("in a storm, the effect is %q", effect)
	}
	if g.update(true) == "flap" {
		t.Error("a hurt owl can flap")
	}
}
