package engine

import (
	"cmp"

	"github.com/vconsole/vconsole/cartridge/fixed"
)

// Behaviours that follow the controls. Any entity can have them, and each names its
// own keys, so a game can have any number of players.

// axisOf returns -1, 0 or 1 for two keys. Both together are neither.
func (in *Input) axisOf(less, more uint32) int {
	return fixed.Sign(int(in.Held&more)) - fixed.Sign(int(in.Held&less))
}

func run(r *reader) behaviour {
	leftKey, rightKey := r.key("left", "left"), r.key("right", "right")
	speed, pace := r.fixed("speed", 2), r.expr("pace")
	accel, brake, air := r.amount("accel", 0.2), r.amount("brake", 0.3), r.amount("air", 0.15)
	slips, slide := r.expr("slips"), r.amount("slide", 0.05)
	return func(w *World, e *Entity, m *memory) {
		axis, way := w.across(), w.input.axisOf(leftKey, rightKey)
		e.runWay = int8(way)
		if e.Thrown != 0 && !w.throwEnds(e) {
			e.Vel[axis] = e.Thrown
			return
		}
		e.Thrown, e.Facing = 0, cmp.Or(way, e.Facing)
		now, want := e.Vel[axis], way*cmp.Or(w.input.RunSpeed, speed)
		if pace != nil {
			want = want * pace(w, e) / 100
		}
		aloft := !w.Grounded(e) && w.TypeOf(e).Falls && !e.Climbing
		slipping, leftOnIce := slips != nil && slips.holds(w, e), &m[0]
		if slips != nil && w.Grounded(e) {
			*leftOnIce = truth(slipping)
		}

		grip := accel
		switch {
		case slipping && want*now <= 0:
			grip = slide
		case slips != nil && aloft && *leftOnIce != 0 && want*now >= 0 && fixed.Abs(want) < fixed.Abs(now):
			grip = 0 // Off the end of the ice, it keeps its speed.
		case w.input.Instant:
			grip = fixed.Abs(want - now)
		case aloft:
			grip = air
		case way*now <= 0:
			grip = brake
		}
		e.Vel[axis] = fixed.Toward(now, want, grip)
	}
}

// throwEnds reports whether a thrown entity has taken hold, or is coming down on a floor or a wall.
func (w *World) throwEnds(e *Entity) bool {
	axis, down := w.Down()
	return e.Climbing || e.Vel[axis]*down >= 0 && (w.Grounded(e) || e.Blocked&sideToward(1-axis, e.Thrown) != 0)
}

func jump(r *reader) behaviour {
	key, speed, cut, swim := r.key("key", "jump"), r.fixed("speed", 5), r.amount("cut", 2), r.amount("swim", 2.5)
	grace, early := r.number("grace", 5, 0, 100), r.number("early", 6, 0, 100)
	return func(w *World, e *Entity, m *memory) {
		footing, wish, rising := &m[0], &m[1], &m[2] // frames left of the first two
		axis, down := w.Down()
		*footing, *wish = max(*footing-1, 0), max(*wish-1, 0)
		if e.Thrown != 0 || e.Pinned {
			*footing, *rising = 0, 0
		} else if w.Grounded(e) || e.Climbing || e.Wet > 0 {
			*footing = grace + 1
		}
		if w.input.Pressed&key != 0 {
			*wish = early + 1
		}

		switch up := -down * e.Vel[axis]; {
		case *footing > 0 && *wish > 0:
			push := cmp.Or(w.input.JumpSpeed, speed)
			if e.Wet > 0 {
				push = swim
			}
			// A jump takes nothing from a spring that has just thrown it harder.
			e.Vel[axis], e.Climbing = -down*max(push, up), false
			*footing, *wish, *rising = 0, 0, truth(push >= up)
			w.fire(onJump, e)
		case up <= 0:
			*rising = 0
		case *rising != 0 && w.input.Held&key == 0:
			e.Vel[axis], *rising = -down*min(up, cut), 0 // so that height follows the press
		}
	}
}

// forgiving makes a behaviour of a key's rule, so that it can remember: a press counts
// for early frames more, and the rule's condition for grace frames more.
func forgiving(r *rule, grace, early int) behaviour {
	return func(w *World, e *Entity, m *memory) {
		allowed, wish := &m[0], &m[1] // frames left of each
		*allowed, *wish = max(*allowed-1, 0), max(*wish-1, 0)
		if r.when == nil || r.when.holds(w, e) {
			*allowed = grace + 1
		}
		if w.input.Pressed&r.key != 0 {
			*wish = early + 1
		}
		if *allowed > 0 && *wish > 0 {
			*allowed, *wish = 0, 0
			r.actions.run(w, e, nil)
		}
	}
}

