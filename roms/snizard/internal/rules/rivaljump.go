package rules

import (
	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

const (
	longestJump = 4 // This counts columns.
	jumpCost    = 3 // This adds to the columns crossed, so that a rival walks where it can.
)

// followerJumps reports whether a follower jumps: it does so only at a wall.
func (r *Run) followerJumps(e *engine.Entity, way int) bool {
	return e.Walled(way) && r.world.Grounded(e)
}

// takeOff makes the jump of a route, once the rival has walked to where that starts.
func (r *Run) takeOff(z *wizard, speed int) intent {
	rt := &z.Route
	if !rt.Aloft && !r.hasArrived(z, rt.TakeOffX) {
		return intent{speed: r.speedToward(z, rt.TakeOffX, speed)}
	}
	starts := !rt.Aloft
	rt.Aloft = true
	return intent{speed: r.speedToward(z, middleOf(rt.AimColumn), walkSpeed), jump: starts, holdJump: true}
}

// jumpsFrom returns the jumps that land safely. The other minds take one if it is on the cheapest way.
func (c *navMap) jumpsFrom(from engine.Vec) (moves []move) {
	for dx := -longestJump; dx <= longestJump; dx++ {
		m := move{Gait: jumping, TakeOffX: middleOf(from[x]), AimColumn: from[x] + dx, Cost: jumpCost + fixed.Abs(dx)}
		if fixed.Abs(dx) >= longestJump-1 && c.clear(engine.Vec{from[x] + fixed.Sign(dx), from[y]}) {
			m.TakeOffX += fixed.Sign(dx) * (tile/2 - pixel)
		}
		if to, lands := c.simulateJump(engine.Vec{m.TakeOffX, (from[y] + 1) * tile}, middleOf(m.AimColumn)); lands && to != from {
			m.To, m.Cost = to, m.Cost+fixed.Abs(to[y]-from[y])
			moves = append(moves, m)
		}
	}
	return moves
}

// simulateJump flies a jump from the middle of a wizard's feet, steering for a place.
func (c *navMap) simulateJump(feet engine.Vec, aim int) (to engine.Vec, lands bool) {
	const fastestFall = 6 * pixel
	isWall := func(k *cell, _ engine.Box) bool { return k.wall }
	hurts := func(k *cell, b engine.Box) bool { return k.hazard != engine.Box{} && k.hazard.Meets(b) }
	for speed := -jumpSpeed; feet[y] <= c.height*tile && !c.meets(feet, hurts); {
		speed = min(speed+c.gravity, fastestFall)
		if next := (engine.Vec{feet[x] + within(aim-feet[x], walkSpeed), feet[y]}); !c.meets(next, isWall) {
			feet = next
		}
		next := engine.Vec{feet[x], feet[y] + speed}
		if row := tileOf(next[y] - 1); speed > 0 && row > tileOf(feet[y]-1) {
			feet[y] = row * tile
			to, lands = c.standing(c.box(feet))
			if lands {
				return to, !c.meets(feet, hurts)
			}
		}
		if !c.meets(next, isWall) {
			feet = next
		} else if speed > 0 {
			break // It has come down on something with a hazard on top.
		} else {
			speed = 0
		}
	}
	return to, false
}

// tileOf rounds down, above the level too.
func tileOf(n int) int { return n &^ (tile - 1) / tile }

func (c *navMap) box(feet engine.Vec) engine.Box {
	return engine.Box{Min: engine.Vec{feet[x] - c.wizardSize[x]/2, feet[y] - c.wizardSize[y]}, Max: engine.Vec{feet[x] + c.wizardSize[x]/2, feet[y]}}
}

func (c *navMap) meets(feet engine.Vec, test func(*cell, engine.Box) bool) bool {
	b := c.box(feet)
	if b.Min[x] < 0 || b.Max[x] > c.width*tile {
		return true
	}
	for row := max(tileOf(b.Min[y]), 0); row <= min(tileOf(b.Max[y]-1), c.height-1); row++ {
		for column := tileOf(b.Min[x]); column <= tileOf(b.Max[x]-1); column++ {
			if test(&c.cells[row*c.width+column], b) {
				return true
			}
		}
	}
	return false
}
