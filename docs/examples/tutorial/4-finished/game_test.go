package main

import (
	"image"
	"testing"

	"github.com/vconsole/vconsole/vconsole/golden"
)

func TestRecordings(t *testing.T) { golden.Scripts(t, "testdata", Cartridge{}) }

func TestAMissLosesTheScoreButNotTheBest(t *testing.T) {
	g := newGame(1)
	g.stars = []image.Point{g.owl, {X: 0, Y: 180}}
	for range 20 {
		g.steer(0)
		g.dropStars()
	}
	if g.score != 0 || g.best != 1 {
		t.Errorf("the score is %d and the best %d; want 0 and 1", g.score, g.best)
	}
}
