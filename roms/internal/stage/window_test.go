package stage

import (
	"image"
	"testing"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

func TestAWindowShowsPartOfTheLevelAndNothingOutsideIt(t *testing.T) {
	at, w := draw(t, "", ".|.|..@|.###", 0)
	const untouched gfx.Ink = 15
	s, window, corner := Stage{Screen: gfx.NewBitmap(320, 200, 4)}, image.Rect(100, 50, 140, 90), image.Pt(10, 20)
	s.Screen.Clear(untouched)
	s.DrawWindow(w, window, corner)
	for y := range 200 {
		for x := range 320 {
			pixel, ink := image.Pt(x, y), s.Screen.At(x, y)
			switch source := pixel.Sub(window.Min).Add(corner); {
			case !pixel.In(window) && ink != untouched:
				t.Fatalf("the pixel at %v, outside the window, was drawn on", pixel)
			case pixel.In(window) && w.Level.Palette[ink] != at(source.X, source.Y):
				t.Fatalf("the pixel at %v is not the level's at %v", pixel, source)
			}
		}
	}
}
