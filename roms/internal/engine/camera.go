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
	want := at.Sub(Vec{viewSize[X] / 2, viewSize[Y] / 2})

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
	b := w.bounds()
	// A level smaller than the view lies at its bottom left.
	w.Camera[X] = max(min(want[X], b.Max[X]-viewSize[X]), b.Min[X])
	w.Camera[Y] = min(max(want[Y], b.Min[Y]), b.Max[Y]-viewSize[Y])
}

// Risen returns how far the camera is above its lowest place.
func (w *World) Risen() int { return w.Level.Height*Tile - viewSize[Y] - w.Camera[Y] }
