package host

import "time"

// menuHoldTime is longer than any slip of a finger.
const menuHoldTime = 700 * time.Millisecond

// A menuHold times a button that goes to the menu, and so ends the game.
type menuHold struct{ since time.Time }

type holdEvent int

const (
	holdNothing holdEvent = iota
	holdBegun
	holdBrokenOff
	holdDone
)

func (h *menuHold) follow(held bool, now time.Time) holdEvent {
	switch {
	case !held && !h.since.IsZero():
		h.since = time.Time{}
		return holdBrokenOff
	case !held:
	case h.since.IsZero():
		h.since = now
		return holdBegun
	case now.Sub(h.since) >= menuHoldTime:
		h.since = time.Time{}
		return holdDone
	}
	return holdNothing
}
