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

// appendJumps adds the jumps that land safely. The other minds take one if it is on the cheapest way.
func (c *navMap) appendJumps(moves []move, from engine.Vec) []move {
	for dx := -longestJump; dx <= longestJump; dx++ {
		m := move{Gait: jumping, TakeOffX: middleOf(from[x]), AimColumn: from[x] + dx, Cost: jumpCost + fixed.Abs(dx)}
		if fixed.Abs(dx) >= longestJump-1 && c.clear(engine.Vec{from[x] + fixed.Sign(dx), from[y]}) {
			m.TakeOffX += fixed.Sign(dx) * (tile/2 - pixel)
		}
		if to, lands := c.simulateJump(m.TakeOffX, (from[y]+1)*tile, middleOf(m.AimColumn)); lands && to != from {
			m.To, m.Cost = to, m.Cost+fixed.Abs(to[y]-from[y])
			moves = append(moves, m)
		}
	}
	return moves
}

// simulateJump flies a jump from the middle of a wizard's feet, steering for a place.
func (c *navMap) simulateJump(middle, feet, aim int) (to engine.Vec, lands bool) {
	const fastestFall = 6 * pixel
	_, hurt := c.meets(middle, feet)
	for speed := -jumpSpeed; feet <= c.height*tile && !hurt; {
		speed = min(speed+c.gravity, fastestFall)
		if next := middle + within(aim-middle, walkSpeed); next != middle {
			if wall, hazard := c.meets(next, feet); !wall {
				middle, hurt = next, hazard
			}
		}
		next := feet + speed
		if row := tileOf(next - 1); speed > 0 && row > tileOf(feet-1) {
			feet = row * tile
			_, hurt = c.meets(middle, feet)
			to, lands = c.standing(c.box(middle, feet))
			if lands {
				return to, !hurt
			}
		}
		if wall, hazard := c.meets(middle, next); !wall {
			feet, hurt = next, hazard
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

func (c *navMap) box(middle, feet int) engine.Box {
	return engine.Box{Min: engine.Vec{middle - c.wizardSize[x]/2, feet - c.wizardSize[y]}, Max: engine.Vec{middle + c.wizardSize[x]/2, feet}}
}

// meets reports what a wizard would be in, at a place. The level's sides count as both.
func (c *navMap) meets(middle, feet int) (wall, hazard bool) {
	left, right := middle-c.wizardSize[x]/2, middle+c.wizardSize[x]/2
	if left < 0 || right > c.width*tile {
		return true, true
	}
	for row := max(tileOf(feet-c.wizardSize[y]), 0); row <= min(tileOf(feet-1), c.height-1); row++ {
		for column := tileOf(left); column <= tileOf(right-1); column++ {
			k := &c.cells[row*c.width+column]
			wall = wall || k.wall
			hazard = hazard || k.hazard != nil && k.hazard.Meets(c.box(middle, feet))
		}
	}
	return wall, hazard
}
