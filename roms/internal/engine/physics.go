package engine

// Boxes move along one axis at a time, and each move is swept: it ends at the first
// thing in its way, however far that is. So nothing passes through a wall.

// maxChain is how many things can be pushed or carried in a row.
const maxChain = 4

// A stop is what ends a move.
type stop struct {
	room    int // how far the move can go, without a sign
	hit     bool
	overlap int // with the obstacle, across the move
	entity  int // the obstacle, or -1
	cell    Vec
	tile    *Type // or nil
}

// consider keeps the nearest obstacle, and of two as near the one that is met more squarely.
func (s *stop) consider(o stop) {
	if o.room < s.room || o.room == s.room && (!s.hit || o.overlap > s.overlap) {
		*s = o
		s.hit = true
	}
}

// gap returns the room between a box and an obstacle ahead of it, which is negative
// if that is not ahead.
func gap(b, obstacle Box, axis, direction int) int {
	if direction > 0 {
		return obstacle.Min[axis] - b.Max[axis]
	}
	return b.Min[axis] - obstacle.Max[axis]
}

func (b Box) swept(axis, by int) Box {
	b.Min[axis], b.Max[axis] = b.Min[axis]+min(by, 0), b.Max[axis]+max(by, 0)
	return b
}

func (t *Type) isSlope() bool { return t.slope != [2]int{} }

// solidPart returns the part of a tile that matters to a box moving along an axis. Of
// a slope, that is what lies under the box, or what is higher than its feet.
func (t *Type) solidPart(cell Vec, b Box, axis int) Box {
	corner := cornerOf(cell)
	if !t.isSlope() {
		at := t.inCell(corner)
		return Box{at, at.add(t.Size)}
	}
	part, rise := Box{corner, corner.add(Vec{Tile, Tile})}, t.slope[1]-t.slope[0]
	height := func(x int) int { return t.slope[0] + rise*clamp(x-corner[X], 0, Tile)/Tile }
	if axis == Y {
		part.Min[Y] = part.Max[Y] - max(height(b.Min[X]), height(b.Max[X]))
		return part
	}
	part.Min[Y] = part.Max[Y] - max(t.slope[0], t.slope[1])
	if feet := part.Max[Y] - b.Max[Y]; rise > 0 {
		part.Min[X] += clamp((feet-t.slope[0])*Tile/rise, 0, Tile)
	} else if rise < 0 {
		part.Max[X] -= clamp((feet-t.slope[1])*Tile/-rise, 0, Tile)
	}
	return part
}

// tileGap finds the first tile or wall of the level in the way of a move.
func (w *World) tileGap(e *Entity, b Box, axis, by int) stop {
	s, direction := stop{room: abs(by), entity: -1}, sign(by)
	t := w.TypeOf(e)
	if !t.ghost && (w.Level.edge(axis, by) == Wall || t.Player && w.Level.Camera == Both && axis == X) {
		limits := w.bounds()
		if t.Player && w.Level.Camera == Both && axis == X {
			limits = w.view()
		}
		if room := gap(b, Box{limits.Max, limits.Min}, axis, direction); room <= s.room {
			s.consider(stop{room: max(room, 0), entity: -1})
		}
	}
	if !t.meetsTiles {
		return s
	}
	path, itsSide := b.swept(axis, by+direction), sideToward(axis, -direction)
	from, to := cellOf(path.Min), cellOf(path.Max.sub(Vec{1, 1}))
	for y := from[Y]; y <= to[Y]; y++ {
		for x := from[X]; x <= to[X]; x++ {
			tile := w.TileAt(Vec{x, y}, false)
			if tile == nil || w.Game.relation(tile.ID, e.Type).blocks&itsSide == 0 {
				continue
			}
			part := tile.solidPart(Vec{x, y}, b, axis)
			room, overlap := gap(b, part, axis, direction), b.overlap(part, 1-axis)
			if tile.isSlope() && room < 0 && room > -Pixel {
				room = 0 // rounding
			}
			if room >= 0 && overlap > 0 {
				s.consider(stop{room: room, overlap: overlap, entity: -1, cell: Vec{x, y}, tile: tile})
			}
		}
	}
	return s
}

// move takes an entity as far as it can go, pushing and carrying what it may.
func (w *World) move(i, axis, by, chain int) stop {
	if by == 0 {
		return stop{entity: -1}
	}
	e := &w.Entities[i]
	b, direction := w.Box(e), sign(by)
	s := w.tileGap(e, b, axis, by)
	if !w.TypeOf(e).meetsSolids {
		e.Pos[axis] += direction * s.room
		return s
	}

	mySide := sideToward(axis, direction)
	near := w.hash.near(b.swept(axis, by).grown(1))
	defer w.hash.release(near)
	for _, j := range near {
		o := &w.Entities[j]
		mine, its := w.Game.relation(e.Type, o.Type), w.Game.relation(o.Type, e.Type)
		stopsIt, stopsMe := mine.blocks&mySide != 0, its.blocks&mySide.opposite() != 0
		room, overlap := gap(b, w.Box(o), axis, direction), b.overlap(w.Box(o), 1-axis)
		if j == i || o.gone || !stopsIt && !stopsMe || room < 0 || room > s.room || overlap <= 0 {
			continue
		}
		downAxis, down := w.Down()
		lifts := stopsIt && mine.carries && axis == downAxis && direction != down && w.TypeOf(o).Falls
		if chain < maxChain && (stopsIt && !stopsMe || lifts || mine.push && axis != downAxis) {
			room += w.shove(j, axis, direction*(s.room-room), chain)
			if room == s.room && !mine.push {
				continue
			}
		}
		s.consider(stop{room: room, overlap: overlap, entity: j})
	}
	e.Pos[axis] += direction * s.room

	if downAxis, down := w.Down(); chain < maxChain && s.room > 0 && (axis != downAxis || direction == down) {
		for _, j := range near {
			o := &w.Entities[j]
			r := w.Game.relation(e.Type, o.Type)
			rides := gap(w.Box(o), b, downAxis, down) == 0 && b.overlap(w.Box(o), 1-downAxis) > 0 && o.Vel[downAxis]*down >= 0
			if rides && r.carries && r.blocks&sideToward(downAxis, -down) != 0 && w.TypeOf(o).Falls {
				w.shove(j, axis, direction*s.room, chain)
			}
		}
	}
	return s
}

