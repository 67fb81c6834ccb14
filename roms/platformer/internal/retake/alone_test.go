package main

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/engine/load"
)

// One joystick steers Ember and Brook in turn, so no level may need both to move at once.
func TestEmberAndBrookCanBeWonInTurns(t *testing.T) {
	const (
		patience   = 3 * 60 * engine.Second
		swapFrames = engine.Second / 2 // with no control held
	)
	g, err := load.Game(os.DirFS("../../games"), "ember-and-brook")
	if err != nil {
		t.Fatal(err)
	}
	for level, plans := range emberAndBrookLevels {
		t.Run(fmt.Sprint("level ", level+1), func(t *testing.T) {
			steered := &hero{name: "ember", plan: plans.ember}
			steered.partner = &hero{name: "brook", plan: plans.brook, partner: steered}
			s := engine.NewSession(g, 0)
			s.Begin(level)
			s.Phase = engine.Playing
			var in engine.Input
			var last engine.Vec
			for idle := 0; s.Phase == engine.Playing && s.Age < patience; s.Step(in) {
				keys := steered.keys(s.World)
				e := find(s.World, steered.name)
				idle++
				if keys != nil && e.Pos != last {
					idle = 0
				}
				last = e.Pos
				if other := steered.partner; other.keys(s.World) != nil {
					other.framesInMove-- // Its move waits for the joystick.
					if idle >= swapFrames {
						steered, idle = other, 0
					}
				}
				in = holding(g, in, keys)
			}
			if s.Phase != engine.Cleared {
				for _, h := range []*hero{steered, steered.partner} {
					t.Errorf("phase %d: %s had made %d moves of %d", s.Phase, h.name, h.movesMade, len(h.plan))
				}
			}
		})
	}
}

// holding returns the input that follows another when some controls are held.
func holding(g *engine.Game, before engine.Input, controls []string) (in engine.Input) {
	for i, key := range g.Keys {
		if slices.Contains(controls, key.Name) {
			in.Held |= 1 << i
		}
	}
	in.Pressed = in.Held &^ before.Held
	return in
}
