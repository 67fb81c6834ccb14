package engine

import "github.com/vconsole/vconsole/cartridge/fixed"

// CameraKind is how the view moves.
type CameraKind uint8

// The cameras.
const (
	Follow CameraKind = iota // It keeps the first player near the middle.
	Upward                   // It never goes down, and what falls out of it is lost.
	Rooms                    // It goes a whole view at a time.
	Both                     // It frames the first two players, who cannot leave it sideways.
)

var viewSize = Vec{ViewWidth * Pixel, ViewHeight * Pixel}

func (w *World) view() Box { return Box{w.Camera, w.Camera.Add(viewSize)} }

func (w *World) aimCamera(atOnce bool) {
	p := w.Player(0)
	if p == nil || w.Died {
		return
	}
	at := w.Middle(p)
	if second := w.Player(1); second != nil && w.Level.Camera == Both {
		at = Box{at, w.Middle(second)}.Middle()
	}
	before := w.Camera
	w.lookAhead(p, atOnce)
	want := at.Add(w.Look).Sub(Vec{viewSize[X] / 2, viewSize[Y] / 2})

	switch c := &w.Camera; {
	case w.Level.Camera == Rooms:
		for axis := range at {
			want[axis] = at[axis] - (at[axis]%viewSize[axis]+viewSize[axis])%viewSize[axis]
			if !atOnce {
				want[axis] = fixed.Toward(c[axis], want[axis], viewSize[axis]/8)
			}
		}
	case atOnce:
	case w.Level.Camera == Upward:
		want[Y] = min(c[Y], want[Y]+Tile)
	default:
		// Within a window around the middle, the player moves and the view does not.
		window := Vec{Tile / 2, 2 * Tile}
		if w.Grounded(p) {
			c[Y] = fixed.Toward(c[Y], want[Y]-Tile, 2*Pixel)
		}
		for axis := range at {
			want[axis] = fixed.Clamp(c[axis], want[axis]-window[axis], want[axis]+window[axis])
		}
	}
	var scroll Vec
	for axis, speed := range &w.Level.Scroll {
		if !speed.IsZero() && !atOnce {
			scroll[axis] = fixed.Clamp(speed.of(w, p), -MaxSpeed, MaxSpeed)
			want[axis] = before[axis] + scroll[axis]
		}
	}
	if w.Level.Arenas != nil {
		w.chooseArena(p, atOnce)
	}
	if a := w.arena(); a != nil {
		want = a.confine(want)
	}
	b := w.bounds()
	// A level smaller than the view lies at its bottom left.
	w.Camera[X] = max(min(want[X], b.Max[X]-viewSize[X]), b.Min[X])
	w.Camera[Y] = min(max(want[Y], b.Min[Y]), b.Max[Y]-viewSize[Y])
	if w.Gliding {
		w.glideFrom(before, p)
	}
	for axis, speed := range scroll {
		if speed != 0 && w.arena() == nil {
			w.sweepPlayers(axis, fixed.Sign(speed))
		}
	}
}

// lookAhead eases the camera's aim toward the level's look.
func (w *World) lookAhead(p *Entity, atOnce bool) {
	for axis, tiles := range w.Level.Look.of(w, p) {
		reach := viewSize[axis]/2 - Tile // The player stays in view.
		want := fixed.Clamp(tiles*TilePixels, -reach, reach)
		if !atOnce {
			want = fixed.Toward(w.Look[axis], want, Pixel)
		}
		w.Look[axis] = want
	}
}

// glideFrom holds the camera to a speed that is a little more than the player's, until it has caught up.
func (w *World) glideFrom(before Vec, p *Entity) {
	goal := w.Camera
	for axis := range goal {
		w.Camera[axis] = fixed.Toward(before[axis], goal[axis], 4*Pixel+fixed.Abs(p.Vel[axis]))
	}
	w.Gliding = w.Camera != goal
}

// Risen returns how far the camera is above its lowest place.
func (w *World) Risen() int { return w.Level.Height*Tile - viewSize[Y] - w.Camera[Y] }
