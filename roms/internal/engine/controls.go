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

func run(p Params) Behaviour {
	leftKey, rightKey := p.Key("left", "left"), p.Key("right", "right")
	speed, pace := p.Decimal("speed", 2), p.Expr("pace")
	accel, brake, air := p.Magnitude("accel", 0.2), p.Magnitude("brake", 0.3), p.Magnitude("air", 0.15)
	slips, slide := p.Expr("slips"), p.Magnitude("slide", 0.05)
	coasts, coast := p.Has("coast"), p.Magnitude("coast", 0)
	return func(w *World, e *Entity, m *memory) {
		axis, way := w.across(), w.input.axisOf(leftKey, rightKey)
		e.runWay = int8(way)
		if e.Locked > 0 {
			return
		}
		if e.Thrown != 0 && !w.throwEnds(e) {
			e.Vel[axis] = e.Thrown
			return
		}
		e.Thrown, e.Facing = 0, cmp.Or(way, e.Facing)
		now, want := e.Vel[axis], way*cmp.Or(w.input.RunSpeed, speed.of(w, e))
		if pace != nil {
			want = want * pace(w, e) / 100
		}
		aloft := !w.Grounded(e) && w.TypeOf(e).Falls && !e.Climbing
		slipping, leftOnIce := slips != nil && slips.holds(w, e), &m[0]
		if slips != nil && w.Grounded(e) {
			*leftOnIce = Truth(slipping)
		}

		var grip int
		switch {
		case slipping && want*now <= 0:
			grip = slide.of(w, e)
		case slips != nil && aloft && *leftOnIce != 0 && want*now >= 0 && fixed.Abs(want) < fixed.Abs(now):
			grip = 0 // Off the end of the ice, it keeps its speed.
		case w.input.Instant:
			grip = fixed.Abs(want - now)
		case coasts && (way == 0 || way*now > fixed.Abs(want)):
			grip = coast.of(w, e)
		case aloft:
			grip = air.of(w, e)
		case way*now <= 0:
			grip = brake.of(w, e)
		default:
			grip = accel.of(w, e)
		}
		e.Vel[axis] = fixed.Toward(now, want, grip)
	}
}

// throwEnds reports whether a thrown entity has taken hold, or is coming down on a floor or a wall.
func (w *World) throwEnds(e *Entity) bool {
	axis, down := w.Down()
	return e.Climbing || e.Vel[axis]*down >= 0 && (w.Grounded(e) || e.Blocked&sideToward(1-axis, e.Thrown) != 0)
}

func jump(p Params) Behaviour {
	key, speed, cut, swim := p.Key("key", "jump"), p.Decimal("speed", 5), p.Magnitude("cut", 2), p.Magnitude("swim", 2.5)
	grace, early := p.Whole("grace", 5, 0, 100), p.Whole("early", 6, 0, 100)
	return func(w *World, e *Entity, m *memory) {
		graceLeft, earlyLeft, rising := &m[0], &m[1], &m[2]
		axis, down := w.Down()
		*graceLeft, *earlyLeft = max(*graceLeft-1, 0), max(*earlyLeft-1, 0)
		if e.Thrown != 0 || e.Pinned {
			*graceLeft, *rising = 0, 0
		} else if w.Grounded(e) || e.Climbing || e.Wet > 0 {
			*graceLeft = grace.of(w, e) + 1
		}
		if w.input.Pressed&key != 0 {
			*earlyLeft = early.of(w, e) + 1
		}

		switch up := -down * e.Vel[axis]; {
		case *graceLeft > 0 && *earlyLeft > 0:
			push := cmp.Or(w.input.JumpSpeed, speed.of(w, e))
			if e.Wet > 0 {
				push = swim.of(w, e)
			}
			// A jump takes nothing from a spring that has just thrown it harder.
			e.Vel[axis], e.Climbing = -down*max(push, up), false
			*graceLeft, *earlyLeft, *rising = 0, 0, Truth(push >= up)
			w.fire(OnJump, e)
		case up <= 0:
			*rising = 0
		case *rising != 0 && w.input.Held&key == 0:
			e.Vel[axis], *rising = -down*min(up, cut.of(w, e)), 0 // The height follows the length of the press.
		}
	}
}

// Forgiving makes a behaviour of a key's rule, so that it can remember: a press counts
// for early frames more, and the rule's condition for grace frames more.
func Forgiving(r *Rule, grace, early Number) Behaviour {
	return func(w *World, e *Entity, m *memory) {
		graceLeft, earlyLeft := &m[0], &m[1]
		*graceLeft, *earlyLeft = max(*graceLeft-1, 0), max(*earlyLeft-1, 0)
		if r.When == nil || r.When.holds(w, e) {
			*graceLeft = grace.of(w, e) + 1
		}
		if w.input.Pressed&r.Key != 0 {
			*earlyLeft = early.of(w, e) + 1
		}
		if *graceLeft > 0 && *earlyLeft > 0 {
			*graceLeft, *earlyLeft = 0, 0
			r.Actions.run(w, e, nil)
		}
	}
}

func climb(p Params) Behaviour {
	ladders, speed, loose := p.Selector("on"), p.Decimal("speed", 1.25), p.Flag("loose")
	upKey, downKey := p.Key("up", "up"), p.Key("down", "down")
	return func(w *World, e *Entity, _ *memory) {
		if w.input.WallSpeed != 0 && e.Walled(int(e.runWay)) {
			e.Climbing, e.Vel[Y] = true, -w.input.WallSpeed
			return
		}
		way, middle, speed := w.input.axisOf(upKey, downKey), w.Middle(e)[X], speed.of(w, e)
		isLadder := func(y int) bool {
			tile := w.TileAt(CellOf(Vec{middle, y}), false)
			return tile != nil && ladders[tile.ID]
		}
		toMiddle := middle&^(Tile-1) + Tile/2 - middle
		if !loose && way > 0 && w.Grounded(e) && isLadder(w.Box(e).Max[Y]) {
			w.stepOntoLadder(e, toMiddle)
		}

		grabs := way < 0 && e.Vel[Y] >= -speed
		keepsHold := (e.Climbing || way > 0) && !w.Grounded(e)
		b := w.Box(e)
		e.Climbing = (grabs || keepsHold) && (isLadder(b.Middle()[Y]) || isLadder(b.Max[Y]-1) || loose && w.TouchesTile(e, ladders))
		if !e.Climbing {
			return
		}
		e.Vel[Y] = way * speed
		// It moves to the ladder's middle, so that it fits through the floor above.
		switch {
		case way == 0:
		case !loose && e.Vel[X] == 0:
			e.Drift[X] = fixed.Clamp(toMiddle, -speed, speed)
		case loose && e.runWay == 0 && isLadder(b.Middle()[Y]):
			e.Vel[X] = fixed.Clamp(toMiddle, -speed/2, speed/2)
		}
	}
}

// TouchesTile reports whether an entity overlaps a selected tile, or has its feet on one.
func (w *World) TouchesTile(e *Entity, tiles Selector) bool {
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
