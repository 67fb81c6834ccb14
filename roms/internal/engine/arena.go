package engine

import "github.com/vconsole/vconsole/cartridge/fixed"

// An Arena is a part of a level that holds the camera while the first player is in it.
type Arena struct {
	Box
	When Expr // It may be nil.
	Open bool // The players can walk out of it.
}

// arena returns the one that holds the camera, or nil.
func (w *World) arena() *Arena {
	if w.Arena < 1 || w.Arena > len(w.Level.Arenas) {
		return nil
	}
	return &w.Level.Arenas[w.Arena-1]
}

// chooseArena keeps a closed arena for as long as its condition holds, or until the player is put elsewhere.
func (w *World) chooseArena(p *Entity, afresh bool) {
	applies := func(a *Arena) bool { return a.When == nil || a.When.holds(w, p) }
	if a := w.arena(); a != nil && !a.Open && !afresh && applies(a) {
		return
	}
	chosen := 0
	for i := range w.Level.Arenas {
		a, b := &w.Level.Arenas[i], w.Box(p)
		if a.Open {
			b = Box{b.Middle(), b.Middle().Add(Vec{1, 1})}
		}
		if a.holds(b) && applies(a) {
			chosen = i + 1
			break
		}
	}
	w.Gliding = !afresh && (w.Gliding || chosen != w.Arena)
	w.Arena = chosen
}

func (b Box) holds(o Box) bool {
	return b.Min[X] <= o.Min[X] && b.Min[Y] <= o.Min[Y] && o.Max[X] <= b.Max[X] && o.Max[Y] <= b.Max[Y]
}

// confine keeps a view within the arena, or centres it on one that is too small for that.
func (a *Arena) confine(camera Vec) Vec {
	for axis := range camera {
		if spare := a.Max[axis] - a.Min[axis] - viewSize[axis]; spare < 0 {
			camera[axis] = a.Min[axis] + spare/2
		} else {
			camera[axis] = fixed.Clamp(camera[axis], a.Min[axis], a.Min[axis]+spare)
		}
	}
	return camera
}

// fence returns what a player cannot leave along an axis: a closed arena, or a view that
// scrolls by itself. Neither is a floor or a ceiling for one who falls.
func (w *World) fence(t *Type, axis int) (limits Box, fenced bool) {
	a := w.arena()
	switch {
	case a != nil && !a.Open:
		limits = a.Box
	case !w.Level.Scroll[axis].IsZero():
		limits = w.view()
	default:
		return Box{}, false
	}
	return limits, !t.Falls || axis == w.across()
}

// sweepPlayers lets the trailing edge of a view that has scrolled push the players. One who is left behind dies.
func (w *World) sweepPlayers(axis, direction int) {
	for _, i := range w.players {
		p := &w.Entities[i]
		b, t := w.Box(p), w.TypeOf(p)
		behind := gap(b, w.view(), axis, direction) + t.Size[axis]
		if _, fenced := w.fence(t, axis); behind > t.Size[axis] {
			w.kill(p)
		} else if fenced && behind > 0 {
			p.Drift[axis] += direction * behind
		}
	}
}
