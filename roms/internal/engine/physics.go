package engine

import "github.com/vconsole/vconsole/cartridge/fixed"

// Boxes move along one axis at a time, and each move is swept: it ends at the first
// thing in its way, however far that is. So nothing passes through a wall.

const (
	MaxChain          = 4 // So many things can be pushed or carried in a row.
	MaxShovesPerFrame = 4 * MaxAwake
)

// A stop is what ends a move.
type stop struct {
	room    int // The move can go this far. It has no sign.
	hit     bool
	overlap int // The two share this much, across the move.
	entity  int // It is -1 unless the obstacle is an entity.
	cell    Vec
	tile    *Type // It is nil unless the obstacle is a tile.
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

// solidPart returns the part of a tile that matters to a box moving along an axis. Of
// a slope, that is what lies under the box, or what is higher than its feet.
func (t *Type) solidPart(cell Vec, b Box, axis int) Box {
	corner := CornerOf(cell)
	if !t.IsSlope() {
		if t.Size == (Vec{Tile, Tile}) {
			return Box{corner, Vec{corner[X] + Tile, corner[Y] + Tile}}
		}
		at := t.inCell(corner)
		return Box{at, at.Add(t.Size)}
	}
	part, rise := Box{corner, corner.Add(Vec{Tile, Tile})}, t.Slope[1]-t.Slope[0]
	height := func(x int) int { return t.Slope[0] + rise*fixed.Clamp(x-corner[X], 0, Tile)/Tile }
	if axis == Y {
		part.Min[Y] = part.Max[Y] - max(height(b.Min[X]), height(b.Max[X]))
		return part
	}
	part.Min[Y] = part.Max[Y] - max(t.Slope[0], t.Slope[1])
	if feet := part.Max[Y] - b.Max[Y]; rise > 0 {
		part.Min[X] += fixed.Clamp((feet-t.Slope[0])*Tile/rise, 0, Tile)
	} else if rise < 0 {
		part.Max[X] -= fixed.Clamp((feet-t.Slope[1])*Tile/-rise, 0, Tile)
	}
	return part
}

// tileGap finds the first tile or wall of the level in the way of a move.
func (w *World) tileGap(e *Entity, b Box, axis, by int) stop {
	s, direction, t := stop{room: fixed.Abs(by), entity: -1}, fixed.Sign(by), w.TypeOf(e)
	if !t.Ghost && w.Level.EdgeToward(axis, by) == Wall {
		s.keepWithin(w.bounds(), b, axis, direction)
	}
	if t.Player {
		if w.Level.Camera == Both && axis == X {
			s.keepWithin(w.view(), b, axis, direction)
		}
		if limits, fenced := w.fence(t, axis); fenced {
			s.keepWithin(limits, b, axis, direction)
		}
	}
	if !t.meetsTiles {
		return s
	}
	itsSide := sideToward(axis, -direction)
	for cell := range b.swept(axis, by+direction).cells {
		tile := w.TileAt(cell, false)
		if tile == nil || w.Game.Relation(tile.ID, e.Type).Blocks&itsSide == 0 {
			continue
		}
		part := tile.solidPart(cell, b, axis)
		room, overlap := gap(b, part, axis, direction), b.overlap(part, 1-axis)
		if tile.IsSlope() && room < 0 && room > -Pixel {
			room = 0 // It is in the slope only by rounding.
		}
		if room >= 0 && overlap > 0 {
			s.consider(stop{room: room, overlap: overlap, entity: -1, cell: cell, tile: tile})
		}
	}
	return s
}

func (s *stop) keepWithin(limits, b Box, axis, direction int) {
	insideOut := Box{limits.Max, limits.Min}
	s.consider(stop{room: max(gap(b, insideOut, axis, direction), 0), entity: -1})
}

// move takes an entity as far as it can go, pushing and carrying what it may.
func (w *World) move(i, axis, by, chain int) stop {
	if by == 0 {
		return stop{entity: -1}
	}
	e := &w.Entities[i]
	b, direction := w.Box(e), fixed.Sign(by)
	s := w.tileGap(e, b, axis, by)
	if !w.TypeOf(e).meetsSolids {
		e.Pos[axis] += direction * s.room
		return s
	}

	near := w.near(e, b.swept(axis, by).grown(1), (*World).collide)
	for _, j := range near {
		if j != i && !w.Entities[j].removed {
			w.runInto(i, j, axis, direction, chain, &s)
		}
	}
	e.Pos[axis] += direction * s.room

	// What rides on a rising entity has been shoved already.
	if downAxis, down := w.Down(); chain < MaxChain && s.room > 0 && (axis != downAxis || direction == down) {
		for _, j := range near {
			rider := &w.Entities[j]
			// Another carrier under it may have taken it this way already.
			if rest := s.room - max(direction*rider.carriedBy[axis], 0); j != i && rest > 0 && w.rides(rider, e, b) {
				rider.carriedBy[axis] += direction * rest
				w.shove(j, axis, direction*rest, chain)
			}
		}
	}
	w.nearby.release(near)
	return s
}

// runInto shortens entity i's move if j is in its way and cannot be shoved out of it.
func (w *World) runInto(i, j, axis, direction, chain int, s *stop) {
	e, o, mySide := &w.Entities[i], &w.Entities[j], sideToward(axis, direction)
	mine, its := w.Game.Relation(e.Type, o.Type), w.Game.Relation(o.Type, e.Type)
	stopsIt, stopsMe := mine.Blocks&mySide != 0, its.Blocks&mySide.opposite() != 0
	if !stopsIt && !stopsMe {
		return
	}
	b := w.Box(e)
	obstacle := w.nearestImage(b, w.Box(o))
	room, overlap := gap(b, obstacle, axis, direction), b.overlap(obstacle, 1-axis)
	if room < 0 || room > s.room || overlap <= 0 {
		return
	}
	downAxis, down := w.Down()
	lifts := stopsIt && mine.Carries && axis == downAxis && direction != down && w.TypeOf(o).Falls
	pushes := mine.Push && axis != downAxis
	if chain < MaxChain && (!stopsMe || lifts || pushes) {
		fresh := room > 0
		by := direction * (s.room - room)
		if pushes {
			by = w.upToHole(o, axis, by)
		}
		room += w.shove(j, axis, by, chain)
		if room == s.room {
			// A rider makes its own contact, by its weight.
			if !lifts && len(w.contacts) < MaxShovesPerFrame {
				w.contacts = append(w.contacts, contact{i, mySide, fresh, stop{entity: j}})
			}
			return
		}
	}
	s.consider(stop{room: room, overlap: overlap, entity: j})
}

// upToHole shortens a push that would take a box clean over a hole of its own width.
func (w *World) upToHole(e *Entity, axis, by int) int {
	toGrid := -e.Pos[axis] * fixed.Sign(by) & (Tile - 1)
	if toGrid == 0 || toGrid >= fixed.Abs(by) || !w.TypeOf(e).Falls {
		return by
	}
	downAxis, down := w.Down()
	there := *e
	there.Pos[axis] += fixed.Sign(by) * toGrid
	if w.tileGap(e, w.Box(e), downAxis, down).hit && !w.tileGap(e, w.Box(&there), downAxis, down).hit {
		return fixed.Sign(by) * toGrid
	}
	return by
}

// rides reports whether an entity is carried by another, whose box was b.
func (w *World) rides(rider, carrier *Entity, b Box) bool {
	axis, down := w.Down()
	r := w.Game.Relation(carrier.Type, rider.Type)
	if !r.Carries || r.Blocks&sideToward(axis, -down) == 0 || !w.TypeOf(rider).Falls || rider.removed {
		return false
	}
	above := w.nearestImage(b, w.Box(rider))
	return gap(above, b, axis, down) == 0 && b.overlap(above, 1-axis) > 0 && rider.Vel[axis]*down >= 0
}

// shove moves an entity on another's behalf, and returns how far it went.
func (w *World) shove(i, axis, by, chain int) int {
	w.shoves++
	if w.shoves > MaxShovesPerFrame {
		w.Crowded = true
		return 0
	}
	room := w.move(i, axis, by, chain+1).room
	if room > 0 {
		w.nearby.add(i, w.sweptBounds(&w.Entities[i]))
	}
	return room
}

// sweptBounds is all that an entity may cover in this frame by its own speed.
func (w *World) sweptBounds(e *Entity) Box {
	dx, dy, size := e.Vel[X]+e.Drift[X], e.Vel[Y]+e.Drift[Y], &w.TypeOf(e).Size
	margin := fixed.Abs(dx) + 2*Pixel
	if w.across() == Y {
		margin = fixed.Abs(dy) + 2*Pixel
	}
	return Box{
		Vec{e.Pos[X] + min(dx, 0) - margin, e.Pos[Y] + min(dy, 0) - margin},
		Vec{e.Pos[X] + size[X] + max(dx, 0) + margin, e.Pos[Y] + size[Y] + max(dy, 0) + margin},
	}
}

func (w *World) moveAll() {
	w.contacts = w.contacts[:0]
	w.nearby.reset(len(w.Entities), w.Level.WrapLength)
	for i := range w.Entities {
		e := &w.Entities[i]
		if e.Wet > 0 {
			axis, down := w.Down()
			e.Vel[axis] -= down * e.Lift
			e.Vel = e.Vel.Sub(Vec{e.Vel[X] * e.Drag / Pixel, e.Vel[Y] * e.Drag / Pixel})
			e.Wet--
		}
		for axis := range e.Vel {
			e.Vel[axis] = fixed.Clamp(e.Vel[axis], -MaxSpeed, MaxSpeed)
			e.Drift[axis] = fixed.Clamp(e.Drift[axis], -MaxSpeed, MaxSpeed)
		}
		if w.TypeOf(e).meetsSolids && !e.removed {
			w.nearby.add(i, w.sweptBounds(e))
		}
	}
	for i := range len(w.Entities) {
		if !w.Entities[i].removed {
			w.moveEntity(i)
		}
	}
}

func (w *World) moveEntity(i int) {
	e := &w.Entities[i]
	by, wasGrounded := e.Vel.Add(e.Drift), w.Grounded(e)
	e.Drift, e.Impact, e.Blocked = Vec{}, Vec{}, 0
	if by[X] == 0 && by[Y] == 0 {
		e.Against = [2]Vec{} // What lies still meets nothing, and most things do.
		w.crossEdges(e)
		return
	}
	downAxis, down := w.Down()
	across := 1 - downAxis

	onFoot := wasGrounded && by[downAxis]*down >= 0 && w.TypeOf(e).Falls
	w.stopAt(i, w.moveAcross(i, by[across], onFoot), across, by[across])

	// Going down a slope, the feet stay on it.
	if step := min(fixed.Abs(by[across]), Tile/2) + Pixel; onFoot && by[across] != 0 && by[downAxis]*down < step {
		if ground := w.tileGap(e, w.Box(e), downAxis, down*step); ground.tile != nil {
			by[downAxis] = down * step
		}
	}
	w.stopAt(i, w.move(i, downAxis, by[downAxis], 0), downAxis, by[downAxis])
	if w.Grounded(e) && !wasGrounded && e.Age > 1 {
		w.fire(OnLand, e)
	}
	w.crossEdges(e)
}

// moveAcross is a move that goes up a slope, or on foot over a lip of a pixel or two.
func (w *World) moveAcross(i, by int, onFoot bool) stop {
	axis, down := w.Down()
	s := w.move(i, 1-axis, by, 0)
	if rest := fixed.Abs(by) - s.room; rest > 0 && s.tile != nil && (onFoot || s.tile.IsSlope()) {
		lifted := w.move(i, axis, -down*(min(rest, Tile/2)+Pixel), MaxChain).room
		s = w.move(i, 1-axis, fixed.Sign(by)*rest, 0)
		w.move(i, axis, down*lifted, MaxChain)
	}
	if s.tile != nil && s.tile.IsSlope() && s.room > 0 {
		s.hit = false
	}
	return s
}

func (w *World) stopAt(i int, s stop, axis, by int) {
	e, mySide, mark := &w.Entities[i], sideToward(axis, by), w.obstacleID(s)
	if mark != (Vec{}) {
		w.contacts = append(w.contacts, contact{i, mySide, mark != e.Against[axis], s})
	}
	e.Against[axis] = mark
	if !s.hit {
		return
	}
	e.Blocked |= mySide
	if e.Vel[axis]*by > 0 {
		e.Impact[axis], e.Vel[axis] = e.Vel[axis], 0
	}
}

// obstacleID tells obstacles apart from frame to frame, by where they started. It is zero
// for none, and for the level's edge.
func (w *World) obstacleID(s stop) Vec {
	switch {
	case s.entity >= 0:
		return w.Entities[s.entity].Home.Add(Vec{1, 1})
	case s.tile != nil:
		return CornerOf(s.cell).Add(Vec{2, 2})
	}
	return Vec{}
}

// lostBeyond is how far past an open edge nothing comes back.
const lostBeyond = 64 * Tile

// isWellInside is a quick test that an entity is at none of the level's edges.
func (w *World) isWellInside(e *Entity) bool {
	l, size := w.Level, &w.TypeOf(e).Size
	return l.Camera != Upward && e.Pos[X] >= 0 && e.Pos[Y] >= 0 && e.Pos[X]+size[X] < l.Width*Tile && e.Pos[Y]+size[Y] < l.Height*Tile
}

func (w *World) crossEdges(e *Entity) {
	if w.isWellInside(e) {
		return
	}
	limits, b := w.bounds(), w.Box(e)
	if w.Level.Camera == Upward {
		limits.Max[Y] = w.view().Max[Y]
	}
	for axis, middle := range b.Middle() {
		direction := 0
		if middle < limits.Min[axis] {
			direction = -1
		} else if middle >= limits.Max[axis] {
			direction = 1
		}
		beyond := gap(limits, b, axis, direction)
		switch edge := w.Level.EdgeToward(axis, direction); {
		case direction == 0:
		case edge == Wrap:
			span := direction * (limits.Max[axis] - limits.Min[axis])
			e.Pos[axis], e.lastPos[axis] = e.Pos[axis]-span, e.lastPos[axis]-span
		case w.TypeOf(e).Player && (edge == Deadly && beyond > 0 || beyond > lostBeyond):
			w.kill(e)
		case edge == Deadly && beyond > Tile && w.TypeOf(e).Falls && !w.TypeOf(e).Ghost:
			w.Destroyed[e.Type]++
			w.remove(e)
		case beyond > lostBeyond:
			w.remove(e)
		}
	}
}
