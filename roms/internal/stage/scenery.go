package stage

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

var tileSize = image.Pt(engine.TilePixels, engine.TilePixels)

func (s *Stage) drawBackdrops() {
	w := s.world
	if skin := w.Level.Skin; skin != nil {
		skin.DrawBackdrop(s.view, w, s.origin)
		return
	}
	for _, b := range w.Level.Backdrop {
		shift := engine.Vec{w.Camera[engine.X] * b.Speed[engine.X] / engine.Pixel, w.Risen() * b.Speed[engine.Y] / engine.Pixel}.Pixels()
		corner := image.Pt(-shift.X, engine.ViewTop+b.Y+shift.Y)
		s.view.DrawTiles(corner, b.Sprite.Size(), func(_, row int) *gfx.Sprite {
			if row < 0 && !b.RepeatsUp || row > 0 && !b.RepeatsDown {
				return nil
			}
			return b.Sprite
		})
	}
}

func (s *Stage) drawBackRows() {
	if s.world.Level.Skin != nil {
		return
	}
	s.view.DrawTiles(s.origin, tileSize, func(column, row int) *gfx.Sprite {
		cell := engine.Vec{column, row}
		return s.tilePicture(s.world.TileAt(cell, true), cell, true)
	})
}

// drawTiles leaves those of the front layer for later.
func (s *Stage) drawTiles() {
	s.front = s.front[:0]
	s.view.DrawTiles(s.origin, tileSize, func(column, row int) *gfx.Sprite {
		cell := engine.Vec{column, row}
		tile := s.world.TileAt(cell, false)
		picture := s.tilePicture(tile, cell, false)
		if picture != nil && tile.Layer == engine.Front {
			s.front = append(s.front, placedSprite{picture, s.origin.Add(image.Pt(column, row).Mul(engine.TilePixels))})
			return nil
		}
		return picture
	})
}

func (s *Stage) tilePicture(tile *engine.Type, cell engine.Vec, back bool) *gfx.Sprite {
	if tile == nil {
		return nil
	}
	if skin := s.world.Level.Skin; skin != nil && s.world.Level.Holds(cell) {
		if picture := skin.Tile(s.world, cell); picture != nil {
			return picture
		}
	}
	anim := s.world.AnimOf(tile, nil)
	if anim == nil {
		return s.unpaintedPicture(tile, cell)
	}
	frame := s.world.Frame / anim.Speed
	switch {
	case tile.Joins != nil:
		frame = s.joinedSides(tile, cell, back)
		if inner := tile.Anim("inner"); frame == joinedAllRound && inner != nil {
			anim, frame = inner, scatter(cell)
		}
	case tile.Varies:
		frame = scatter(cell)
	case anim.Timeline != nil:
		frame = anim.FrameAt(s.world.Frame)
	}
	return anim.Frames[frame%len(anim.Frames)][0]
}

// scatter gives each cell a number that looks like chance.
func scatter(cell engine.Vec) int {
	n := uint32(cell[engine.X])*0x9E3779B1 ^ uint32(cell[engine.Y])*0x85EBCA77
	return int((n ^ n>>15) * 0x2C1B3C6D >> 16)
}
