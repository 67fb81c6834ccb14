package engine

import "slices"

// A contact is an entity's move ending against something.
type contact struct {
	entity int
	side   Side
	fresh  bool // They did not touch in the frame before.
	stop
}

// touchAll runs the reactions of everything that touches: first what was stopped by
// something, and then what overlaps.
func (w *World) touchAll() {
	w.Touching = 0
	for _, c := range w.contacts {
		e := &w.Entities[c.entity]
		if c.tile == nil {
			w.touch(e, &w.Entities[c.stop.entity], c.side, c.fresh)
		} else if tile := w.TileAt(c.cell, false); tile != nil && w.related(e.Type, tile.ID) {
			w.touch(e, w.standInFor(tile, c.cell), c.side, c.fresh)
		}
	}

	count := len(w.Entities)
	w.nearby.reset(count, w.Level.WrapLength)
	for i := range count {
		e := &w.Entities[i]
		if t := w.TypeOf(e); t.reactsWithTiles && !e.removed {
			w.overlapTiles(e)
		}
		if !w.TypeOf(e).meetsOthers || e.removed {
			continue
		}
		near := w.near(e, w.Box(e), (*World).related)
		slices.Sort(near)
		for _, j := range near {
			if o := &w.Entities[j]; w.related(e.Type, o.Type) && w.Box(e).Meets(w.nearestImage(w.Box(e), w.Box(o))) {
				w.overlap(o, e)
			}
		}
		w.nearby.release(near)
		w.nearby.add(i, w.Box(e))
	}
}

func (w *World) related(a, b int) bool {
	return w.Game.Relation(a, b).reacts || w.Game.Relation(b, a).reacts
}

func (w *World) overlapTiles(e *Entity) {
	b := w.Box(e)
	for cell := range b.cells {
		tile := w.TileAt(cell, false)
		if tile != nil && w.related(e.Type, tile.ID) && b.Meets(tile.solidPart(cell, b, Y)) {
			w.overlap(e, w.standInFor(tile, cell))
		}
	}
}

// standInFor returns an entity that is a tile until the next call.
func (w *World) standInFor(tile *Type, cell Vec) *Entity {
	w.standIn = w.newEntity(tile, tile.inCell(CornerOf(cell)))
	w.standInCell, w.standIn.tileCell = cell, &w.standInCell
	return &w.standIn
}

// overlap is the touch of two that do not stop each other.
func (w *World) overlap(a, b *Entity) {
	before := w.boxBefore(a)
	isNew := func(e *Entity) bool { return e.Age == 0 && e.tileCell == nil }
	fresh := !before.Meets(w.nearestImage(before, w.boxBefore(b))) || isNew(a) || isNew(b) || w.Frame == 0
	w.touch(a, b, w.sideMet(a, b), fresh)
}

func (w *World) boxBefore(e *Entity) Box { return Box{e.lastPos, e.lastPos.Add(w.TypeOf(e).Size)} }

// sideMet returns the side of a that has run into b, judged by where they were. A few
// pixels are forgiven in favour of above and below, which makes stomping feel fair.
func (w *World) sideMet(a, b *Entity) Side {
	before := w.boxBefore(a)
	other := w.nearestImage(before, w.boxBefore(b))
	way, depth := other.Middle().Sub(before.Middle()), before.overlap(other, Y)
	forgiven := min(5*Pixel, w.TypeOf(a).Size[Y]/2, w.TypeOf(b).Size[Y]/2)
	level := a.Pos[Y]-a.lastPos[Y] == b.Pos[Y]-b.lastPos[Y]
	axis := X
	if depth <= 0 || depth <= forgiven && !level {
		axis = Y
	}
	return sideToward(axis, way[axis])
}

// touch lets each of two react, as what they were when they met.
func (w *World) touch(a, b *Entity, sideOfA Side, fresh bool) {
	if a.removed || b.removed {
		return
	}
	ab, ba := w.Game.Relation(a.Type, b.Type), w.Game.Relation(b.Type, a.Type)
	w.Touching |= ab.watchedBits | ba.watchedBits
	if ab.reacts {
		w.react(ab.Rules, a, b, sideOfA, fresh)
	}
	if ba.reacts {
		w.react(ba.Rules, b, a, sideOfA.opposite(), fresh)
	}
}

func (w *World) react(rules []*Rule, me, other *Entity, mySide Side, fresh bool) (reacted bool) {
	w.other = other
	for _, r := range rules {
		if r.Sides&mySide != 0 && (fresh || !r.Once) && (r.When == nil || r.When.holds(w, me)) {
			r.Actions.run(w, me, other)
			reacted = true
		}
	}
	w.other = nil
	return reacted
}
