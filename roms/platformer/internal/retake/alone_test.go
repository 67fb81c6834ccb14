package main

import (
	"os"
	"slices"
	"testing"

	"github.com/vconsole/vconsole/internal/playfile"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// One joystick steers Ember and Brook in turn. So each level has a win that never moves both
// at once, and that leaves time to swap.
func TestEmberAndBrookCanBeWonInTurns(t *testing.T) {
	const swapFrames = engine.Second / 2
	g, err := openGame("../..", "ember-and-brook")
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range g.Levels {
		file := g.path(level.Name + "-alone.keys")
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		script, err := playfile.Parse(file, string(text))
		if err != nil {
			t.Fatal(err)
		}
		port, held, lastFrame := 1, 0, -swapFrames
		for _, event := range script.Events {
			key, isKey := event.Action.(playfile.Key)
			if !isKey {
				continue
			}
			control := g.Keys[slices.IndexFunc(g.Keys, func(k engine.Key) bool { return slices.Contains(k.Keys, key.Key) })]
			if control.Port != port && (held > 0 || event.Frame-lastFrame < swapFrames) {
				t.Errorf("%s:%d: there is no time to swap before %s", file, event.Line, control.Name)
			}
			port, lastFrame = control.Port, event.Frame
			if key.Down {
				held++
			} else {
				held--
			}
		}
	}
}
