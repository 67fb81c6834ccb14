package stage

import (
	"image"
	"testing"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// find draws a world, and returns how many pixels of the view have a colour, and the last of them.
func find(w *engine.World, colour gfx.Colour) (count int, last image.Point) {
	s := Stage{Screen: gfx.NewBitmap(320, 200, 4)}
	s.Draw(w)
	for y := hudHeight; y < 200; y++ {
		for x := range 320 {
			if w.Level.Palette[s.Screen.At(x, y)] == colour {
				count, last = count+1, image.Pt(x, y)
			}
		}
	}
	return count, last
}

func TestShakeAndFlashDieAway(t *testing.T) {
	_, w := draw(t, "", ".|....@|#####", 0)
	_, atRest := find(w, dot(1))
	fade := engine.Fade{Frames: 4, FramesLeft: 4}
	w.Shake = engine.Shake{Fade: fade, Pixels: 3}
	_, shaken := find(w, dot(1))
	check.Equal(t, "the jolt", shaken.Sub(atRest), image.Pt(0, 3))

	w.Flash = engine.Flash{Fade: fade, Colour: dot(7) + 1}
	for _, quarters := range []int{4, 3, 2, 1, 0} {
		count, _ := find(w, dot(7))
		check.Equal(t, "pixels of the flash", count, 320*(200-hudHeight)*quarters/4)
		w.Step(engine.Input{})
	}
	_, after := find(w, dot(1))
	check.Equal(t, "the place afterwards", after, atRest)
}

func TestAnimsForFourWaysAndWalls(t *testing.T) {
	_, w := draw(t, "", "@", 0)
	kind := &engine.Type{}
	for _, name := range []string{"idle", "walk", "up", "down", "walk-up", "walk-down", "cling"} {
		kind.Anims = append(kind.Anims, &engine.Anim{Name: name})
	}
	for want, e := range map[string]engine.Entity{
		"idle": {}, "walk": {Vel: engine.Vec{1, 1}}, "up": {FacingY: -1}, "down": {FacingY: 1}, "cling": {Clinging: true},
		"walk-up": {FacingY: -1, Vel: engine.Vec{1, -1}}, "walk-down": {FacingY: 1, Vel: engine.Vec{0, 1}},
	} {
		check.Equal(t, "anim", w.AnimOf(kind, &e).Name, want)
	}
}
