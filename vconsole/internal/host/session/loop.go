package session

import (
	"fmt"

	"github.com/vconsole/vconsole/vconsole/script"
)

// A loop is a span of the tape that plays again and again, for an author to watch while editing.
type loop struct {
	from, to int // Each is 0 until it is marked.
	// disk waits here meanwhile, so that a score in the span is not saved on every round.
	disk *realDisk
}

func (l loop) running() bool { return l.to > 0 }

// MarkLoop marks the start of a loop, then its end, and the third time gives the controls back.
func (s *Session) MarkLoop() {
	if !s.mayLeaveRealTime() {
		return
	}
	switch frame := s.guest.Frame(); {
	case s.loop.running():
		s.endLoop()
		s.say("The controls are yours")
	case s.replay != nil:
	case s.loop.from == 0 || frame <= s.loop.from:
		s.loop.from = max(frame, 1)
		s.say("The loop starts here. Play on, and mark its end in the same way")
	default:
		s.startLoop(s.guest.tape, s.loop.from, frame)
		s.paused = false
		s.say(fmt.Sprintf("Frames %d to %d repeat until you mark them once more", s.loop.from, s.loop.to))
		s.rewindTo(s.loop.from)
	}
}

func (s *Session) startLoop(tape *script.Script, from, to int) {
	s.loop = loop{from: from, to: to, disk: s.guest.disk.disconnect()}
	s.guest.disk.connect(nil)
	s.redo = &script.Script{Events: eventsUpTo(tape.Events, to), End: to}
}

func (s *Session) endLoop() {
	if s.loop.running() {
		s.guest.disk.connect(s.loop.disk)
	}
	s.loop = loop{}
	s.forgetRedo()
}
