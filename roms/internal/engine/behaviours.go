package engine

import "github.com/vconsole/vconsole/cartridge/fixed"

// A Behaviour runs for an entity once a frame, with a little memory of its own.
type Behaviour func(w *World, e *Entity, m *memory)

// Behaviours names them. To add one, write a function that reads its attributes
// and returns it, add a line here, and a row to docs/platformer-reference.md.
var Behaviours = map[string]func(Params) Behaviour{
	"fall":   fall,
	"patrol": patrol,
	"chase":  chase,
	"fly":    fly,
	"path":   followPath,
	"slide":  slide,
	"hop":    hop,
	"shoot":  shoot,
	"bullet": bullet,
	"run":    run,
	"jump":   jump,
	"climb":  climb,
	"drag":   drag,

	"momentum": momentum,
	"rebound":  rebound,
	"cling":    cling,
	"roam":     roam,
	"face":     face,
}

func fall(p Params) Behaviour {
	weight, limit := p.Decimal("weight", 1), p.Magnitude("limit", 6)
	return func(w *World, e *Entity, _ *memory) {
		if e.Climbing {
			return
		}
		for axis, pull := range w.Gravity {
			if pull != 0 {
				e.Vel[axis] = min((e.Vel[axis]+pull*weight.of(w, e)/Pixel)*fixed.Sign(pull), limit.of(w, e)) * fixed.Sign(pull)
			}
		}
	}
}

// across returns the axis that walking goes along.
func (w *World) across() int {
	axis, _ := w.Down()
	return 1 - axis
}

func patrol(p Params) Behaviour {
	speed, careful, reach := p.Decimal("speed", 0.5), p.Flag("careful"), p.Magnitude("range", 0)
	to := p.Expr("to")
	return func(w *World, e *Entity, _ *memory) {
		if e.Locked > 0 {
			if e.Locked == 1 && !w.TypeOf(e).Falls {
				e.Vel = Vec{} // Nothing else would stop it across its line.
			}
			return
		}
		axis, facing := w.across(), &e.Facing
		if e.FacingY != 0 {
			axis, facing = Y, &e.FacingY
		}
		gone, reach := (e.Pos[axis]-e.Home[axis])**facing, reach.of(w, e)*TilePixels
		strayed := reach > 0 && gone >= reach
		if to != nil {
			tiles := to(w, e)
			if tiles == 0 {
				e.Vel[axis] = 0
				return
			}
			strayed = gone >= max(*facing*tiles, 0)*Tile
		}
		if e.Blocked&sideToward(axis, *facing) != 0 || strayed || careful && w.Grounded(e) && w.ledgeAhead(e) {
			*facing = -*facing
		}
		e.Vel[axis] = *facing * speed.of(w, e)
	}
}

func (w *World) ledgeAhead(e *Entity) bool {
	axis, down := w.Down()
	b := w.Box(e)
	if !w.tileGap(e, b, axis, down*Pixel).hit {
		return false // It stands on an entity.
	}
	// A thin box just past its toes.
	b.Min[1-axis] = b.Middle()[1-axis] + e.Facing*w.TypeOf(e).Size[1-axis]/2
	b.Max[1-axis] = b.Min[1-axis] + 1
	return !w.tileGap(e, b, axis, down*Tile).hit
}

func chase(p Params) Behaviour {
	speed, grip := p.Decimal("speed", 1), p.Magnitude("accel", 0.05)
	sight, flying := p.Magnitude("range", 8), p.Flag("flying")
	return func(w *World, e *Entity, _ *memory) {
		if e.Locked > 0 {
			return
		}
		var want Vec
		axis, speed, grip := w.across(), speed.of(w, e), grip.of(w, e)
		if way, found := w.nearestPlayer(e); found && way.Length() <= sight.of(w, e)*TilePixels {
			want = scaled(way, speed)
			if !flying {
				want[axis] = fixed.Sign(way[axis]) * speed
			}
			if way[axis] != 0 {
				e.Facing = fixed.Sign(way[axis])
			}
		}
		e.Vel[axis] = fixed.Toward(e.Vel[axis], want[axis], grip)
		if flying {
			e.Vel[1-axis] = fixed.Toward(e.Vel[1-axis], want[1-axis], grip)
		}
	}
}

// wave is close to a sine of the given height, from two parabolas.
func wave(time, period, height int) int {
	phase := time%period*1024/period - 512
	return -height * phase * (512 - fixed.Abs(phase)) / (256 * 256)
}

