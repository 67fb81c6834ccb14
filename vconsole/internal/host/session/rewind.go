package session

import (
	"slices"
	"time"
)

const (
	rewindSeconds = 5
	// replaySlice is how long a replay keeps the lock, so that the window stays alive.
	replaySlice = 12 * time.Millisecond
)

// A replay is a fresh console on its way through the tape. A cartridge's state is
// its own, so this is the only way back.
//
// The real disk does not go back. To the cartridge, what it saved in the lost seconds is
// like another window's work: it is there at the next read.
type replay struct {
	*guest
	target int
}

// Rewind starts a replay to five seconds ago, or to five before the one under way.
func (s *Session) Rewind() {
	if !s.mayLeaveRealTime() {
		return
	}
	from := s.guest.Frame()
	if s.replay != nil {
		from = s.replay.target
	}
	target := min(max(from-int(rewindSeconds*s.guest.Inspect().FrameRate+0.5), 1), from)

	tape := *s.guest.tape
	toCome := s.played.Events[len(eventsUpTo(s.played.Events, target)):]
	tape.Events = slices.Concat(eventsUpTo(tape.Events, target), toCome)
	g, err := boot(s.cartridge, s.options, &tape, newTapeDisk(nil))
	if err != nil {
		s.say(err.Error())
		return
	}
	s.replay, s.nextFrameDue = &replay{g, target}, time.Time{}
}

// replayFor works on the replay for a while, and hands over to it at its target.
func (s *Session) replayFor(limit time.Duration) {
	r := s.replay
	for began := time.Now(); r.Frame() < r.target; {
		if time.Since(began) > limit {
			return
		}
		if err := r.step(); err != nil {
			s.replay = nil
			s.say("Cannot go back: the cartridge does not repeat itself")
			return
		}
	}
	r.disk.connect(s.guest.disk.disconnect())
	s.takeOver(r.guest)
	s.recordUpTo(r.target)
}