// shove moves an entity on another's behalf, and returns how far it went.
func (w *World) shove(i, axis, by, chain int) int {
	room := w.move(i, axis, by, chain+1).room
	if e := &w.Entities[i]; room > 0 {
		w.hash.add(i, w.reach(e))
	}
	return room
}

// reach is all that an entity may cover in this frame by its own speed.
func (w *World) reach(e *Entity) Box {
	by := e.Vel.add(e.Drift)
	return w.Box(e).swept(X, by[X]).swept(Y, by[Y]).grown(abs(by[X]) + 2*Pixel)
}

func (w *World) moveAll() {
	w.contacts = w.contacts[:0]
	w.hash.reset(len(w.Entities))
	for i := range w.Entities {
		e := &w.Entities[i]
		if e.Wet > 0 {
			axis, down := w.Down()
			e.Vel[axis] -= down * e.Lift
			e.Vel, e.Wet = e.Vel.sub(Vec{e.Vel[X] * e.Drag / Pixel, e.Vel[Y] * e.Drag / Pixel}), e.Wet-1
		}
		for axis := range e.Vel {
			e.Vel[axis], e.Drift[axis] = clamp(e.Vel[axis], -MaxSpeed, MaxSpeed), clamp(e.Drift[axis], -MaxSpeed, MaxSpeed)
		}
		if w.TypeOf(e).meetsSolids && !e.gone {
			w.hash.add(i, w.reach(e))
		}
	}
	for i := range len(w.Entities) {
		if !w.Entities[i].gone {
			w.travel(i)
		}
	}
}

func (w *World) travel(i int) {
	e := &w.Entities[i]
	by, wasGrounded := e.Vel.add(e.Drift), w.Grounded(e)
	e.Drift, e.Blocked = Vec{}, 0
	downAxis, down := w.Down()
	across := 1 - downAxis

	s := w.move(i, across, by[across], 0)
	onFoot := wasGrounded && by[downAxis]*down >= 0 && w.TypeOf(e).Falls
	if rest := abs(by[across]) - s.room; rest > 0 && s.tile != nil && (onFoot || s.tile.isSlope()) {
		// Up, across and down again takes a slope, or a lip of a pixel or two.
		lifted := w.move(i, downAxis, -down*(min(rest, Tile/2)+Pixel), maxChain).room
		s = w.move(i, across, sign(by[across])*rest, 0)
		if w.move(i, downAxis, down*lifted, maxChain); s.hit && s.tile != nil && s.tile.isSlope() && s.room > 0 {
			s.hit = false
		}
	}
	w.stopAt(i, s, across, by[across])

	// Going down a slope, the feet stay on it.
	if step := min(abs(by[across]), Tile/2) + Pixel; onFoot && by[across] != 0 && by[downAxis]*down < step {
		if ground := w.tileGap(e, w.Box(e), downAxis, down*step); ground.tile != nil {
			by[downAxis] = down * step
		}
	}
	w.stopAt(i, w.move(i, downAxis, by[downAxis], 0), downAxis, by[downAxis])
	if w.Grounded(e) && !wasGrounded && e.Age > 1 {
		w.fire(onLand, e)
	}
	w.crossEdges(e)
}

func (w *World) stopAt(i int, s stop, axis, by int) {
	if !s.hit {
		return
	}
	e, mySide := &w.Entities[i], sideToward(axis, by)
	if s.entity >= 0 || s.tile != nil {
		w.contacts = append(w.contacts, contact{i, mySide, s})
	}
	if s.entity >= 0 && s.room > 0 && w.Game.relation(e.Type, w.Entities[s.entity].Type).push && s.room == abs(by) {
		return // it has given way
	}
	if e.Blocked |= mySide; e.Vel[axis]*by > 0 {
		e.Vel[axis] = 0
	}
}

func (w *World) crossEdges(e *Entity) {
	limits, b := w.bounds(), w.Box(e)
	if w.Level.Camera == Upward {
		limits.Max[Y] = w.view().Max[Y]
	}
	for axis, middle := range b.middle() {
		direction := 0
		if middle < limits.Min[axis] {
			direction = -1
		} else if middle >= limits.Max[axis] {
			direction = 1
		}
		beyond := gap(limits, b, axis, direction)
		switch edge := w.Level.edge(axis, direction); {
		case direction == 0:
		case edge == Wrap:
			span := direction * (limits.Max[axis] - limits.Min[axis])
			e.Pos[axis], e.was[axis] = e.Pos[axis]-span, e.was[axis]-span
		case edge == Deadly && beyond > 0 && w.TypeOf(e).Player:
			w.kill(e)
		case edge == Deadly && beyond > Tile && w.TypeOf(e).Falls && !w.TypeOf(e).ghost:
			w.Destroyed[e.Type]++
			w.remove(e)
		case beyond > 64*Tile && !w.TypeOf(e).Player:
			w.remove(e)
		}
	}
}