func fly(p Params) Behaviour {
	swing, period := p.Pair("swing", 0, 1), p.Whole("period", 100, 2, 100_000)
	return func(w *World, e *Entity, _ *memory) {
		swing, period := swing.of(w, e), period.of(w, e)
		for axis, tiles := range swing {
			if tiles != 0 {
				e.Vel[axis] = wave(e.Age, period, tiles*TilePixels) - wave(e.Age-1, period, tiles*TilePixels)
			}
		}
		if swing[X] != 0 && e.Vel[X] != 0 {
			e.Facing = fixed.Sign(e.Vel[X])
		}
	}
}

// headFor sets a speed toward a place, counted in tiles from home, and reports whether
// the entity is there.
func (e *Entity) headFor(tiles Vec, speed int) bool {
	e.Vel = e.Home.Add(tiles.Times(TilePixels)).Sub(e.Pos)
	if e.Vel.Length() > speed {
		e.Vel = scaled(e.Vel, speed)
	}
	if e.Vel[X] != 0 {
		e.Facing = fixed.Sign(e.Vel[X])
	}
	return e.Vel == Vec{}
}

func followPath(p Params) Behaviour {
	points := append(p.Pairs("points"), Pair{})
	speed, wait, when := p.Decimal("speed", 1), p.Whole("wait", 0, 0, 100_000), p.Expr("when")
	return func(w *World, e *Entity, m *memory) {
		next, waited := &m[0], &m[1]
		if when != nil && !when.holds(w, e) {
			e.Vel = Vec{}
		} else if e.headFor(points[fixed.Abs(*next)%len(points)].of(w, e), speed.of(w, e)) {
			*waited++
			if *waited > wait.of(w, e) {
				*next, *waited = (*next+1)%len(points), 0
			}
		}
	}
}

func slide(p Params) Behaviour {
	to, speed, when := p.Pair("to", 0, -2), p.Decimal("speed", 1), p.NeededExpr("when")
	return func(w *World, e *Entity, _ *memory) {
		if when.holds(w, e) {
			e.headFor(to.of(w, e), speed.of(w, e))
		} else {
			e.headFor(Vec{}, speed.of(w, e))
		}
	}
}

func hop(p Params) Behaviour {
	speed, forward, wait := p.Decimal("speed", 4), p.Decimal("forward", 0), p.Whole("wait", 40, 0, 100_000)
	return func(w *World, e *Entity, m *memory) {
		axis, down := w.Down()
		if !w.Grounded(e) {
			m[0] = 0
			return
		}
		m[0]++
		forward := forward.of(w, e)
		if forward != 0 {
			e.Vel[1-axis] = 0
		}
		if m[0] > wait.of(w, e) {
			if way, found := w.nearestPlayer(e); found && forward != 0 && way[1-axis] != 0 {
				e.Facing = fixed.Sign(way[1-axis])
			}
			e.Vel[axis], e.Vel[1-axis] = -down*speed.of(w, e), e.Vel[1-axis]+e.Facing*forward
			w.fire(OnJump, e)
		}
	}
}

func shoot(p Params) Behaviour {
	every, sight, fire := p.Whole("every", 100, 1, 100_000), p.Magnitude("range", 12), spawn(p)
	return func(w *World, e *Entity, _ *memory) {
		if e.Age%every.of(w, e) != 0 {
			return
		}
		if way, found := w.nearestPlayer(e); found && way.Length() <= sight.of(w, e)*TilePixels {
			fire(w, e, nil)
		}
	}
}

func bullet(p Params) Behaviour {
	speed, life, rebound := p.Decimal("speed", 3), p.Whole("life", 150, 1, 100_000), p.Decimal("rebound", 0)
	return func(w *World, e *Entity, _ *memory) {
		axis, down := w.Down()
		if e.Age == 1 && e.Vel == (Vec{}) {
			if e.FacingY != 0 {
				e.Vel[Y] = e.FacingY * speed.of(w, e)
			} else {
				e.Vel[1-axis] = e.Facing * speed.of(w, e)
			}
		}
		if rebound := rebound.of(w, e); rebound > 0 && e.Blocked == sideToward(axis, down) {
			e.Vel[axis] = -down * rebound
		} else if e.Blocked != 0 || e.Age > life.of(w, e) {
			w.kill(e)
		}
	}
}
