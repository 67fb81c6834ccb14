package engine

import "github.com/vconsole/vconsole/cartridge/fixed"

// How entities come, change and go. Each of these also works on a tile, for which an
// Entity stands in while its reactions run.

// inCell returns where a type's box lies in a cell: on its floor, unless it hangs.
func (t *Type) inCell(corner Vec) Vec {
	at := Vec{corner[X] + (Tile-t.Size[X])/2, corner[Y] + Tile - t.Size[Y]}
	if t.Hangs {
		at[Y] = corner[Y]
	}
	return at
}

func (w *World) newEntity(t *Type, at Vec) Entity {
	return Entity{Type: t.ID, Born: t.ID, Pos: at, Home: at, lastPos: at, Facing: -1, Health: t.Health.of(w, nil), Variables: t.Variables}
}

// place puts something into the level as it is laid out. It returns nil for a tile.
func (w *World) place(t *Type, corner Vec) *Entity {
	if t.IsTile {
		w.setTile(CellOf(corner), t.ID)
		return nil
	}
	e := w.newEntity(t, t.inCell(corner))
	w.Alive[t.ID]++
	if t.Player {
		e.Facing = 1
	}
	list := &w.Entities
	if !w.Level.KeepsAwake(t) || len(w.Entities) >= MaxAwake {
		list = &w.terrain.make(CellOf(e.Pos)).Sleepers
	}
	*list = append(*list, e)
	return &(*list)[len(*list)-1]
}

// spawn adds something by its middle. It returns nil for a tile, or if there is no room.
func (w *World) spawn(t *Type, middle Vec) *Entity {
	if t.IsTile {
		w.setTile(CellOf(middle), t.ID)
		return nil
	}
	if len(w.Entities) >= w.entityLimit {
		w.Crowded = true
		return nil
	}
	e := w.newEntity(t, middle.Sub(Vec{t.Size[X] / 2, t.Size[Y] / 2}))
	e.Spawned = true
	w.Alive[t.ID]++
	w.Entities = append(w.Entities, e)
	return &w.Entities[len(w.Entities)-1]
}

// keepOutOfWalls takes what has been spawned inside a wall back along its offset, so that
// nobody shoots through one by leaning on it.
func (w *World) keepOutOfWalls(e *Entity, offset Vec) {
	if !w.inWall(e) {
		return
	}
	e.Pos = e.Pos.Sub(offset)
	for axis, by := range offset {
		if by != 0 {
			e.Pos[axis] += fixed.Sign(by) * w.tileGap(e, w.Box(e), axis, by).room
		}
	}
	e.Home, e.lastPos = e.Pos, e.Pos
}

func (w *World) inWall(e *Entity) bool {
	b := w.Box(e)
	for cell := range b.cells {
		tile := w.TileAt(cell, false)
		if tile != nil && w.Game.Relation(tile.ID, e.Type).Blocks == AnySide && b.Meets(tile.solidPart(cell, b, Y)) {
			return true
		}
	}
	return false
}

func (w *World) remove(e *Entity) {
	if e.removed {
		return
	}
	e.removed = true
	if e.tileCell != nil {
		w.setTile(*e.tileCell, 0)
	} else {
		w.Alive[e.Type]--
	}
}

func (w *World) kill(e *Entity) {
	if e.removed {
		return
	}
	w.noteHarm(e)
	w.Destroyed[e.Type]++
	w.Died = w.Died || w.TypeOf(e).Player
	w.remove(e)
	w.fire(OnDie, e)
}

func (w *World) hurt(e *Entity, amount int) {
	if e.removed || e.Immune > 0 {
		return
	}
	w.noteHarm(e)
	e.Health, e.Immune = e.Health-amount, w.TypeOf(e).ImmuneFrames.of(w, e)
	if e.Health <= 0 {
		w.kill(e)
		return
	}
	w.fire(OnHurt, e)
}

func (w *World) noteHarm(victim *Entity) {
	if w.TypeOf(victim).Player && w.other != nil && w.other != victim {
		w.Harmer = new(*w.other)
	}
}

// become keeps an entity's feet where they are, and its speed. In a gap too small for
// the new type, it waits until there is room.
func (w *World) become(e *Entity, t *Type) {
	if e.removed {
		return
	}
	if e.tileCell != nil || t.IsTile {
		cell := w.Cell(e)
		w.remove(e)
		w.spawn(t, t.inCell(CornerOf(cell)).Add(Vec{t.Size[X] / 2, t.Size[Y] / 2}))
		return
	}
	at, fits := w.roomFor(t, w.Box(e))
	if !fits {
		e.Becoming = t.ID
		return
	}
	w.Alive[e.Type]--
	w.Alive[t.ID]++
	if !w.TypeOf(e).Player || !t.Player {
		e.Memory = [MaxBehaviours]memory{}
	}
	e.Pos, e.lastPos = at, e.lastPos.Add(at.Sub(e.Pos))
	if t.Family == 0 || t.Family != w.TypeOf(e).Family {
		e.Health = t.Health.of(w, nil)
	}
	e.Type, e.Becoming, e.Age, e.Clinging = t.ID, 0, 0, false
}

// roomFor returns the corner of a box once it has a type's size. It grows from the
// middle of its feet, unless a wall is in the way.
func (w *World) roomFor(t *Type, b Box) (at Vec, fits bool) {
	probe := Entity{Type: t.ID}
	downAxis, down := w.Down()
	for axis, size := range t.Size {
		growth := size - (b.Max[axis] - b.Min[axis])
		back := growth / 2
		if axis == downAxis {
			back = growth * Truth(down > 0)
		}
		if growth > 0 {
			before, after := w.tileGap(&probe, b, axis, -growth).room, w.tileGap(&probe, b, axis, growth).room
			if before+after < growth {
				return Vec{}, false
			}
			back = fixed.Clamp(back, growth-after, before)
		}
		b.Min[axis] -= back
		b.Max[axis] = b.Min[axis] + size
	}
	return b.Min, true
}
