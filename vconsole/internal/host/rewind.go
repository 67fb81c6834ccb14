package host

import (
	"slices"
	"time"

	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/script"
)

const (
	rewindSeconds = 5
	// replaySlice is how long a replay keeps the lock, so that the window stays alive.
	replaySlice = 12 * time.Millisecond
)

// A replay is a fresh console on its way through the tape. A cartridge's state is
// its own, so this is the only way back.
type replay struct {
	player *script.Player
	disk   *tapeDisk
	target int
}

func eventsUpTo(events []script.Event, frame int) []script.Event {
	end, _ := slices.BinarySearchFunc(events, frame+1, func(e script.Event, frame int) int { return e.Frame - frame })
	return events[:end:end]
}

// goBack starts a replay to five seconds ago, or to five before the one under way.
func (s *session) goBack() {
	from := s.player.Frame()
	if s.replay != nil {
		from = s.replay.target
	}
	r := &replay{disk: s.disk.rewound(s.tape.Saves), target: max(from-int(rewindSeconds*s.player.Inspect().FrameRate+0.5), 1)}
	options := s.options
	options.Disk = r.disk
	console, err := vconsole.New(s.cartridge, options)
	if err != nil {
		s.tell("", err)
		return
	}
	r.player = script.Play(&script.Script{Events: eventsUpTo(s.tape.Events, max(r.target, s.scriptEnd))}, console)
	s.replay, s.due = r, time.Time{}
}

// replayFor works on the replay for a while, and hands over to it at its target.
func (s *session) replayFor(limit time.Duration) {
	r := s.replay
	for began := time.Now(); r.player.Frame() < r.target; {
		if time.Since(began) > limit {
			return
		}
		if err := r.player.Step(); err != nil {
			s.replay = nil
			s.tell("Cannot go back: the cartridge does not repeat itself", nil)
			return
		}
	}
	s.tape.Events = eventsUpTo(s.tape.Events, max(r.target, s.scriptEnd))
	r.disk.replaying = false
	s.replay, s.disk, s.options.Disk = nil, r.disk, r.disk
	s.takeOver(r.player)
	s.record(true)
}

// reset goes on the tape like any control, so a recording repeats it. After a crash
// there is no next frame to do that in, and the game begins anew.
func (s *session) reset() {
	if s.stopped == nil && !s.playingScript() {
		s.waiting.add(script.Reset{})
		s.cable.FreeSeat()
		s.controls = controlState{}
		return
	}
	if err := s.boot(s.cartridge, nil); err != nil {
		s.tell("", err)
	}
}
