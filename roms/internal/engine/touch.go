package engine

import "slices"

// A contact is an entity's move ending against something.
type contact struct {
	entity int
	side   side
	stop
}

type eventKind uint8

const (
	onStart eventKind = iota
	onTime
	onKey
	onClick
	onJump
	onLand
	onHurt
	onDie
	eventKinds
)

// A rule is an <on> element: when to do some actions.
type rule struct {
	sides   side // of a touch
	once    bool // as the touch begins
	every   int
	after   int
	key     uint32
	when    Expr
	actions actions
}

func (w *World) fire(kind eventKind, e *Entity) {
	for _, r := range w.TypeOf(e).events[kind] {
		switch {
		case e.gone && kind != onDie:
			return
		case kind == onKey && w.input.Pressed&r.key == 0:
		case kind == onTime && e.Age != r.after && (r.every == 0 || e.Age%r.every != 0):
		case r.when == nil || r.when.holds(w, e):
			r.actions.run(w, e, nil)
		}
	}
}

// touchAll runs the reactions of everything that touches: first what was stopped by
// something, and then what overlaps.
func (w *World) touchAll() {
	w.Touching = 0
	for _, c := range w.contacts {
		if e := &w.Entities[c.entity]; c.tile != nil {
			w.touchTile(e, c.cell, c.side)
		} else {
			w.touch(e, &w.Entities[c.stop.entity], c.side)
		}
	}

	count := len(w.Entities)
	w.hash.reset(count)
	for i := range count {
		e := &w.Entities[i]
		if t := w.TypeOf(e); t.meetsTiles && !e.gone {
			w.overlapTiles(e)
		}
		if !w.TypeOf(e).meetsOthers || e.gone {
			continue
		}
		near := w.hash.near(w.Box(e))
		slices.Sort(near)
		for _, j := range near {
			if o := &w.Entities[j]; w.related(e.Type, o.Type) && w.Box(e).meets(w.Box(o)) {
				w.touch(o, e, w.sideMet(o, e))
			}
		}
		w.hash.release(near)
		w.hash.add(i, w.Box(e))
	}
}

func (w *World) related(a, b int) bool {
	ab := w.Game.relation(a, b)
	return ab.rules != nil || ab.watches != 0 || w.Game.relation(b, a).rules != nil || w.Game.relation(b, a).watches != 0
}

func (w *World) overlapTiles(e *Entity) {
	b := w.Box(e)
	from, to := cellOf(b.Min), cellOf(b.Max.sub(Vec{1, 1}))
	for y := from[Y]; y <= to[Y]; y++ {
		for x := from[X]; x <= to[X]; x++ {
			if tile := w.TileAt(Vec{x, y}, false); tile != nil && w.related(e.Type, tile.ID) && b.meets(tile.solidPart(Vec{x, y}, b, Y)) {
				w.touchTile(e, Vec{x, y}, 0)
			}
		}
	}
}

// touchTile works out the side itself if it is given none.
func (w *World) touchTile(e *Entity, cell Vec, mySide side) {
	tile := w.TileAt(cell, false)
	if tile == nil || !w.related(e.Type, tile.ID) {
		return
	}
	w.standIn = newEntity(tile, tile.inCell(cornerOf(cell)))
	w.standInCell.at, w.standIn.cell = cell, &w.standInCell
	if mySide == 0 {
		mySide = w.sideMet(e, &w.standIn)
	}
	w.touch(e, &w.standIn, mySide)
}

func (w *World) boxBefore(e *Entity) Box { return Box{e.was, e.was.add(w.TypeOf(e).Size)} }

// sideMet returns the side of a that has run into b, judged by where they were. A few
// pixels are forgiven in favour of above and below, which makes stomping feel fair.
func (w *World) sideMet(a, b *Entity) side {
	before, other := w.boxBefore(a), w.boxBefore(b)
	way, axis := other.middle().sub(before.middle()), X
	if depth := before.overlap(other, Y); depth <= 0 || depth <= min(5*Pixel, w.TypeOf(b).Size[Y]/2, w.TypeOf(a).Size[Y]/2) && a.Pos[Y]-a.was[Y] != b.Pos[Y]-b.was[Y] {
		axis = Y
	}
	return sideToward(axis, way[axis])
}

// touch lets each of two react, as what they were when they met.
func (w *World) touch(a, b *Entity, sideOfA side) {
	if a.gone || b.gone {
		return
	}
	ab, ba := w.Game.relation(a.Type, b.Type), w.Game.relation(b.Type, a.Type)
	w.Touching |= ab.watches | ba.watches
	fresh := !w.boxBefore(a).grown(1).meets(w.boxBefore(b)) || a.Age == 0 && a.cell == nil || b.Age == 0 && b.cell == nil
	react := func(rules []*rule, me, other *Entity, mySide side) {
		for _, r := range rules {
			if r.sides&mySide != 0 && (fresh || !r.once) && (r.when == nil || r.when.holds(w, me)) {
				r.actions.run(w, me, other)
			}
		}
	}
	react(ab.rules, a, b, sideOfA)
	react(ba.rules, b, a, sideOfA.opposite())
}
