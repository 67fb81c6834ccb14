package platformer_test

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"testing"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/engine/load"
	"github.com/vconsole/vconsole/roms/internal/route"
)

// skyboundLastChange returns the height, in tiles, above which the choice of pieces
// stays the same.
func skyboundLastChange(t *testing.T) (height int) {
	text, err := os.ReadFile("games/skybound/game.xml")
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range regexp.MustCompile(`\b(?:from|until)="(\d+)"`).FindAllSubmatch(text, -1) {
		n, err := strconv.Atoi(string(match[1]))
		if err != nil {
			t.Fatal(err)
		}
		height = max(height, n)
	}
	if height == 0 {
		t.Fatal("no piece has a from or an until")
	}
	return height
}

// The climber only steers, and changes keys only three times a second: it neither shoots nor drags.
func TestSkyboundIsClimbable(t *testing.T) {
	g, err := load.Game(os.DirFS("games"), "skybound")
	if err != nil {
		t.Fatal(err)
	}
	top := g.Levels[0].Height + skyboundLastChange(t) + 100
	for seed := range uint64(16) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			r := route.New(g, seed)
			r.Reach(route.Goal{
				Keys: []string{"left|right"}, Stride: 16, Budget: 50_000,
				Until: func(s *engine.Session) bool { return s.World.Height >= top },
				Distance: func(w *engine.World) int {
					// The camera counts most, as it does not fall back after each bounce.
					summit := w.Start - top*engine.Tile
					return (w.Camera[engine.Y] - summit + (w.Player(0).Pos[engine.Y]-summit)/4) / engine.Pixel
				},
			})
			if r.Err() != nil || r.World.Height < top {
				t.Errorf("climbed %d tiles of %d: %v", r.World.Height, top, r.Err())
			}
		})
	}
}
