package scenery

import (
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// A terrain has the pictures of one world's earth and rune stones, which seldom change.
type terrain struct {
	of             *engine.World
	earth, stone   *engine.Type
	earths, stones int           // It is out of date when the world has more or fewer.
	tiles          []*gfx.Sprite // They go row by row. A cell with neither has nil.
	tufts          []tuft
}

// A tuft is a small plant or an oddment that stands on the earth.
type tuft struct {
	picture *gfx.Sprite
	at      image.Point
}

// Tile returns the picture of earth or a rune stone. Every other object looks the same in all worlds.
func (v *view) Tile(w *engine.World, cell engine.Vec) *gfx.Sprite {
	return v.terrainOf(w).tiles[cell[engine.Y]*w.Level.Width+cell[engine.X]]
}

func (v *view) terrainOf(w *engine.World) *terrain {
	if t := v.terrain; t == nil || t.of != w || t.earths != w.Alive[t.earth.ID] || t.stones != w.Alive[t.stone.ID] {
		v.terrain = v.survey(w)
	}
	return v.terrain
}

func (v *view) survey(w *engine.World) *terrain {
	const findOdds, tuftOdds = 7, 3
	t := &terrain{of: w, earth: w.Game.Type("earth"), stone: w.Game.Type("rune-stone"), tiles: make([]*gfx.Sprite, w.Level.Width*w.Level.Height)}
	t.earths, t.stones = w.Alive[t.earth.ID], w.Alive[t.stone.ID]
	ground := v.world.ground()
	for i := range t.tiles {
		x, y := i%w.Level.Width, i/w.Level.Width
		cell, luck := engine.Vec{x, y}, scatter(x+v.scramble, y)
		switch w.TileAt(cell, false) {
		case t.stone:
			t.tiles[i] = runeStones().tile(shapeAt(w, cell, t.stone), cell)
		case t.earth:
			s := shapeAt(w, cell, t.earth, t.stone)
			if s == buried && luck%findOdds == 0 {
				s |= holdsFind
			}
			t.tiles[i] = ground.tile(s, cell)
			if n := luck % (tuftOdds * len(ground.tufts)); n < len(ground.tufts) && s&neighbour(0, -1) == 0 {
				t.tufts = append(t.tufts, tuft{ground.tufts[n], image.Pt(x, y-1).Mul(tile)})
			}
		}
	}
	return t
}

// shapeAt takes the level's outermost tiles to go on for ever.
func shapeAt(w *engine.World, cell engine.Vec, joins ...*engine.Type) (s shape) {
	for dy := -1; dy <= 1; dy++ {
		y := max(0, min(cell[engine.Y]+dy, w.Level.Height-1))
		for dx := -1; dx <= 1; dx++ {
			x := max(0, min(cell[engine.X]+dx, w.Level.Width-1))
			if slices.Contains(joins, w.TileAt(engine.Vec{x, y}, false)) {
				s |= neighbour(dx, dy)
			}
		}
	}
	return s &^ holdsFind
}
