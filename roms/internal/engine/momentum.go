package engine

import (
	"cmp"

	"github.com/vconsole/vconsole/cartridge/fixed"
)

// Behaviours that turn one speed into another: on a slope, and in a bounce.

// slopeUnder returns how far the floor drops for each pixel to the right, in 256ths. It
// measures the pixel that an entity has just come over. Slopes are floors, so it is 0
// unless gravity pulls down.
func (w *World) slopeUnder(e *Entity) int {
	if axis, down := w.Down(); axis != Y || down < 0 {
		return 0
	}
	const above = 2 * Pixel
	way, raised := cmp.Or(fixed.Sign(e.Vel[X]), e.Facing), w.Box(e).Moved(Vec{0, -above})
	here := w.tileGap(e, raised, Y, 2*above)
	behind := w.tileGap(e, raised.Moved(Vec{-way * Pixel, 0}), Y, 2*above)
	if here.tile == nil || behind.tile == nil || !here.tile.IsSlope() && !behind.tile.IsSlope() {
		return 0
	}
	return fixed.Clamp(way*(here.room-behind.room), -Pixel, Pixel)
}

// alongSlope returns the sideways part of what is left of a speed that is held to a slope.
func alongSlope(speed Vec, slope int) int {
	return (speed[X]*Pixel + speed[Y]*slope) * Pixel / (Pixel*Pixel + slope*slope)
}

func momentum(p Params) Behaviour {
	pull, friction := p.Decimal("pull", 1), p.Magnitude("friction", 0)
	limit, grip := p.Magnitude("limit", 8), p.Magnitude("grip", 1.5)
	return func(w *World, e *Entity, m *memory) {
		lastSlope, wasGrounded := m[0], m[1] != 0
		*m = memory{}
		climb := -e.Vel[X] * lastSlope / Pixel
		if !w.Grounded(e) {
			// It leaves a slope as it was going, but a slope takes nothing from a jump.
			if climb > 0 || e.Vel[Y] >= 0 {
				e.Vel[Y] -= climb
			}
			return
		}
		slope, across := w.slopeUnder(e), w.across()
		if climb > 0 && e.Vel[Y] >= 0 && climb+e.Vel[X]*slope/Pixel > grip.of(w, e) {
			e.Vel[Y] = -climb // The floor bends away faster than it can follow.
			return
		}
		if !wasGrounded && e.Vel[X]*slope >= 0 {
			landed := alongSlope(Vec{e.Vel[X], e.Impact[Y]}, slope)
			if fixed.Abs(landed) > fixed.Abs(e.Vel[X]) {
				e.Vel[X] = landed
			}
		}
		e.Vel[X] += alongSlope(Vec{0, w.Gravity[Y] * pull.of(w, e) / Pixel}, slope)
		most := limit.of(w, e)
		e.Vel[across] = fixed.Clamp(fixed.Toward(e.Vel[across], 0, friction.of(w, e)), -most, most)
		*m = memory{slope, 1}
	}
}

func rebound(p Params) Behaviour {
	keep, least := p.Magnitude("keep", 0.75), p.Magnitude("least", 1)
	return func(w *World, e *Entity, _ *memory) {
		if e.Impact == (Vec{}) {
			return
		}
		share, least := keep.of(w, e), least.of(w, e)
		for axis, impact := range e.Impact {
			back := fixed.Abs(impact) * share / Pixel
			// Something else, such as a spring, may have sent it off faster already.
			if back < max(least, 1) || -fixed.Sign(impact)*e.Vel[axis] >= back {
				continue
			}
			if axis == Y && impact > 0 {
				e.Vel = reflected(Vec{e.Vel[X], impact}, w.slopeUnder(e), share)
			} else {
				e.Vel[axis] = -fixed.Sign(impact) * back
			}
		}
	}
}

// reflected keeps all of a speed along a slope, and turns back a share of the rest.
func reflected(speed Vec, slope, share int) Vec {
	sideways := alongSlope(speed, slope)
	along := Vec{sideways, sideways * slope / Pixel}
	into := speed.Sub(along)
	return along.Sub(Vec{into[X] * share / Pixel, into[Y] * share / Pixel})
}
