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
	planEvery   = 8 // frames, while there is nowhere better to go
)

// A route is the move that a rival is making.
type route struct {
	move
	begun, aloft bool
	stuck        bool // it found no move when it last looked
	frames       int
}

// patience is how long a rival tries a move before it thinks again.
const patience = 2 * Second

func (r *Run) think(z *wizard) intent {
	switch {
	case z.waiting > 0 || z.frozen > 0 || z.turned > 0 || z.gliding > 0:
		return intent{}
	case z.mind == level.Racer:
		return r.race(z)
	case r.hero().hidden() && z.route.aloft && !r.world.Grounded(r.body(z)):
		return r.travel(z, followSpeed) // it finishes its jump
	case r.hero().hidden():
		z.route = route{}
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
		return intent{soar: true}
	}
	return intent{speed: fixed.Sign(way) * followSpeed, jump: e.Walled(way) && r.world.Grounded(e), soar: true}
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
			in.speed = way * raceSpeed // up to the wall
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
	w, e, rt := r.world, r.body(z), &z.route
	if ride := r.mount(z); ride != nil && ride.Vel != (engine.Vec{}) {
		*rt = route{} // it stays in the middle, and thinks again at the next stop
		return intent{speed: within(w.Middle(ride)[x]-w.Middle(e)[x], speed/2)}, false
	}
	steady := w.Grounded(e) || e.Hanging()
	rt.frames++
	if rt.begun && (rt.frames > patience || rt.aloft && w.Grounded(e)) {
		*rt = route{}
	}
	if !rt.begun {
		if !steady || e.Thrown != 0 || rt.frames%planEvery != 0 && rt.frames > 1 {
			return intent{}, rt.stuck && steady
		}
		m, found := r.chartFor(z).firstMove(w.Box(e), goal)
		rt.stuck = !found
		if rt.stuck {
			return intent{}, true
		}
		*rt = route{move: m, begun: true}
	}
	return r.travel(z, speed), false
}

// travel carries out a route, in the way that the chart has worked it out.
func (r *Run) travel(z *wizard, speed int) intent {
	e, rt := r.body(z), &z.route
	at := r.world.Middle(e)[x]
	toward := func(target, speed int) int {
		if z.using(level.SpeedySnake) {
			return within((target-at)/2, speed) // it will be doubled
		}
		return within(target-at, speed)
	}
	arrived := func(target int) bool {
		return fixed.Abs(target-at) <= pixel/2 || (e.Variables[r.variables.icy] > 0 || e.Drift[x] != 0) && fixed.Abs(target-at) <= 3*pixel
	}
	target := middleOf(rt.to[x])

	if rt.boards {
		from := middleOf(r.world.Cell(e)[x])
		if rt.gait == jumping {
			from = rt.takeOff
		}
		if rt.gait == jumping && !arrived(from) || !r.rideIsDue(z) {
			return intent{speed: toward(from, speed)}
		}
		rt.boards, rt.frames = false, 0
	}
	switch rt.gait {
	case riding:
		return intent{}
	case climbing:
		rise := (rt.to[y]+1)*tile - r.world.Box(e).Max[y]
		if fixed.Abs(rise) <= climbSpeed && arrived(target) {
			*rt = route{}
		}
		in := intent{speed: toward(target, speed)}
		if fixed.Abs(rise) >= climbSpeed || !e.Hanging() {
			in.climb = fixed.Sign(rise)
		}
		return in
	case jumping:
		if !rt.aloft && !arrived(rt.takeOff) {
			return intent{speed: toward(rt.takeOff, speed)}
		}
		starts := !rt.aloft
		rt.aloft = true
		return intent{speed: toward(middleOf(rt.aim), walkSpeed), jump: starts, soar: true}
	}
	rt.aloft = rt.aloft || !r.world.Grounded(e) && !e.Hanging()
	in := intent{speed: toward(target, speed)}
	if fixed.Abs(target-at) <= 2*speed && !rt.aloft {
		*rt = route{}
	}
	return in
}
