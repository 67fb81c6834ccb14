package engine

import "github.com/vconsole/vconsole/cartridge/fixed"

// pointerAt returns the place in the level that the pointer is on.
func (w *World) pointerAt() Vec {
	return w.Camera.Add(Vec{w.input.Pointer.X * Pixel, w.input.Pointer.Y * Pixel})
}

// underPointer is generous by a few pixels, since what is clicked on may be moving.
func (w *World) underPointer(e *Entity) bool {
	at := w.pointerAt()
	return w.Box(e).grown(4 * Pixel).Meets(Box{at, at.Add(Vec{1, 1})})
}

// grabs reports whether a click would take hold of something.
func (w *World) grabs() bool {
	for i := range w.Entities {
		if e := &w.Entities[i]; w.TypeOf(e).Draggable && w.underPointer(e) {
			return true
		}
	}
	return false
}

func drag(p Params) Behaviour {
	reach, speed := p.Pair("range", 20, 20), p.Decimal("speed", 8)
	return func(w *World, e *Entity, m *memory) {
		held, grip := &m[0], (*Vec)(m[1:])
		at := w.pointerAt()
		if w.input.Click && w.underPointer(e) {
			*held, *grip = 1, e.Pos.Sub(at)
		}
		if *held == 0 {
			return
		}
		e.Vel = (Vec{})
		if !w.input.Button {
			*held = 0
			return
		}
		reach, speed := reach.of(w, e), speed.of(w, e)
		for axis, want := range at.Add(*grip) {
			want = fixed.Clamp(want, e.Home[axis]-reach[axis]*TilePixels, e.Home[axis]+reach[axis]*TilePixels)
			e.Vel[axis] = fixed.Clamp(want-e.Pos[axis], -speed, speed)
		}
	}
}
