package stage

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// jolts are the ways in which a shake moves the picture, frame by frame.
var jolts = [...]image.Point{{0, 1}, {1, -1}, {-1, 1}, {0, -1}, {1, 1}, {-1, -1}}

// jolt returns how far a shake moves the level in this frame.
func jolt(w *engine.World) image.Point {
	pixels := w.Shake.Of(w.Shake.Pixels)
	if pixels == 0 {
		return image.Point{}
	}
	return jolts[(w.Frame+w.Shake.Frames-w.Shake.FramesLeft)/2%len(jolts)].Mul(pixels)
}

// drawFlash covers the view with the level's nearest colour, and thins out as the flash fades.
func (s *Stage) drawFlash() {
	const opaque = 16
	flash, palette := s.world.Flash, s.world.Mood().Palette
	if flash.Of(opaque) == 0 {
		return
	}
	nearest := 1
	for ink := 2; ink < len(palette); ink++ {
		if distance(palette[ink], flash.Colour) < distance(palette[nearest], flash.Colour) {
			nearest = ink
		}
	}
	s.view.Shade(s.Screen.Bounds(), gfx.Ink(nearest), flash.Of(opaque))
}

func distance(a, b gfx.Colour) (sum int) {
	for shift := 0; shift < 12; shift += 4 {
		sum += fixed.Abs(int(a>>shift&7) - int(b>>shift&7))
	}
	return sum
}
