package rules

import (
	"image"
	"math"
	"slices"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// Hopeless says why the run can no longer be won without the bag or a cheat, or is empty.
// It errs only one way: wherever it is in doubt, it grants a wizard more than it can do.
func (r *Run) Hopeless() string {
	if r.Over() {
		return ""
	}
	flag := r.setup.Level.Flag()
	if !r.rangeOf(r.hero()).touches(engine.Vec{flag.X, flag.Y}, 1) {
		return "You cannot reach the flag from here."
	}
	for i := range r.rivals() {
		if z := &r.rivals()[i]; !z.Beaten && !r.canBeBeaten(z) {
			return "No trap can catch the " + spoken(string(z.character)) + "."
		}
	}
	return ""
}

// A region is the cells that a wizard might get to. Nil is everywhere.
type region struct {
	width, height int
	rises         []int32 // Each cell has one more than the rows left to rise there, or 0 if it is out of reach.
}

// at returns nil for a cell that is beside the level, or more than a row above or below it.
func (g *region) at(cell engine.Vec) *int32 {
	if cell[x] < 0 || cell[x] >= g.width || cell[y] < -1 || cell[y] > g.height {
		return nil
	}
	return &g.rises[(cell[y]+1)*g.width+cell[x]]
}

// touches reports whether a cell is within a margin of the region.
func (g *region) touches(cell engine.Vec, margin int) bool {
	if g == nil {
		return true
	}
	for dy := -margin; dy <= margin; dy++ {
		for dx := -margin; dx <= margin; dx++ {
			if rise := g.at(cell.Add(engine.Vec{dx, dy})); rise != nil && *rise > 0 {
				return true
			}
		}
	}
	return false
}

// has reports whether one of some objects is, or may come, within a margin of a region.
func (r *Run) has(g *region, margin int, objects ...level.Object) bool {
	if r.hadObject(level.BreakableBlock) || r.hadObject(level.Glue) {
		g = nil // Things may be carried, or fall.
	}
	near := func(row level.Row) bool {
		return slices.Contains(objects, row.Object) && slices.ContainsFunc(row.Cells(), func(p image.Point) bool { return g.touches(engine.Vec{p.X, p.Y}, margin) })
	}
	return slices.ContainsFunc(r.setup.Level.Rows, near) || slices.ContainsFunc(r.placed, near)
}

func (r *Run) hadObject(o level.Object) bool {
	is := func(row level.Row) bool { return row.Object == o }
	return slices.ContainsFunc(r.setup.Level.Rows, is) || slices.ContainsFunc(r.placed, is)
}

func (r *Run) rangeOf(z *wizard) *region {
	const jumpRows, rideReach = 2, 4
	e := r.body(z)
	passesWalls := z.character == level.BabySnake || z.character == level.GhostSnail || z.SpareLives > 0 || z.mind == level.Master
	if passesWalls || !r.world.Grounded(e) || e.Thrown != 0 {
		return nil
	}
	onFoot := r.flood(r.world.Cell(e), jumpRows)
	gardener := slices.ContainsFunc(r.wizards, func(other wizard) bool { return other.character == level.GardenSnake })
	if gardener || z.character == level.Slug || z.Potions[highJumpPotion] > 0 || r.hadObject(level.PotionThrower) ||
		r.has(onFoot, 1, level.Fan, level.Cauldron, level.Vines, level.VendingMachine) ||
		r.has(onFoot, rideReach, level.Broomstick, level.LevitatingPlatform) {
		return r.flood(r.world.Cell(e), math.MaxInt16)
	}
	return onFoot
}

// flood returns the cells that can be reached by rising so many rows from any floor, and going
// any distance sideways or down, but not down through a plank. The rows just above
// and below the level stand for all that is beyond.
func (r *Run) flood(from engine.Vec, rise int32) *region {
	l, ground := r.setup.Level, r.navMapFor(r.hero())
	g := &region{l.Width, l.Height, make([]int32, l.Width*(l.Height+2))}
	from = engine.Vec{fixed.Clamp(from[x], 0, l.Width-1), fixed.Clamp(from[y], -1, l.Height)}
	*g.at(from) = rise + 1
	for stack := []engine.Vec{from}; len(stack) > 0; {
		from, stack = stack[len(stack)-1], stack[:len(stack)-1]
		for _, way := range [...]engine.Vec{{0, -1}, {0, 1}, {1, 0}, {-1, 0}} {
			to, left := from.Add(way), *g.at(from)
			if way[y] < 0 && int(rise) <= l.Height {
				left--
			}
			known := g.at(to)
			if left == 0 || known == nil || *known > rise {
				continue
			}
			t := r.world.TileAt(to, false)
			if t != nil && t.Name != string(level.BreakableBlock) && (ground.at(to).wall || way[y] > 0 && t.Name == string(level.Plank)) {
				continue
			}
			if ground.inside(below(to)) && ground.at(below(to)).floor {
				left = rise + 1
			}
			if left > *known {
				*known, stack = left, append(stack, to)
			}
		}
	}
	return g
}

// canBeBeaten reports whether anything that ends a rival might still meet it.
func (r *Run) canBeBeaten(z *wizard) bool {
	traps, shooters := []level.Object{level.Salt}, []level.Object{level.Crossbow, level.FireScarab}
	if z.character.Clan() == level.Snakes {
		traps, shooters = []level.Object{level.SnakeCharmer}, []level.Object{level.Crossbow, level.FireBeetle}
	}
	for _, kind := range level.Catalogue() {
		if t := r.Type(string(kind.Name)); t.Is("deadly") || t.Is("deep") {
			traps = append(traps, kind.Name)
		}
	}
	traps = slices.DeleteFunc(traps, func(o level.Object) bool { return z.hasLearned("the " + spoken(string(o))) })
	mayBlast := r.hero().character == level.ExplodingSnake && !r.hero().BlastSpent || r.world.Alive[r.Type("rubble").ID] > 0
	if mayBlast || r.has(nil, 0, shooters...) {
		return true
	}
	g := r.rangeOf(z)
	if r.has(g, 1, traps...) {
		return true
	}
	ground, bottom := r.navMapFor(z), r.setup.Level.Height-1
	for column := range r.setup.Level.Width {
		cell := engine.Vec{column, bottom}
		t := r.world.TileAt(cell, false)
		if open := t == nil || !ground.at(cell).wall || t.Name == string(level.BreakableBlock); open && g.touches(cell, 0) {
			return true
		}
	}
	return false
}
