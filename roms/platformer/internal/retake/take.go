package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/route"
)

const (
	gamesFolder    = "../../games"
	testdataFolder = "../../testdata"
)

// A take is one play of a game, from its cover on.
type take struct {
	*route.Recorder
	name string
}

// fork returns a take that goes on from here by itself.
func (k take) fork() take { return take{k.Clone(), k.name} }

// win goes through some levels, each by way of its goals.
func (k take) win(adjust func(*route.Goal), levels ...[]route.Goal) error {
	for _, goals := range levels {
		for i, goal := range goals {
			adjust(&goal)
			k.Reach(goal)
			if err := k.Err(); err != nil {
				return fmt.Errorf("goal %d: %w", i+1, err)
			}
		}
		k.Next()
	}
	return nil
}

// finish fails unless the game has been won.
func (k take) finish() error {
	k.Wait(10)
	if k.Err() == nil && k.Phase != engine.Finished {
		return fmt.Errorf("the game goes on at level %q; add the way through it", k.World.Level.Name)
	}
	return k.Err()
}

func (k take) writeScript(file string) error {
	return k.write(testdataFolder, file, k.Script(k.cartridge()))
}

func (k take) writeClip(frames int) error {
	return k.write(gamesFolder, "clip.play", k.Clip(k.cartridge(), frames))
}

func (k take) cartridge() string { return "platformer:" + k.name }

func (k take) write(folder, file, text string) error {
	return os.WriteFile(filepath.Join(folder, k.name, file), []byte("# Not a test: it expects nothing.\n"+text), 0o644)
}

// exit is the goal of clearing the level at a tile.
func exit(x, y int) route.Goal { return route.Goal{X: x, Y: y, Until: route.Cleared} }

func hurt(w *engine.World) bool { return w.Player(0) != nil && w.Player(0).Immune > 0 }

// find returns the first entity of any of the named types, or nil.
func find(w *engine.World, names ...string) *engine.Entity {
	for i := range w.Entities {
		if e := &w.Entities[i]; slices.Contains(names, w.TypeOf(e).Name) {
			return e
		}
	}
	return nil
}
