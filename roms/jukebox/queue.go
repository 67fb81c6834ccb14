package jukebox

import (
	"slices"

	"github.com/vconsole/vconsole/cartridge/fixed"
)

// A queue is the tracks of the list that the listener last chose from, in the order of playing.
type queue struct {
	listed   []*track
	order    []*track
	at       int
	shuffled bool
	chance   fixed.Rand
}

func (q *queue) current() *track { return q.order[q.at] }

// start goes to one of a list's tracks. With nil, that is the first, or any if they are shuffled.
func (q *queue) start(tracks []*track, first *track) {
	q.listed, q.order = tracks, tracks
	if q.shuffled {
		q.order = slices.Clone(tracks)
		for i := len(q.order) - 1; i > 0; i-- {
			j := q.chance.IntN(i + 1)
			q.order[i], q.order[j] = q.order[j], q.order[i]
		}
	}
	q.at = max(slices.Index(q.order, first), 0)
	if q.shuffled { // All the others are still to come.
		q.order[0], q.order[q.at] = q.order[q.at], q.order[0]
		q.at = 0
	}
}

func (q *queue) toggleShuffle() {
	q.shuffled = !q.shuffled
	q.start(q.listed, q.current())
}

// step moves by 1 or -1, round the ends.
func (q *queue) step(by int) { q.at = (q.at + by + len(q.order)) % len(q.order) }

// A repeatMode says what follows a tune's end.
type repeatMode uint8

const (
	repeatAll repeatMode = iota // The next tune follows, and the first follows the last.
	repeatOne                   // The tune goes round its own loop.
	repeatOff                   // The next tune follows, and the last is the end.
	repeatModes
)

func (r repeatMode) String() string { return [...]string{"all", "one", "off"}[r] }
