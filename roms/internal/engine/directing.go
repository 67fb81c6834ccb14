package engine

import "iter"

// A game with rules of its own in Go directs a World between its steps: it lays the level
// out, steers its directed entities, and hears the signals that rules send.
// Entities keep their order, so the index of one changes only if an earlier one goes.

// Put adds something to a cell, as a level's rows would, and returns nil if it is a tile.
// It may move Entities, so earlier pointers into them are stale.
func (w *World) Put(t *Type, cell Vec) *Entity {
	e := w.place(t, CornerOf(cell))
	w.index()
	return e
}

// Become does to an entity what the action of that name does.
func (w *World) Become(e *Entity, t *Type) {
	w.become(e, t)
	w.index()
}

// Steering is the controls of one entity for one frame. A speed of 0 leaves the entity's own.
type Steering struct {
	Input
	RunSpeed, JumpSpeed int
	WallSpeed           int  // At this speed it climbs any wall that it runs into.
	Instant             bool // It reaches its running speed at once, except on ice.
}

// Steer runs a directed entity's behaviours with controls of its own. It comes before Step.
func (w *World) Steer(e *Entity, s Steering) {
	w.input, w.Signals = s, w.Signals[:0]
	w.behave(e, w.TypeOf(e))
}

// Touch runs a directed entity's touch rules, after Step. It yields each thing that the
// entity overlaps or stands on, and whether a rule has just run for it.
func (w *World) Touch(e *Entity) iter.Seq2[*Entity, bool] {
	return func(yield func(*Entity, bool) bool) {
		for thing := range w.Within(w.withSoles(e)) {
			w.Signals = w.Signals[:0]
			if thing != e && !yield(thing, w.react(w.Game.Relation(e.Type, thing.Type).Rules, e, thing, AnySide, true)) {
				return
			}
		}
	}
}

// Within yields the tiles and then the entities that meet a box. What it yields for a tile
// lasts only for that turn of the loop, which must not Put anything.
func (w *World) Within(b Box) iter.Seq[*Entity] {
	return func(yield func(*Entity) bool) {
		for cell := range b.cells {
			tile := w.TileAt(cell, false)
			if tile != nil && b.Meets(tile.solidPart(cell, b, Y)) && !yield(w.standInFor(tile, cell)) {
				return
			}
		}
		for i := range w.Entities {
			if e := &w.Entities[i]; e.Pos[X] < b.Max[X] && e.Pos[Y] < b.Max[Y] && e.Pos[X]+w.TypeOf(e).Size[X] > b.Min[X] &&
				!e.removed && b.Meets(w.Box(e)) && !yield(e) {
				return
			}
		}
	}
}
