package rules

import (
	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// Rivals plan by the first three, which are as in game.xml. A jump at walking speed rises
// two tiles and clears a gap of three.
const (
	walkSpeed     = 3 * pixel / 2
	climbSpeed    = pixel
	jumpSpeed     = 17 * pixel / 4
	highJumpSpeed = 6 * pixel // four tiles
	floatSpeed    = pixel
	glideSpeed    = 2 * pixel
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
	if r.onVines(r.hero()) {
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
		&z.waiting, &z.frozen, &z.turned, &z.charmed, &z.deaf, &z.casting, &z.active, &z.recharge,
	} {
		*n = max(*n-1, 0)
	}
	for i, n := range z.potions {
		z.potions[i] = max(n-1, 0)
	}
}

func (r *Run) onVines(z *wizard) bool { return r.world.TouchesTile(r.body(z), r.isVines) }

// drive carries out an intent, as far as the wizard is free to.
func (r *Run) drive(z *wizard, in intent) {
	e := r.body(z)
	switch {
	case z.frozen > 0 || z.charmed > 0 || z.gliding > 0:
		in = intent{}
	case z.turned > 0:
		in = intent{speed: e.Facing * followSpeed}
	}
	z.countDown()
	e.Variables[r.variables.casting] = oneIf(z.casting > 0)
	e.Immune, e.Pinned = 0, z.gliding > 0
	if z.hidden() {
		e.Immune = z.active // This makes it flicker.
	}
	r.world.Steer(e, z.steering(in))
	r.playSignals()
	if z.potions[floaty] > 0 {
		e.Vel[y] = min(e.Vel[y], floatSpeed)
	}
	switch {
	case z.gliding > 0:
		r.glideOn(z)
	case in.cast:
		r.cast(z, in.low)
	}
	if z.using(level.InkSnail) {
		r.drip(z)
	}
}

// steering returns the keys that an intent presses, and what potions and abilities add.
func (z *wizard) steering(in intent) engine.Steering {
	s := engine.Steering{RunSpeed: fixed.Abs(in.speed), Instant: !z.isHero()}
	s.Held = uint32(keyFor(in.speed, Left, Right) | keyFor(in.climb, Up, Down))
	if in.soar {
		s.Held |= uint32(Jump)
	}
	if in.jump {
		s.Pressed = uint32(Jump)
	}
	if z.potions[quick] > 0 {
		s.RunSpeed += s.RunSpeed / 2
	}
	if z.using(level.SpeedySnake) {
		s.RunSpeed *= 2
	}
	if z.potions[springy] > 0 {
		s.JumpSpeed = highJumpSpeed
	}
	if z.character == level.Slug && z.gifted() {
		s.WallSpeed = abilities[z.character].power[z.rank-1]
	}
	return s
}
