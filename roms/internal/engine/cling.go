package engine

import "github.com/vconsole/vconsole/cartridge/fixed"

// cling is wall slides and wall jumps.
func cling(p Params) Behaviour {
	key, slide, leap := p.Key("key", "jump"), p.Magnitude("slide", 1), p.Pair("speed", 2.5, -5)
	lock, when := p.Whole("lock", 10, 0, 1000), p.Expr("when")
	grace, early := p.Whole("grace", 5, 0, 100), p.Whole("early", 6, 0, 100)
	return func(w *World, e *Entity, m *memory) {
		graceLeft, earlyLeft, lastWall := &m[0], &m[1], &m[2]
		*graceLeft, *earlyLeft = max(*graceLeft-1, 0), max(*earlyLeft-1, 0)
		e.Clinging = false
		if w.Grounded(e) || e.Climbing {
			*graceLeft, *earlyLeft = 0, 0
			return
		}
		axis, down := w.Down()
		across := 1 - axis
		if wall := e.wallBeside(across); wall != 0 && (when == nil || when.holds(w, e)) {
			*graceLeft, *lastWall = grace.of(w, e)+1, wall
			e.Clinging, e.Facing = true, wall
			e.Vel[axis] = down * min(down*e.Vel[axis], slide.of(w, e))
			e.Drift[across] += wall // It leans on the wall, so that no key need be held.
		}
		if w.input.Pressed&key != 0 {
			*earlyLeft = early.of(w, e) + 1
		}
		if *graceLeft > 0 && *earlyLeft > 0 {
			speed, away := leap.of(w, e), -fixed.Sign(*lastWall)
			e.Vel[across], e.Vel[axis] = away*speed[X], down*speed[Y]
			e.Clinging, e.Facing, e.Locked = false, away, lock.of(w, e)
			*graceLeft, *earlyLeft = 0, 0
			w.fire(OnJump, e)
		}
	}
}

// wallBeside returns the way, -1 or 1, in which a tile or an entity stopped the last move
// along an axis. The level's edge is nothing to hold on to.
func (e *Entity) wallBeside(axis int) int {
	if e.Against[axis] == (Vec{}) {
		return 0
	}
	return Truth(e.Blocked&sideToward(axis, 1) != 0) - Truth(e.Blocked&sideToward(axis, -1) != 0)
}
