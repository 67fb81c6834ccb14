package engine

import (
	"iter"
	"slices"
)

// A game with rules of its own in Go directs a World between its steps: it lays the level
// out, steers its directed entities, and hears the signals that rules send.
// Entities keep their order, so the index of one changes only if an earlier one goes.

// Type returns the kind of entity with a name, or nil.
func (g *Game) Type(name string) *Type {
	for _, t := range g.Types[1:] {
		if t.Name == name {
			return t
		}
	}
	return nil
}

// Counter returns the index of a counter, or -1.
func (g *Game) Counter(name string) int {
	return slices.IndexFunc(g.Counters, func(c Counter) bool { return c.Name == name })
}

// Variable returns the index of a variable, or -1.
func (g *Game) Variable(name string) int {
	return slices.IndexFunc(g.Variables, func(v Variable) bool { return v.Name == name })
}

// Is reports whether a word of a selector means the type.
func (t *Type) Is(word string) bool {
	return word == "any" || word == t.Name || word == "player" && t.Player || slices.Contains(t.tags, word)
}

// Stops reports whether t stops another type that comes from above, and one that walks into it.
func (g *Game) Stops(t, other *Type) (above, beside bool) {
	sides := g.relation(t.ID, other.ID).blocks
	return sides&top != 0, sides&(left|right) != 0
}

// Reacts reports whether t has a rule for touching another type.
func (g *Game) Reacts(t, other *Type) bool { return g.relation(t.ID, other.ID).rules != nil }

// Blank returns an empty level of a size in tiles, with the looks, edges and gravity of l.
func (l *Level) Blank(width, height int) *Level {
	blank := *l
	blank.Width, blank.Height = width, height
	blank.rows, blank.placed, blank.generator, blank.endings = nil, nil, nil, nil
	return &blank
}

// Put adds something to a cell, as a level's rows would, and returns nil if it is a tile.
// It may move Entities, so earlier pointers into them are stale.
func (w *World) Put(t *Type, cell Vec) *Entity {
	e := w.place(t, cornerOf(cell))
	w.index()
	return e
}

// Settle aims the camera at once, for when a player has been put somewhere.
func (w *World) Settle() { w.settle() }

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
			if thing != e && !yield(thing, w.react(w.Game.relation(e.Type, thing.Type).rules, e, thing, anySide, true)) {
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
			if tile != nil && b.meets(tile.solidPart(cell, b, Y)) && !yield(w.standInFor(tile, cell)) {
				return
			}
		}
		for i := range w.Entities {
			if e := &w.Entities[i]; !e.gone && b.meets(w.Box(e)) && !yield(e) {
				return
			}
		}
	}
}

// Middle returns the point in the middle of an entity.
func (w *World) Middle(e *Entity) Vec { return w.Box(e).middle() }

// Cell returns the cell that holds an entity's middle.
func (w *World) Cell(e *Entity) Vec { return cellOf(w.Middle(e)) }

// HomeCell returns the cell in which an entity started. For a shot, that tells who fired it.
func (w *World) HomeCell(e *Entity) Vec {
	return cellOf(Box{e.Home, e.Home.add(w.Game.Types[e.Born].Size)}.middle())
}

// Walled reports whether an entity's last move ended against something on its left (-1)
// or its right (1).
func (e *Entity) Walled(way int) bool { return way != 0 && e.Blocked&sideToward(X, way) != 0 }
