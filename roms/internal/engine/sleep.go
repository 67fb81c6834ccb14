package engine

// KeepsAwake reports whether a type never sleeps in the level.
func (l *Level) KeepsAwake(t *Type) bool { return t.Player || t.Awake || l.AllAwake }

// Entities wake a little outside the view, and fall asleep further out.
const (
	wakeMargin  = 3 * Tile
	sleepMargin = 7 * Tile
)

// wake looks only at the chunks around the view, so a level's size costs nothing.
func (w *World) wake() {
	near := w.view().grown(wakeMargin)
	from, to := chunkOf(CellOf(near.Min)), chunkOf(CellOf(near.Max))
	for y := from[Y]; y <= to[Y]; y++ {
		for x := from[X]; x <= to[X]; x++ {
			ch := w.terrain.chunks[Vec{x, y}]
			if ch == nil {
				continue
			}
			kept := 0
			for i := range ch.Sleepers {
				e := &ch.Sleepers[i]
				if len(w.Entities) < MaxAwake && near.Meets(w.Box(e)) {
					w.Entities = append(w.Entities, *e)
					continue
				}
				if kept < i {
					ch.Sleepers[kept] = *e
				}
				kept++
			}
			ch.Sleepers = ch.Sleepers[:kept]
		}
	}
}

// sleep also clears away those that are gone. What was spawned is not kept for later.
func (w *World) sleep() {
	far, kept := w.view().grown(sleepMargin), 0
	for i := range w.Entities {
		switch e := &w.Entities[i]; {
		case e.removed:
		case w.Level.KeepsAwake(w.TypeOf(e)) || far.Meets(w.Box(e)):
			if kept < i {
				w.Entities[kept] = *e
			}
			kept++
		case e.Spawned:
			w.remove(e)
		default:
			ch := w.terrain.make(CellOf(e.Pos))
			ch.Sleepers = append(ch.Sleepers, *e)
		}
	}
	w.Entities = w.Entities[:kept]
}

// Everyone yields the entities that are awake, and then those that sleep, in no fixed order.
func (w *World) Everyone(yield func(*Entity) bool) {
	for i := range w.Entities {
		if !yield(&w.Entities[i]) {
			return
		}
	}
	for _, ch := range w.terrain.chunks {
		for i := range ch.Sleepers {
			if !yield(&ch.Sleepers[i]) {
				return
			}
		}
	}
}
