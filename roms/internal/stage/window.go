package stage

import (
	"image"

	"github.com/vconsole/vconsole/roms/internal/engine"
)

// DrawWindow draws a part of a world, wherever its camera is, with no backdrop and no
// text. corner is the pixel of the level that shows at the window's top left.
func (s *Stage) DrawWindow(w *engine.World, window image.Rectangle, corner image.Point) {
	s.world, s.origin, s.view = w, window.Min.Sub(corner), s.Screen.Clip(window)
	s.view.Clear(skyInk)
	s.drawLayers()
}
