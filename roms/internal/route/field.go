package route

import (
	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// A field has the number of steps from each cell to a goal, around solid tiles.
type field map[engine.Vec]int

var fourWays = [...]engine.Vec{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

// newField covers the cells around the player and the goal. It is nil if tiles wall the player off.
func newField(w *engine.World, p *engine.Entity, goal engine.Vec) field {
	const margin = 20
	start := w.Cell(p)
	isOpen := func(cell engine.Vec) bool {
		for axis, at := range cell {
			if at < min(start[axis], goal[axis])-margin || at > max(start[axis], goal[axis])+margin {
				return false
			}
		}
		tile := w.TileAt(cell, false)
		return w.Level.Holds(cell) && (tile == nil || tile.IsSlope() || w.Game.Relation(tile.ID, p.Type).Blocks != engine.AnySide)
	}
	f := field{goal: 0}
	for queue := []engine.Vec{goal}; len(queue) > 0; queue = queue[1:] {
		for _, way := range fourWays {
			next := queue[0].Add(way)
			if _, known := f[next]; !known && isOpen(next) {
				f[next], queue = f[queue[0]]+1, append(queue, next)
			}
		}
	}
	if _, reached := f[start]; !reached {
		return nil
	}
	return f
}

// pixels returns how far a point is from the goal, by way of the best cell beside its own.
func (f field) pixels(point engine.Vec) (least int, known bool) {
	for _, way := range fourWays {
		cell := engine.CellOf(point).Add(way)
		if steps, open := f[cell]; open {
			off := engine.CornerOf(cell).Add(engine.Vec{engine.Tile / 2, engine.Tile / 2}).Sub(point).Pixels()
			if pixels := steps*engine.TilePixels + fixed.Abs(off.X) + fixed.Abs(off.Y); !known || pixels < least {
				least, known = pixels, true
			}
		}
	}
	return least, known
}

// distance returns how many pixels the player has still to go.
func (s *search) distance(w *engine.World) int {
	if s.Distance != nil {
		return s.Distance(w)
	}
	p, way := w.Player(s.Player), s.way(w)
	straight := fixed.Abs(way.X) + fixed.Abs(way.Y)
	if steps, open := s.field[w.Cell(p)]; open && steps > 1 {
		around, _ := s.field.pixels(w.Middle(p))
		return max(around, straight)
	}
	return straight
}
