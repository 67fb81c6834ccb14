package rules

import (
	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// A jump at walking speed rises two tiles and clears a gap of three.
const (
	walkSpeed     = 3 * pixel / 2
	climbSpeed    = pixel
	jumpSpeed     = 17 * pixel / 4
	highJumpSpeed = 6 * pixel // four tiles
	cutSpeed      = 2 * pixel // once the key is let go
	floatSpeed    = pixel
	glideSpeed    = 2 * pixel

	grip    = pixel / 2 // the player's change of speed in a frame
	iceGrip = pixel / 16

	lateJump, earlyJump = 3, 6 // frames that are forgiven
)

// An intent is what a wizard means to do in a frame.
type intent struct {
	speed      int  // to the right
	climb      int  // -1 for up
	jump, soar bool // start a jump, and keep it going
	cast, low  bool // use the ability, and aim it at the floor
}

func (r *Run) obey(held, pressed Keys) intent {
	jumps := Jump | Up
	if r.hero().onVines {
		jumps = Jump
	}
	return intent{
		speed: held.axis(Left, Right) * walkSpeed, climb: held.axis(Up, Down),
		jump: pressed&jumps != 0, soar: held&(Jump|Up) != 0,
		cast: pressed&Act != 0, low: held&Down != 0,
	}
}

func (z *wizard) countDown() {
	for _, n := range [...]*int{
		&z.footing, &z.wish, &z.waiting, &z.frozen, &z.turned, &z.charmed, &z.deaf, &z.casting, &z.active, &z.recharge,
	} {
		*n = max(*n-1, 0)
	}
	for i, n := range z.potions {
		z.potions[i] = max(n-1, 0)
	}
}

// drive turns an intent into a speed for the engine.
func (r *Run) drive(z *wizard, in intent) {
	e := r.body(z)
	switch {
	case z.frozen > 0 || z.charmed > 0:
		in = intent{}
	case z.turned > 0:
		in = intent{speed: e.Facing * followSpeed}
	}
	z.countDown()
	e.Health = plainPose
	if z.casting > 0 {
		e.Health = castPose
	}
	e.Immune = 0
	if z.hidden() {
		e.Immune = z.active // which makes it flicker
	}
	if z.gliding > 0 {
		step := min(z.gliding, glideSpeed)
		z.gliding -= step
		e.Pos[x] += e.Facing * step
		e.Vel, e.Climbing = engine.Vec{}, true
		return
	}
	r.walk(z, in)
	r.climb(z, in)
	r.jump(z, in)
	if in.cast {
		r.cast(z, in.low)
	}
	if z.using(level.InkSnail) {
		r.drip(z)
	}
}

func (r *Run) walk(z *wizard, in intent) {
	e := r.body(z)
	if r.world.Grounded(e) && e.Vel[y] >= 0 || e.Climbing || e.Walled(z.thrown) && e.Vel[y] >= 0 {
		z.thrown = 0
	}
	if z.thrown != 0 {
		e.Vel[x] = z.thrown
		return
	}
	speed := in.speed
	if speed != 0 {
		e.Facing = fixed.Sign(speed)
	}
	if z.slippery {
		speed *= 2
	}
	if z.potions[quick] > 0 {
		speed += speed / 2
	}
	if z.using(level.SpeedySnake) {
		speed *= 2
	}
	if z.slowed {
		speed /= 2
	}
	switch {
	case z.slippery && speed*e.Vel[x] <= 0:
		e.Vel[x] += within(speed-e.Vel[x], iceGrip)
	case !r.world.Grounded(e) && !e.Climbing && z.skidding && speed*e.Vel[x] >= 0 && fixed.Abs(speed) < fixed.Abs(e.Vel[x]):
		// Off the end of the ice, it keeps its speed.
	case z.isHero():
		e.Vel[x] += within(speed-e.Vel[x], grip)
	default:
		e.Vel[x] = speed
	}
	if r.world.Grounded(e) {
		z.skidding = z.slippery
	}
}

func (r *Run) climb(z *wizard, in intent) {
	e := r.body(z)
	grabs := in.climb < 0 && e.Vel[y] >= -climbSpeed
	keepsHold := (e.Climbing || in.climb > 0) && !r.world.Grounded(e)
	switch {
	case z.character == level.Slug && z.gifted() && e.Walled(in.speed):
		e.Climbing, e.Vel[y] = true, -abilities[z.character].power[z.rank-1]
	case z.onVines && (grabs || keepsHold):
		e.Climbing, e.Vel[y] = true, in.climb*climbSpeed
		if in.climb != 0 && in.speed == 0 {
			r.centreOnVines(e)
		}
	default:
		e.Climbing = false
	}
}

// centreOnVines keeps a climber from catching on the ledges beside them.
func (r *Run) centreOnVines(e *engine.Entity) {
	if cell := r.world.Cell(e); r.world.TileAt(cell, false) == r.vines {
		e.Vel[x] = within(middleOf(cell[x])-r.world.Middle(e)[x], climbSpeed/2)
	}
}

func (r *Run) jump(z *wizard, in intent) {
	e := r.body(z)
	if z.thrown == 0 && (r.world.Grounded(e) || e.Climbing) {
		z.footing = lateJump
	}
	if in.jump {
		z.wish = earlyJump
	}
	switch {
	case z.footing > 0 && z.wish > 0:
		e.Vel[y] = -jumpSpeed
		if z.potions[springy] > 0 {
			e.Vel[y] = -highJumpSpeed
		}
		z.footing, z.wish, z.rising, e.Climbing = 0, 0, true, false
		if z.isHero() {
			r.play("jump")
		}
	case z.rising && !in.soar:
		e.Vel[y], z.rising = max(e.Vel[y], -cutSpeed), false
	case z.potions[floaty] > 0 && !e.Climbing:
		e.Vel[y] = min(e.Vel[y], floatSpeed-r.world.Gravity[y])
	}
}
