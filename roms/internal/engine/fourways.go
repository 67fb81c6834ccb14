package engine

import (
	"cmp"

	"github.com/vconsole/vconsole/cartridge/fixed"
)

// Moving and facing four ways, as in a game that is seen from above.

// Heading returns the way that an entity faces: -1 or 1 along one axis, and 0 along the other.
func (e *Entity) Heading() Vec {
	if e.FacingY != 0 {
		return Vec{0, e.FacingY}
	}
	return Vec{e.ahead(), 0}
}

// face turns an entity along the longer part of a way, unless that is zero.
func (e *Entity) face(way Vec) {
	if fixed.Abs(way[Y]) > fixed.Abs(way[X]) {
		e.FacingY = fixed.Sign(way[Y])
	} else if way[X] != 0 {
		e.Facing, e.FacingY = fixed.Sign(way[X]), 0
	}
}

// turned takes a pair that is written for one who faces right, and turns it as the entity is turned.
func (e *Entity) turned(v Vec) Vec {
	if e.FacingY != 0 {
		return Vec{-e.FacingY * v[Y], e.FacingY * v[X]}
	}
	return Vec{e.ahead() * v[X], v[Y]}
}

func face(Params) Behaviour { return func(_ *World, e *Entity, _ *memory) { e.face(e.Vel) } }

func roam(p Params) Behaviour {
	leftKey, rightKey := p.Key("left", "left"), p.Key("right", "right")
	upKey, downKey := p.Key("up", "up"), p.Key("down", "down")
	speed, accel, straight := p.Decimal("speed", 1.5), p.Magnitude("accel", 0.5), p.Flag("straight")
	return func(w *World, e *Entity, m *memory) {
		if e.Locked > 0 {
			return
		}
		way, lastWay := Vec{w.input.axisOf(leftKey, rightKey), w.input.axisOf(upKey, downKey)}, (*Vec)(m[:2])
		switch heading := e.Heading(); {
		case way[X] == 0 || way[Y] == 0:
			e.face(way)
		case straight && way != *lastWay: // The key that came last wins.
			e.face(Vec{way[X] * Truth(way[X] != lastWay[X]), way[Y] * Truth(way[Y] != lastWay[Y])})
		case heading[X] != way[X] && heading[Y] != way[Y]:
			e.face(way)
		}
		*lastWay = way
		if straight && way != (Vec{}) {
			way = e.Heading()
		}
		want, grip := scaled(way.Times(Pixel), speed.of(w, e)), accel.of(w, e)
		for axis := range want {
			e.Vel[axis] = fixed.Toward(e.Vel[axis], want[axis], grip)
			if way[axis] != 0 && way[1-axis] == 0 && e.Blocked&sideToward(axis, way[axis]) != 0 {
				w.slipPastCorner(e, axis, way[axis])
			}
		}
	}
}

// slipPastCorner eases an entity into a doorway that it has missed by a few pixels.
func (w *World) slipPastCorner(e *Entity, axis, direction int) {
	const forgiven = 6 * Pixel
	b := w.Box(e)
	if w.tileGap(e, b, axis, direction*Pixel).tile == nil {
		return
	}
	toNextLine, toLastLine := -b.Min[1-axis]&(Tile-1), -(b.Max[1-axis] & (Tile - 1))
	for _, by := range [...]int{toNextLine, toLastLine} {
		var aside Vec
		aside[1-axis] = by
		if fixed.Abs(by) <= forgiven && !w.tileGap(e, b.Moved(aside), axis, direction*Pixel).hit {
			e.Drift[1-axis] += fixed.Clamp(by, -Pixel, Pixel)
			return
		}
	}
}

func repel(p Params) Action {
	speed, lock := p.Decimal("speed", 3), p.Whole("lock", 8, 0, 1000)
	return func(w *World, me, other *Entity) {
		var way Vec
		if other != nil {
			way = w.Middle(me).Sub(w.nearestImage(w.Box(me), w.Box(other)).Middle())
		}
		me.Vel = scaled(cmp.Or(way, me.Heading().Times(-Pixel)), speed.of(w, me))
		me.Locked = lock.of(w, me)
	}
}
