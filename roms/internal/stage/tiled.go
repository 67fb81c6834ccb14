package stage

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/tilemap"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// drawScenery draws those layers of a level's Tiled map that lie at a depth.
func (s *Stage) drawScenery(depth engine.Depth) {
	w, scenery := s.world, s.world.Level.Scenery
	if scenery == nil {
		return
	}
	view := gfx.Box(0, engine.ViewTop, engine.ViewWidth, engine.ViewHeight)
	camera := tilemap.Camera{View: view, Corner: view.Min.Sub(s.origin).Add(scenery.Corner)}
	for _, l := range scenery.Layers[depth] {
		if l.Tiles == nil {
			l.Draw(s.view, camera, w.Frame)
			continue
		}
		l.DrawWhere(s.view, camera, w.Frame, func(inLayer image.Point) bool {
			cell := l.Shift.Add(engine.Vec{inLayer.X, inLayer.Y})
			painted := l.Tiles.At(cell)
			return painted == 0 || w.TileAt(cell, false) == w.Game.Types[painted]
		})
	}
}

// unpaintedPicture returns that of a tile with no anim, in a cell where the map does not have it.
func (s *Stage) unpaintedPicture(tile *engine.Type, cell engine.Vec) *gfx.Sprite {
	scenery := s.world.Level.Scenery
	if scenery == nil || scenery.Looks[tile.ID] == nil || scenery.Grid.At(cell) == tile.ID {
		return nil
	}
	return scenery.Looks[tile.ID].SpriteAt(s.world.Frame)
}
