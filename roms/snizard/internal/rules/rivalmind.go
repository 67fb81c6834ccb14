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
		z.Winding = 0
		return intent{}
	case z.mind == level.Master:
		return r.duel(z)
	case z.character == level.Slug && z.skilled && r.body(z).Climbing && !r.onVines(z):
		return intent{speed: r.body(z).Facing * raceSpeed}
	case z.mind == level.Racer:
		flag := r.setup.Level.Flag()
		in, stuck := r.press(z, engine.Vec{flag.X, flag.Y}, r.paced(raceSpeed))
		return r.withSpell(z, in, stuck)
	}
	in, stuck := r.hunt(z, z.mind)
	return r.withSpell(z, in, stuck)
}

// hunt goes after the player in the way of a follower or a pathfinder.
func (r *Run) hunt(z *wizard, mind level.Mind) (in intent, stuck bool) {
	speed, hero := r.paced(followSpeed), r.world.Cell(r.body(r.hero()))
	switch {
	case r.hero().hidden() && z.Route.Aloft && !r.world.Grounded(r.body(z)):
		return r.followRoute(z, speed), false // It finishes its jump.
	case r.hero().hidden():
		z.Route = route{}
		return intent{}, false
	case mind == level.Follower:
		return r.follow(z, speed)
	case z.skilled:
		in, stuck = r.press(z, hero, speed)
	default:
		in, stuck = r.seek(z, hero, speed)
	}
	return in, stuck && hero != r.world.Cell(r.body(z))
}

// follow heads straight for the player, whatever is in the way, and jumps only at walls.
// It is stuck at a wall, or right under the player.
func (r *Run) follow(z *wizard, speed int) (in intent, stuck bool) {
	e := r.body(z)
	way := r.body(r.hero()).Pos.Sub(e.Pos)
	in.holdJump = true
	wallBetween := way[x]*e.Facing >= 0 && !r.fitsAhead(z, tile/2)
	if z.character == level.GardenSnake && z.skilled && r.onVines(z) && (way[y] < 0 || wallBetween) {
		if r.world.TileAt(r.world.Cell(e), false) != r.vines && e.Climbing {
			return intent{speed: e.Facing * speed, jump: true, holdJump: true}, false
		}
		if e.Climbing || r.world.Grounded(e) {
			return intent{climb: -1}, false
		}
	}
	if fixed.Abs(way[x]) <= closeEnough {
		return in, way[y] < -tile
	}
	in.speed, in.jump = fixed.Sign(way[x])*speed, r.followerJumps(e, way[x])
	return in, in.jump
}

// press seeks a goal. Once it is stuck it faces the goal and goes up to any wall in the way,
// where its ability may get it past.
func (r *Run) press(z *wizard, goal engine.Vec, speed int) (in intent, stuck bool) {
	way := fixed.Sign(goal[x] - r.world.Cell(r.body(z))[x])
	in, stuck = r.seek(z, goal, speed)
	if stuck && way != 0 {
		r.body(z).Facing = way
		if !r.fitsAhead(z, tile) {
			in.speed = way * speed
		}
	}
	return in, stuck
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
