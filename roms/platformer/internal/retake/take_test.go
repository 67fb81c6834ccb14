package retake

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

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
	t    *testing.T
	name string
}

// start skips the test unless scripts are to be written.
func start(t *testing.T, name string) take {
	t.Helper()
	if os.Getenv("VCONSOLE_RETAKE") != "1" {
		t.Skip("VCONSOLE_RETAKE=1 writes the scripts again")
	}
	t.Parallel()
	g, err := engine.Load(os.DirFS(gamesFolder), name)
	if err != nil {
		t.Fatal(err)
	}
	return take{route.New(g, 1), t, name}
}

// fork returns a take that goes on from here by itself.
func (k take) fork() take { return take{k.Clone(), k.t, k.name} }

// win reaches each goal in turn, and waits for the next level.
func (k take) win(goals []route.Goal, tune func(*route.Goal)) {
	k.t.Helper()
	for i, goal := range goals {
		tune(&goal)
		k.Reach(goal)
		if k.Err() != nil {
			k.t.Fatalf("goal %d: %v", i+1, k.Err())
		}
	}
	k.Next()
}

// finish fails unless the game has been won.
func (k take) finish() {
	k.t.Helper()
	k.Wait(10)
	if k.Err() != nil {
		k.t.Fatal(k.Err())
	}
	if k.Phase != engine.Finished {
		k.t.Fatalf("the game goes on at level %q; add the way through it", k.World.Level.Name)
	}
}

func (k take) writeScript(file string) { k.write(testdataFolder, file, k.Frame()) }

func (k take) writeClip(frames int) { k.write(gamesFolder, "clip.play", frames) }

func (k take) write(folder, file string, frames int) {
	text := k.Clip("platformer:"+k.name, frames)
	if err := os.WriteFile(filepath.Join(folder, k.name, file), []byte(text), 0o644); err != nil {
		k.t.Fatal(err)
	}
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
