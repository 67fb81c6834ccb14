package engine

import "github.com/vconsole/vconsole/cartridge/fixed"

// Behaviours that follow the controls. Any entity can have them, and each names its
// own keys, so a game can have any number of players.

// axisOf returns -1, 0 or 1 for two keys. Both together are neither.
func (in *Input) axisOf(less, more uint32) int {
	return fixed.Sign(int(in.Held&more)) - fixed.Sign(int(in.Held&less))
}

func run(r *reader) behaviour {
	leftKey, rightKey := r.key("left", "left"), r.key("right", "right")
	speed := r.fixed("speed", 2)
	accel, brake, air := r.amount("accel", 0.2), r.amount("brake", 0.3), r.amount("air", 0.15)
	return func(w *World, e *Entity, _ *memory) {
		axis, way, grip := w.across(), w.input.axisOf(leftKey, rightKey), accel
		switch {
		case !w.Grounded(e) && w.TypeOf(e).Falls && !e.Climbing:
			grip = air
		case way*e.Vel[axis] <= 0:
			grip = brake
		}
		e.Vel[axis] = toward(e.Vel[axis], way*speed, grip)
		if way != 0 {
			e.Facing = way
		}
	}
}

func jump(r *reader) behaviour {
	key, speed, cut, swim := r.key("key", "jump"), r.fixed("speed", 5), r.amount("cut", 2), r.amount("swim", 2.5)
	grace, early := r.number("grace", 5, 0, 100), r.number("early", 6, 0, 100)
	return func(w *World, e *Entity, m *memory) {
		footing, wish, rising := &m[0], &m[1], &m[2] // frames left of the first two
		axis, down := w.Down()
		*footing, *wish = max(*footing-1, 0), max(*wish-1, 0)
		if w.Grounded(e) || e.Climbing || e.Wet > 0 {
			*footing = grace + 1
		}
		if w.input.Pressed&key != 0 {
			*wish = early + 1
		}

		switch up := -down * e.Vel[axis]; {
		case *footing > 0 && *wish > 0:
			push := speed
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
	ladders, speed := r.selector("on"), r.fixed("speed", 1.25)
	upKey, downKey := r.key("up", "up"), r.key("down", "down")
	return func(w *World, e *Entity, _ *memory) {
		b, way := w.Box(e), w.input.axisOf(upKey, downKey)
		isLadder := func(y int) bool {
			tile := w.TileAt(cellOf(Vec{b.middle()[X], y}), false)
			return tile != nil && ladders[tile.ID]
		}
		toMiddle := cornerOf(cellOf(b.middle()))[X] + Tile/2 - b.middle()[X]
		if way > 0 && w.Grounded(e) && isLadder(b.Max[Y]) {
			w.stepOntoLadder(e, toMiddle)
			b = w.Box(e)
		}

		grabs := way < 0 && e.Vel[Y] >= -speed
		keepsHold := (e.Climbing || way > 0) && !w.Grounded(e)
		e.Climbing = (grabs || keepsHold) && (isLadder(b.middle()[Y]) || isLadder(b.Max[Y]-1))
		if !e.Climbing {
			return
		}
		e.Vel[Y] = way * speed
		if way != 0 && e.Vel[X] == 0 {
			e.Drift[X] = fixed.Clamp(toMiddle, -speed, speed) // so that it fits through the floor above
		}
	}
}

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
