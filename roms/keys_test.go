// Package roms_test holds the built-in games to what they have in common.
package roms_test

import (
	"bytes"
	"fmt"
	"os"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/academia"
	"github.com/vconsole/vconsole/roms/platformer"
	"github.com/vconsole/vconsole/roms/snizard"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

type game struct {
	cartridge cartridge.Cartridge
	restarted string // This holds just after a restart.
	jumps     bool
}

func builtInGames(t *testing.T) map[string]game {
	yard, err := snizard.Cartridge{}.Open(os.DirFS("snizard/testdata"), "yard.json")
	check.Must(t, err)
	games := map[string]game{
		"academia": {academia.Cartridge{}, "score = 0", false},
		"snizard":  {yard, `scene = "play"`, true},
	}
	for _, name := range platformer.New(nil).Entries() {
		games[name] = game{platformer.New(nil).Entry(name), `scene = "dying"`, true}
	}
	return games
}

func sceneOf(r golden.Rig) string {
	scene, _ := r.Value("scene")
	return fmt.Sprint(scene)
}

// start presses one key until the game is in play.
func (g game) start(t *testing.T, key input.Key) golden.Rig {
	t.Helper()
	r := golden.Boot(t, g.cartridge, vconsole.Options{Seed: 1, SampleRate: 8000})
	for r.Run(25); sceneOf(r) != `"play"`; r.Run(25) {
		switch {
		case r.Frame() > 1000:
			t.Fatalf("%v does not get past the scene %s", key, sceneOf(r))
		case sceneOf(r) == `"blueprint"`:
			r.Tap(input.KeyP) // There the others pick pieces up and put them down.
		default:
			r.Tap(key)
		}
	}
	r.Run(50)
	return r
}

func TestAnActHasTheSameKeyInEveryGame(t *testing.T) {
	for name, g := range builtInGames(t) {
		t.Run(name, func(t *testing.T) {
			r := g.start(t, input.KeyReturn)
			r.Hold(input.KeyUp, 5)
			r.Tap(input.KeyEsc)
			r.ExpectValue(`scene = "pause"`)
			r.Tap(input.KeyEsc)
			r.ExpectValue(`scene = "play"`)
			r.Tap(input.KeyEsc, input.KeyR)
			r.ExpectValue(`scene != "pause"`)
			r.ExpectValue(g.restarted)

			after := func(key input.Key) []byte {
				r := g.start(t, input.KeySpace)
				r.Hold(key, 6)
				return r.Picture().Pix
			}
			if space := after(input.KeySpace); g.jumps {
				check.Equal(t, "Space and Up do the same", bytes.Equal(space, after(input.KeyUp)), true)
				check.Equal(t, "Space does nothing", bytes.Equal(space, after(input.KeyLeftShift)), false)
			}
		})
	}
}
