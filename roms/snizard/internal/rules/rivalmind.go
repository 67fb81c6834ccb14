package rules

import (
	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// Rivals are slower than the player on foot, and leave nothing to chance.
const (
	followSpeed = pixel
	raceSpeed   = 9 * pixel / 8
	closeEnough = tile / 2
	planEvery   = 8 // A rival with nowhere better to go looks again after so many frames.
)

// A route is the move that a rival is making.
type route struct {
	move
	Begun, Aloft bool
	Stuck        bool // It found no move when it last looked.
	Frames       int
}

// moveTimeout is how long a rival tries a move before it thinks again.
const moveTimeout = 2 * Second

func (r *Run) rivalIntent(z *wizard) intent {
	switch {
	case z.Waiting > 0 || z.Frozen > 0 || z.Turned > 0 || z.GlideLeft > 0:
		return intent{}
	case z.mind == level.Racer:
		return r.race(z)
	case r.hero().hidden() && z.Route.Aloft && !r.world.Grounded(r.body(z)):
		return r.followRoute(z, followSpeed) // It finishes its jump.
	case r.hero().hidden():
		z.Route = route{}
		return intent{}
	case z.mind == level.Pathfinder:
		in, _ := r.seek(z, r.world.Cell(r.body(r.hero())), followSpeed)
		return in
	}
	return r.follow(z)
}

// follow heads straight for the player, whatever is in the way, and jumps only at walls.
func (r *Run) follow(z *wizard) intent {
	e := r.body(z)
	way := r.body(r.hero()).Pos[x] - e.Pos[x]
	if fixed.Abs(way) <= closeEnough {
		return intent{holdJump: true}
	}
	return intent{speed: fixed.Sign(way) * followSpeed, jump: r.followerJumps(e, way), holdJump: true}
}

// race heads for the flag. Abilities that get a wizard past something wait until it is stuck.
func (r *Run) race(z *wizard) intent {
	flag, e := r.setup.Level.Flag(), r.body(z)
	way := fixed.Sign(flag.X - r.world.Cell(e)[x])
	if z.character == level.Slug && e.Climbing && !r.onVines(z) {
		return intent{speed: e.Facing * raceSpeed}
	}
	in, stuck := r.seek(z, engine.Vec{flag.X, flag.Y}, raceSpeed)
	if stuck && way != 0 {
		e.Facing = way
		if !r.fitsAhead(z, tile) {
			in.speed = way * raceSpeed // It goes up to the wall.
		}
	}
	switch z.character {
	case level.SpeedySnake, level.InkSnail, level.ShadowSnake:
		in.cast = in.speed != 0
	case level.KingCobra, level.BabySnail:
		r.eachFoe(z, func(_ *wizard, to engine.Vec) {
			in.cast = fixed.Abs(to[x]) <= cuteRange && fixed.Abs(to[y]) <= 2*tile && (z.character == level.BabySnail || to[x]*e.Facing > 0)
		})
	default:
		in.cast = stuck
	}
	return in
}

// seek makes for the tile nearest to a goal that the rival knows a way to. It is stuck if it
// is there already.
func (r *Run) seek(z *wizard, goal engine.Vec, speed int) (in intent, stuck bool) {
	w, e, rt := r.world, r.body(z), &z.Route
	if ride := r.rideUnder(z); ride != nil && ride.Vel != (engine.Vec{}) {
		*rt = route{} // It stays in the middle, and thinks again at the next stop.
		return intent{speed: within(w.Middle(ride)[x]-w.Middle(e)[x], speed/2)}, false
	}
	steady := w.Grounded(e) || e.Hanging()
	rt.Frames++
	if rt.Begun && (rt.Frames > moveTimeout || rt.Aloft && w.Grounded(e)) {
		*rt = route{}
	}
	if !rt.Begun {
		if !steady || e.Thrown != 0 || rt.Frames%planEvery != 0 && rt.Frames > 1 {
			return intent{}, rt.Stuck && steady
		}
		m, found := r.navMapFor(z).firstMove(w.Box(e), goal)
		rt.Stuck = !found
		if rt.Stuck {
			return intent{}, true
		}
		*rt = route{move: m, Begun: true}
	}
	return r.followRoute(z, speed), false
}

// followRoute carries out a route, in the way that the navMap has worked it out.
func (r *Run) followRoute(z *wizard, speed int) intent {
	e, rt := r.body(z), &z.Route
	at := r.world.Middle(e)[x]
	target := middleOf(rt.To[x])

	if rt.BoardsRide {
		from := middleOf(r.world.Cell(e)[x])
		if rt.Gait == jumping {
			from = rt.TakeOffX
		}
		if rt.Gait == jumping && !r.hasArrived(z, from) || !r.rideIsDue(z) {
			return intent{speed: r.speedToward(z, from, speed)}
		}
		rt.BoardsRide, rt.Frames = false, 0
	}
	switch rt.Gait {
	case riding:
		return intent{}
	case climbing:
		rise := (rt.To[y]+1)*tile - r.world.Box(e).Max[y]
		if fixed.Abs(rise) <= climbSpeed && r.hasArrived(z, target) {
			*rt = route{}
		}
		in := intent{speed: r.speedToward(z, target, speed)}
		if fixed.Abs(rise) >= climbSpeed || !e.Hanging() {
			in.climb = fixed.Sign(rise)
		}
		return in
	case jumping:
		return r.takeOff(z, speed)
	}
	rt.Aloft = rt.Aloft || !r.world.Grounded(e) && !e.Hanging()
	in := intent{speed: r.speedToward(z, target, speed)}
	if fixed.Abs(target-at) <= 2*speed && !rt.Aloft {
		*rt = route{}
	}
	return in
}

// speedToward returns the speed, up to a limit, that brings a rival's middle to a place.
func (r *Run) speedToward(z *wizard, target, limit int) int {
	way := target - r.world.Middle(r.body(z))[x]
	if z.using(level.SpeedySnake) {
		way /= 2 // The dash will double it.
	}
	return within(way, limit)
}

// hasArrived asks less of a rival that slides or is carried.
func (r *Run) hasArrived(z *wizard, target int) bool {
	e := r.body(z)
	off := fixed.Abs(target - r.world.Middle(e)[x])
	return off <= pixel/2 || off <= 3*pixel && (e.Variables[r.variables.icy] > 0 || e.Drift[x] != 0)
}
