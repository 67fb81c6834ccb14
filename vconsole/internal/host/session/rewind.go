package session

import (
	"slices"
	"time"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole/script"
)

const (
	rewindSeconds = 5
	// replaySlice is how long a replay keeps the lock, so that the window stays alive.
	replaySlice = 12 * time.Millisecond
)

// A replay is another console on its way through the tape, to take the guest's place. The guest
// stands still meanwhile.
//
// The real disk does not go back. To the cartridge, what it saved in the lost seconds is
// like another window's work: it is there at the next read.
type replay struct {
	*guest
	target  int
	version cartridge.Cartridge // It is nil unless the cartridge is a new version.
}

// rewindFrames goes by the game's mean rate, since it may have changed its video mode.
func (s *Session) rewindFrames() int {
	return int(rewindSeconds * cartridge.ClockHz * int64(s.guest.Frame()) / max(s.guest.Cycles(), 1))
}

// present returns the frame that the guest is at, or that a replay is on its way to.
func (s *Session) present() int {
	if s.replay != nil {
		return s.replay.target
	}
	return s.guest.Frame()
}

// Rewind goes back five seconds.
func (s *Session) Rewind() {
	if s.mayLeaveRealTime() {
		if !s.loop.running() {
			s.redo = nil
		}
		s.rewindTo(s.present() - s.rewindFrames())
	}
}

// PreviousFrame pauses, and goes back one frame. Until the game goes on, NextFrame repeats what
// was played.
func (s *Session) PreviousFrame() {
	if !s.mayLeaveRealTime() {
		return
	}
	s.paused = true
	if frame := s.guest.Frame(); s.redo == nil && frame > s.played.End {
		s.redo = &script.Script{End: frame}
		s.redo.Events = scriptEvents(&script.Script{Events: s.guest.tape.Events, End: frame}, false)
	}
	s.rewindTo(s.present() - 1)
}

// ahead returns what is to be played before the user has the controls.
func (s *Session) ahead() *script.Script {
	if s.redo != nil {
		return s.redo
	}
	return s.played
}

// forgetRedo gives the user the controls here and now.
func (s *Session) forgetRedo() {
	if s.redo == nil {
		return
	}
	s.redo = nil
	if s.replay != nil {
		s.replay.tape = s.tapeUpTo(s.replay.tape, s.replay.target)
		return
	}
	stopped := s.stopped
	s.guest.tape = s.tapeUpTo(s.guest.tape, s.guest.Frame())
	s.takeOver(s.guest)
	s.stopped = stopped
}

// tapeUpTo returns a tape that has another's past up to a frame, and then what lies ahead.
func (s *Session) tapeUpTo(past *script.Script, frame int) *script.Script {
	tape, ahead := *past, s.ahead().Events
	tape.Events = slices.Concat(eventsUpTo(past.Events, frame), ahead[len(eventsUpTo(ahead, frame)):])
	return &tape
}

func (s *Session) rewindTo(target int) {
	target = min(max(target, 1), s.present())
	if s.loop.running() {
		target = max(target, s.loop.from)
	}
	if r := s.replay; r != nil && r.Frame() <= target {
		r.target, r.tape = target, s.tapeUpTo(r.tape, target)
		return
	}
	if s.replay != nil && s.replay.version != nil {
		return // The new version is all but there.
	}
	tape := s.tapeUpTo(s.guest.tape, target)
	g := s.trail.take(s.runs, target)
	if g == nil {
		var err error
		g, err = boot(s.cartridge, s.options, tape, newTapeDisk(nil))
		if err != nil {
			s.say(err.Error())
			return
		}
	}
	g.tape = tape
	s.replay, s.nextFrameDue = &replay{guest: g, target: target}, time.Time{}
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
			s.replayFailed(r, err)
			return
		}
	}
	if !s.loop.running() {
		r.disk.connect(s.guest.disk.disconnect())
	}
	if r.version != nil {
		s.adopt(r.version)
	}
	s.takeOver(r.guest)
	s.recordUpTo(r.target)
}

func (s *Session) replayFailed(r *replay, err error) {
	if r.version != nil {
		s.versionFailed(r, err)
		return
	}
	s.endLoop()
	s.say("Cannot go back: the cartridge does not repeat itself")
}
