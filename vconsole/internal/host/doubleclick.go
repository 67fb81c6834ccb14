package host

import (
	"image"
	"time"

	"github.com/vconsole/vconsole/cartridge/fixed"
)

const (
	doubleClickTime   = 400 * time.Millisecond
	doubleClickPixels = 6
	doubleTapPixels   = 24 // A finger seldom lands twice in one place.
)

// A clickGuard drops the second half of a double click whose first half has changed the screen.
// It acts before the tape, so scripts and tests may click as fast as they like.
type clickGuard struct {
	held, dropped bool
	byFinger      bool

	last   time.Time
	place  image.Point
	screen screenID
}

// A screenID is another whenever other things lie under the pointer.
type screenID struct{ insertions, screens int }

// passes reports whether the guest should see the left button as held.
func (g *clickGuard) passes(held bool, at image.Point, screen screenID, now time.Time) bool {
	if held && !g.held {
		moved, reach := at.Sub(g.place), doubleClickPixels
		if g.byFinger {
			reach = doubleTapPixels
		}
		second := now.Sub(g.last) < doubleClickTime && max(fixed.Abs(moved.X), fixed.Abs(moved.Y)) <= reach
		g.dropped = second && screen != g.screen
		if !g.dropped {
			g.last, g.place, g.screen = now, at, screen
		}
	}
	g.held = held
	return held && !g.dropped
}

// uncover notes that something of the console's own has gone from under the pointer.
func (g *clickGuard) uncover() { g.screen = screenID{} }
