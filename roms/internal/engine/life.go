package engine

// How entities come, change and go. Each of these also works on a tile, for which an
// Entity stands in while its reactions run.

// inCell returns where a type's box lies in a cell: on its floor, unless it hangs.
func (t *Type) inCell(corner Vec) Vec {
	at := Vec{corner[X] + (Tile-t.Size[X])/2, corner[Y] + Tile - t.Size[Y]}
	if t.hangs {
		at[Y] = corner[Y]
	}
	return at
}

func newEntity(t *Type, at Vec) Entity {
	return Entity{Type: t.ID, Born: t.ID, Pos: at, Home: at, was: at, Facing: -1, Health: t.health}
}

// place puts something into the level as it is laid out. It returns nil for a tile.
func (w *World) place(t *Type, corner Vec) *Entity {
	if t.IsTile {
		w.setTile(cellOf(corner), t.ID)
		return nil
	}
	e := newEntity(t, t.inCell(corner))
	if w.Alive[t.ID]++; t.Player {
		e.Facing = 1
	}
	list := &w.Entities
	if !w.staysAwake(t) || len(w.Entities) >= MaxAwake {
		list = &w.terrain.make(cellOf(e.Pos)).Sleepers
	}
	*list = append(*list, e)
	return &(*list)[len(*list)-1]
}

// spawn adds something by its middle. It returns nil for a tile, or if there is no room.
func (w *World) spawn(t *Type, middle Vec) *Entity {
	if t.IsTile {
		w.setTile(cellOf(middle), t.ID)
		return nil
	}
	if len(w.Entities) >= w.room {
		w.Crowded = true
		return nil
	}
	e := newEntity(t, middle.sub(Vec{t.Size[X] / 2, t.Size[Y] / 2}))
	e.Spawned = true
	w.Alive[t.ID]++
	w.Entities = append(w.Entities, e)
	return &w.Entities[len(w.Entities)-1]
}

func (w *World) remove(e *Entity) {
	if e.gone {
		return
	}
	if e.gone = true; e.cell != nil {
		w.setTile(e.cell.at, 0)
	} else {
		w.Alive[e.Type]--
	}
}

func (w *World) kill(e *Entity) {
	if e.gone {
		return
	}
	w.Destroyed[e.Type]++
	w.Died = w.Died || w.TypeOf(e).Player
	w.remove(e)
	w.fire(onDie, e)
}

func (w *World) hurt(e *Entity, amount int) {
	if e.gone || e.Immune > 0 {
		return
	}
	if e.Health, e.Immune = e.Health-amount, w.TypeOf(e).grace; e.Health <= 0 {
		w.kill(e)
		return
	}
	w.fire(onHurt, e)
}

// become keeps an entity's feet where they are, and its speed.
func (w *World) become(e *Entity, t *Type) {
	if e.gone {
		return
	}
	old := w.TypeOf(e)
	if e.cell != nil || t.IsTile {
		cell := cellOf(w.Box(e).middle())
		w.remove(e)
		w.spawn(t, t.inCell(cornerOf(cell)).add(Vec{t.Size[X] / 2, t.Size[Y] / 2}))
		return
	}
	w.Alive[e.Type]--
	w.Alive[t.ID]++
	if !old.Player || !t.Player {
		e.Memory = [MaxBehaviours]memory{}
	}
	growth := t.Size.sub(old.Size)
	shift := Vec{w.makeRoom(e, X, growth[X], growth[X]/2), 0}
	if _, down := w.Down(); down > 0 {
		shift[Y] = w.makeRoom(e, Y, growth[Y], growth[Y])
	} else {
		shift[Y] = w.makeRoom(e, Y, growth[Y], 0)
	}
	e.Pos, e.was = e.Pos.sub(shift), e.was.sub(shift)
	e.Type, e.Age, e.Health = t.ID, 0, t.health
}

// makeRoom returns how much of a growth goes toward the lesser side: what is wished,
// unless a wall is in the way.
func (w *World) makeRoom(e *Entity, axis, growth, wish int) int {
	if growth <= 0 {
		return wish
	}
	before, after := w.tileGap(e, w.Box(e), axis, -growth).room, w.tileGap(e, w.Box(e), axis, growth).room
	return min(max(wish, growth-after), before)
}

func (w *World) staysAwake(t *Type) bool { return t.Player || t.awake || w.Level.allAwake }

// Entities wake a little outside the view, and fall asleep further out.
const (
	wakeMargin  = 3 * Tile
	sleepMargin = 7 * Tile
)

// wake looks only at the chunks around the view, so a level's size costs nothing.
func (w *World) wake() {
	near := w.view().grown(wakeMargin)
	from, to := chunkOf(cellOf(near.Min)), chunkOf(cellOf(near.Max))
	for y := from[Y]; y <= to[Y]; y++ {
		for x := from[X]; x <= to[X]; x++ {
			ch := w.terrain.chunks[Vec{x, y}]
			if ch == nil {
				continue
			}
			kept := ch.Sleepers[:0]
			for i := range ch.Sleepers {
				if e := &ch.Sleepers[i]; len(w.Entities) < MaxAwake && near.meets(w.Box(e)) {
					w.Entities = append(w.Entities, *e)
				} else if kept = kept[:len(kept)+1]; len(kept) <= i {
					kept[len(kept)-1] = *e
				}
			}
			ch.Sleepers = kept
		}
	}
}

// sleep also clears away those that are gone. What was spawned is not kept for later.
func (w *World) sleep() {
	far, kept := w.view().grown(sleepMargin), 0
	for i := range w.Entities {
		switch e := &w.Entities[i]; {
		case e.gone:
		case w.staysAwake(w.TypeOf(e)) || far.meets(w.Box(e)):
			if kept < i {
				w.Entities[kept] = *e
			}
			kept++
		case e.Spawned:
			w.remove(e)
		default:
			ch := w.terrain.make(cellOf(e.Pos))
			ch.Sleepers = append(ch.Sleepers, *e)
		}
	}
	w.Entities = w.Entities[:kept]
}