func climb(r *reader) behaviour {
	ladders, speed, loose := r.selector("on"), r.fixed("speed", 1.25), r.flag("loose")
	upKey, downKey := r.key("up", "up"), r.key("down", "down")
	return func(w *World, e *Entity, _ *memory) {
		if w.input.WallSpeed != 0 && e.Walled(int(e.runWay)) {
			e.Climbing, e.Vel[Y] = true, -w.input.WallSpeed
			return
		}
		way, middle := w.input.axisOf(upKey, downKey), w.Middle(e)[X]
		isLadder := func(y int) bool {
			tile := w.TileAt(cellOf(Vec{middle, y}), false)
			return tile != nil && ladders[tile.ID]
		}
		toMiddle := middle&^(Tile-1) + Tile/2 - middle
		if !loose && way > 0 && w.Grounded(e) && isLadder(w.Box(e).Max[Y]) {
			w.stepOntoLadder(e, toMiddle)
		}

		grabs := way < 0 && e.Vel[Y] >= -speed
		keepsHold := (e.Climbing || way > 0) && !w.Grounded(e)
		b := w.Box(e)
		e.Climbing = (grabs || keepsHold) && (isLadder(b.middle()[Y]) || isLadder(b.Max[Y]-1) || loose && w.TouchesTile(e, ladders))
		if !e.Climbing {
			return
		}
		e.Vel[Y] = way * speed
		// It moves to the ladder's middle, so that it fits through the floor above.
		switch {
		case way == 0:
		case !loose && e.Vel[X] == 0:
			e.Drift[X] = fixed.Clamp(toMiddle, -speed, speed)
		case loose && e.runWay == 0 && isLadder(b.middle()[Y]):
			e.Vel[X] = fixed.Clamp(toMiddle, -speed/2, speed/2)
		}
	}
}

// TouchesTile reports whether an entity overlaps a selected tile, or has its feet on one.
func (w *World) TouchesTile(e *Entity, tiles selector) bool {
	for cell := range w.withSoles(e).cells {
		if tile := w.TileAt(cell, false); tile != nil && tiles[tile.ID] {
			return true
		}
	}
	return false
}

// withSoles returns an entity's box, made just deep enough to meet what it stands on.
func (w *World) withSoles(e *Entity) Box { return w.Box(e).swept(w.Down()) }

// stepOntoLadder sinks an entity into the one-way top of a ladder, once it is in line.
func (w *World) stepOntoLadder(e *Entity, toMiddle int) {
	sunk := *e
	sunk.Pos[Y] += Pixel
	if w.inWall(&sunk) {
		e.Drift[X] = fixed.Clamp(toMiddle, -Pixel, Pixel)
	} else {
		e.Pos, e.Blocked = sunk.Pos, 0
	}
}

// pointerAt returns the place in the level that the pointer is on.
func (w *World) pointerAt() Vec {
	return w.Camera.add(Vec{w.input.Pointer.X * Pixel, w.input.Pointer.Y * Pixel})
}

// underPointer is generous by a few pixels, since what is clicked on may be moving.
func (w *World) underPointer(e *Entity) bool {
	at := w.pointerAt()
	return w.Box(e).grown(4 * Pixel).meets(Box{at, at.add(Vec{1, 1})})
}

// grabs reports whether a click would take hold of something.
func (w *World) grabs() bool {
	for i := range w.Entities {
		if e := &w.Entities[i]; w.TypeOf(e).drags && w.underPointer(e) {
			return true
		}
	}
	return false
}

func drag(r *reader) behaviour {
	reach, speed := r.vec("range", 20, 20), r.fixed("speed", 8)
	return func(w *World, e *Entity, m *memory) {
		held, grip := &m[0], (*Vec)(m[1:])
		at := w.pointerAt()
		if w.input.Click && w.underPointer(e) {
			*held, *grip = 1, e.Pos.sub(at)
		}
		if *held == 0 {
			return
		}
		e.Vel = (Vec{})
		if !w.input.Button {
			*held = 0
			return
		}
		for axis, want := range at.add(*grip) {
			want = fixed.Clamp(want, e.Home[axis]-reach[axis]*TilePixels, e.Home[axis]+reach[axis]*TilePixels)
			e.Vel[axis] = fixed.Clamp(want-e.Pos[axis], -speed, speed)
		}
	}
}
