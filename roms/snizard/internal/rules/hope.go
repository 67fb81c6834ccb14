package rules

import (
	"image"
	"math"
	"slices"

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
type region map[engine.Vec]int

// touches reports whether a cell is within a margin of the region.
func (g region) touches(cell engine.Vec, margin int) bool {
	for dy := -margin; dy <= margin; dy++ {
		for dx := -margin; dx <= margin; dx++ {
			if _, in := g[cell.Add(engine.Vec{dx, dy})]; in {
				return true
			}
		}
	}
	return g == nil
}

// has reports whether one of some objects is, or may come, within a margin of a region.
func (r *Run) has(g region, margin int, objects ...level.Object) bool {
	if r.hadObject(level.BreakableBlock) || r.hadObject(level.Glue) {
		g = nil // Things may be carried, or fall.
	}
	for _, row := range slices.Concat(r.setup.Level.Rows, r.placed) {
		if slices.Contains(objects, row.Object) && slices.ContainsFunc(row.Cells(), func(p image.Point) bool { return g.touches(engine.Vec{p.X, p.Y}, margin) }) {
			return true
		}
	}
	return false
}

func (r *Run) hadObject(o level.Object) bool {
	is := func(row level.Row) bool { return row.Object == o }
	return slices.ContainsFunc(r.setup.Level.Rows, is) || slices.ContainsFunc(r.placed, is)
}

func (r *Run) rangeOf(z *wizard) region {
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
		return r.flood(r.world.Cell(e), math.MaxInt32)
	}
	return onFoot
}

// flood returns the cells that can be reached by rising so many rows from any floor, and going
// any distance sideways or down. Each has the rows that are left to rise there. The rows just
// above and below the level stand for all that is beyond.
func (r *Run) flood(from engine.Vec, rise int) region {
	l, ground := r.setup.Level, r.navMapFor(r.hero())
	g, queue := region{from: rise}, []engine.Vec{from}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, way := range [...]engine.Vec{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			to, left := queue[0].Add(way), g[queue[0]]
			if way[y] < 0 && rise <= l.Height {
				left--
			}
			if left < 0 || to[x] < 0 || to[x] >= l.Width || to[y] < -1 || to[y] > l.Height {
				continue
			}
			if t := r.world.TileAt(to, false); t != nil && ground.at(to).wall && t.Name != string(level.BreakableBlock) {
				continue
			}
			if ground.at(below(to)).floor {
				left = rise
			}
			if known, seen := g[to]; !seen || left > known {
				g[to], queue = left, append(queue, to)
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
	g := r.rangeOf(z)
	if mayBlast || r.has(nil, 0, shooters...) || r.has(g, 1, traps...) {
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
