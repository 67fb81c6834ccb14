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
	highJumpSpeed = 6 * pixel // It rises four tiles.
	floatSpeed    = pixel
	glideSpeed    = 2 * pixel
)

// An intent is what a wizard means to do in a frame.
type intent struct {
	speed          int // It is positive to the right.
	climb          int // It is -1 for up and 1 for down.
	jump, holdJump bool
	cast, aimLow   bool
}

func (r *Run) playerIntent(held, pressed Keys) intent {
	jumps := Jump | Up
	if r.onVines(r.hero()) {
		jumps = Jump
	}
	return intent{
		speed: held.axis(Left, Right) * walkSpeed, climb: held.axis(Up, Down),
		jump: pressed&jumps != 0, holdJump: held&(Jump|Up) != 0,
		cast: pressed&Act != 0, aimLow: held&Down != 0,
	}
}

func (z *wizard) countDown() {
	for _, n := range [...]*int{
		&z.Waiting, &z.Frozen, &z.Turned, &z.Charmed, &z.CharmProof, &z.Casting, &z.Active, &z.Recharge, &z.Winding,
	} {
		*n = max(*n-1, 0)
	}
	for i, n := range z.Potions {
		z.Potions[i] = max(n-1, 0)
	}
}

func (r *Run) onVines(z *wizard) bool { return r.world.TouchesTile(r.body(z), r.isVines) }

// drive carries out an intent, as far as the wizard is free to.
func (r *Run) drive(z *wizard, in intent) {
	e := r.body(z)
	switch {
	case z.Frozen > 0 || z.Charmed > 0 || z.GlideLeft > 0:
		in = intent{}
	case z.Turned > 0:
		in = intent{speed: e.Facing * followSpeed}
	}
	z.countDown()
	e.Variables[r.variables.casting] = z.bearing()
	e.Immune, e.Pinned = 0, z.GlideLeft > 0
	if z.hidden() {
		e.Immune = z.Active // This makes it flicker.
	}
	r.world.Steer(e, z.steering(in))
	r.play(r.world.Signals...)
	if z.Potions[slowFallPotion] > 0 {
		e.Vel[y] = min(e.Vel[y], floatSpeed)
	}
	switch {
	case z.GlideLeft > 0:
		r.glideOn(z)
	case in.cast && z.isHero():
		r.cast(z, in.aimLow)
	case in.cast:
		r.castAsRival(z)
	}
	if z.using(level.InkSnail) {
		r.dripInk(z)
	}
}

// steering returns the keys that an intent presses, and what potions and abilities add.
func (z *wizard) steering(in intent) engine.Steering {
	s := engine.Steering{RunSpeed: fixed.Abs(in.speed), Instant: !z.isHero()}
	s.Held = uint32(keyFor(in.speed, Left, Right) | keyFor(in.climb, Up, Down))
	if in.holdJump {
		s.Held |= uint32(Jump)
	}
	if in.jump {
		s.Pressed = uint32(Jump)
	}
	if z.Potions[speedPotion] > 0 {
		s.RunSpeed += s.RunSpeed / 2
	}
	if z.using(level.SpeedySnake) {
		s.RunSpeed *= 2
	}
	if z.Potions[highJumpPotion] > 0 {
		s.JumpSpeed = highJumpSpeed
	}
	if z.character == level.Slug && z.skilled {
		s.WallSpeed = abilities[z.character].power[z.rank-1]
	}
	return s
}
