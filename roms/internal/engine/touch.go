package engine

import "slices"

// A contact is an entity's move ending against something.
type contact struct {
	entity int
	side   side
	fresh  bool // they did not touch in the frame before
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
	onThrown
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
		e := &w.Entities[c.entity]
		if c.tile == nil {
			w.touch(e, &w.Entities[c.stop.entity], c.side, c.fresh)
		} else if tile := w.TileAt(c.cell, false); tile != nil && w.related(e.Type, tile.ID) {
			w.touch(e, w.standInFor(tile, c.cell), c.side, c.fresh)
		}
	}

	count := len(w.Entities)
	w.hash.reset(count, w.Level.wrap)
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
			if o := &w.Entities[j]; w.related(e.Type, o.Type) && w.Box(e).meets(w.beside(w.Box(e), w.Box(o))) {
				w.overlap(o, e)
			}
		}
		w.hash.release(near)
		w.hash.add(i, w.Box(e))
	}
}

func (w *World) related(a, b int) bool {
	return w.Game.relation(a, b).reacts || w.Game.relation(b, a).reacts
}

func (w *World) overlapTiles(e *Entity) {
	b := w.Box(e)
	for cell := range b.cells {
		tile := w.TileAt(cell, false)
		if tile != nil && w.related(e.Type, tile.ID) && b.meets(tile.solidPart(cell, b, Y)) {
			w.overlap(e, w.standInFor(tile, cell))
		}
	}
}

// standInFor returns an entity that is a tile until the next call.
func (w *World) standInFor(tile *Type, cell Vec) *Entity {
	w.standIn = newEntity(tile, tile.inCell(cornerOf(cell)))
	w.standInCell.at, w.standIn.cell = cell, &w.standInCell
	return &w.standIn
}

// overlap is the touch of two that do not stop each other.
func (w *World) overlap(a, b *Entity) {
	before := w.boxBefore(a)
	isNew := func(e *Entity) bool { return e.Age == 0 && e.cell == nil }
	fresh := !before.meets(w.beside(before, w.boxBefore(b))) || isNew(a) || isNew(b) || w.Frame == 0
	w.touch(a, b, w.sideMet(a, b), fresh)
}

func (w *World) boxBefore(e *Entity) Box { return Box{e.was, e.was.add(w.TypeOf(e).Size)} }

// sideMet returns the side of a that has run into b, judged by where they were. A few
// pixels are forgiven in favour of above and below, which makes stomping feel fair.
func (w *World) sideMet(a, b *Entity) side {
	before := w.boxBefore(a)
	other := w.beside(before, w.boxBefore(b))
	way, depth := other.middle().sub(before.middle()), before.overlap(other, Y)
	forgiven := min(5*Pixel, w.TypeOf(a).Size[Y]/2, w.TypeOf(b).Size[Y]/2)
	level := a.Pos[Y]-a.was[Y] == b.Pos[Y]-b.was[Y]
	axis := X
	if depth <= 0 || depth <= forgiven && !level {
		axis = Y
	}
	return sideToward(axis, way[axis])
}

// touch lets each of two react, as what they were when they met.
func (w *World) touch(a, b *Entity, sideOfA side, fresh bool) {
	if a.gone || b.gone {
		return
	}
	ab, ba := w.Game.relation(a.Type, b.Type), w.Game.relation(b.Type, a.Type)
	w.Touching |= ab.watches | ba.watches
	if ab.reacts {
		w.react(ab.rules, a, b, sideOfA, fresh)
	}
	if ba.reacts {
		w.react(ba.rules, b, a, sideOfA.opposite(), fresh)
	}
}

func (w *World) react(rules []*rule, me, other *Entity, mySide side, fresh bool) (reacted bool) {
	for _, r := range rules {
		if r.sides&mySide != 0 && (fresh || !r.once) && (r.when == nil || r.when.holds(w, me)) {
			r.actions.run(w, me, other)
			reacted = true
		}
	}
	return reacted
}
