package main

import (
	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// A hero is Ember or Brook, following a plan. A search moves only one player at a time,
// and these two must work together.
type hero struct {
	name    string
	plan    []move
	partner *hero

	movesMade    int
	framesInMove int
	unheardCalls int
}

// A move returns the keys for one frame, or is done and takes no time.
type move func(*hero, *engine.World) (keys []string, done bool)

// A place is a column in tenths of a tile: 130 is the middle of column 13, and 135 its
// right edge.
type place int

func (p place) x() int { return int(p)*engine.Tile/10 + engine.Tile/2 }

// keys returns what the hero holds in the next frame.
func (h *hero) keys(w *engine.World) []string {
	for ; h.movesMade < len(h.plan); h.movesMade, h.framesInMove = h.movesMade+1, 0 {
		if keys, done := h.plan[h.movesMade](h, w); !done {
			h.framesInMove++
			return keys
		}
	}
	return nil
}

func (h *hero) grounded(w *engine.World) bool { return w.Grounded(find(w, h.name)) }

// steer returns the key that brings the hero to rest at a place, if any is needed.
func (h *hero) steer(w *engine.World, to place) []string {
	const (
		groundGrip = engine.Pixel * 4 / 10 // speed lost in a frame
		airGrip    = engine.Pixel * 2 / 10
		nearEnough = engine.Pixel * 3 / 2
	)
	e, grip := find(w, h.name), airGrip
	if w.Grounded(e) {
		grip = groundGrip
	}
	speed := e.Vel[engine.X]
	rest := middle(w, e) + speed*fixed.Abs(speed)/(2*grip)
	switch {
	case rest < to.x()-nearEnough:
		return []string{h.name + "-right"}
	case rest > to.x()+nearEnough:
		return []string{h.name + "-left"}
	}
	return nil
}

func middle(w *engine.World, e *engine.Entity) int {
	box := w.Box(e)
	return (box.Min[engine.X] + box.Max[engine.X]) / 2
}

func walk(to place) move {
	return func(h *hero, w *engine.World) ([]string, bool) {
		keys := h.steer(w, to)
		return keys, keys == nil && h.grounded(w)
	}
}

// jump goes to full height, and steers until the hero lands.
func jump(to place) move {
	const takeOff = 5 // frames
	return func(h *hero, w *engine.World) ([]string, bool) {
		if h.framesInMove == 0 {
			return nil, false // the key may still be down from the jump before
		}
		return append(h.steer(w, to), h.name+"-jump"), h.framesInMove >= takeOff && h.grounded(w)
	}
}

func wait(frames int) move {
	return func(h *hero, _ *engine.World) ([]string, bool) { return nil, h.framesInMove >= frames }
}

// ride waits until the hero's feet are on the top of a row.
func ride(row int) move {
	return func(h *hero, w *engine.World) ([]string, bool) {
		return nil, w.Box(find(w, h.name)).Max[engine.Y] == row*engine.Tile
	}
}

// shuttleAt waits until the shuttle passes a place.
func shuttleAt(p place) move {
	return func(_ *hero, w *engine.World) ([]string, bool) {
		return nil, fixed.Abs(middle(w, find(w, "shuttle"))-p.x()) <= engine.Tile/20
	}
}

// pull works a lever.
func pull(h *hero, _ *engine.World) ([]string, bool) {
	return []string{h.name + "-pull"}, h.framesInMove >= 2
}

// call lets the partner past one listen.
func call(h *hero, _ *engine.World) ([]string, bool) {
	h.partner.unheardCalls++
	return nil, true
}

// listen waits for a call from the partner, who may have made it already.
func listen(h *hero, _ *engine.World) ([]string, bool) {
	if h.unheardCalls == 0 {
		return nil, false
	}
	h.unheardCalls--
	return nil, true
}

func find(w *engine.World, name string) *engine.Entity { return w.First(kindsOf(w.Game, name)) }
