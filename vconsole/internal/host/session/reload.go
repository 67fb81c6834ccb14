package session

import (
	"errors"
	"time"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/script"
)

// A Reload is a new cartridge to boot, or the reason to keep the one that is running.
type Reload struct {
	Cartridge cartridge.Cartridge
	Err       error
}

// A Past is a game so far, which another version of its cartridge can play again.
type Past struct {
	Tape             *script.Script
	Done             int // So many of its events have happened.
	Frame            int
	Paused           bool
	LoopFrom, LoopTo int
}

// Past returns this session's. Its tape is only to be read, and only under the lock.
func (s *Session) Past() Past {
	frame := s.present()
	if fault := s.Fault(); fault != nil && s.replay == nil {
		frame = max(frame, fault.Frame) // A new version must get through the frame that crashed.
	}
	return Past{Tape: s.guest.tape, Done: s.guest.next, Frame: frame, Paused: s.paused, LoopFrom: s.loop.from, LoopTo: s.loop.to}
}

// A Verdict is what has come of a new version: it plays, or it has crashed.
type Verdict struct {
	Number  int    // It counts the verdicts.
	Trouble string // If there is any, the last good version plays on.
	Printed bool   // The log has the trouble already.
}

// Next returns the verdict that follows this one.
func (v Verdict) Next(err error) Verdict {
	next := Verdict{Number: v.Number + 1}
	if err != nil {
		next.Trouble = err.Error()
	}
	return next
}

// Err returns the trouble, or nil.
func (v Verdict) Err() error {
	if v.Trouble == "" {
		return nil
	}
	return errors.New(v.Trouble)
}

func (s *Session) judge(err error) { s.verdict = s.verdict.Next(err) }

// Reload has a new version of the first cartridge replay the game so far, and then take over.
func (s *Session) Reload(cart cartridge.Cartridge) {
	switch {
	case s.insertions > 1: // The user has been elsewhere, so the tape is another's.
		s.judge(s.Change(cart))
	case s.cfg.Cable != nil: // A partner could not wait.
		s.judge(s.start(cart, s.options, nil, s.guest.disk))
	default:
		s.replayOn(s.resumedIfNeeded(cart), s.Past())
	}
}

// Continue has the cartridge replay another session's game, and go on from there.
func (s *Session) Continue(past Past) {
	s.options.Seed, s.paused, s.loop.from = past.Tape.Seed, past.Paused, past.LoopFrom
	if past.LoopTo > 0 {
		s.startLoop(past.Tape, past.LoopFrom, past.LoopTo)
	}
	s.replayOn(s.cartridge, past)
}

func (s *Session) replayOn(version cartridge.Cartridge, past Past) {
	if s.loop.running() {
		past.Frame = s.loop.from
	}
	g, err := boot(version, s.options, s.tapeUpTo(past.Tape, past.Frame), newTapeDisk(nil))
	if err != nil {
		s.judge(err)
		return
	}
	s.replay, s.nextFrameDue = &replay{g, past.Frame, version}, time.Time{}
}

// adopt is for a version that has got through the tape.
func (s *Session) adopt(version cartridge.Cartridge) {
	if s.fallingBack {
		s.lastGood = nil
	} else {
		if s.Fault() == nil && s.cfg.Watched {
			s.lastGood = s.cartridge
		}
		s.judge(nil)
	}
	s.cartridge, s.fallingBack = version, false
	s.runs++
}

func (s *Session) versionFailed(r *replay, err error) {
	switch {
	case s.fallingBack: // Then the crash stays on the screen.
		s.fallingBack, s.lastGood = false, nil
	case errors.Is(err, vconsole.ErrPoweredOff):
		s.say("With the same keys the new version switches off, so it starts afresh")
		s.judge(s.startAfresh(r.version))
	default:
		s.judge(err)
	}
}

// fallBack is for a version that has crashed in play. The one before it goes on from that frame.
func (s *Session) fallBack() {
	if fault := s.Fault(); fault != nil && s.lastGood != nil {
		s.judge(fault)
		s.replayOn(s.lastGood, s.Past())
		s.fallingBack = s.replay != nil
	}
}

// StartAfresh boots the cartridge on an empty tape. One that keeps its place while it is being
// edited starts about where it was.
func (s *Session) StartAfresh() {
	s.resumed = s.cfg.Watched && s.insertions == 1
	if err := s.startAfresh(s.resumedIfNeeded(s.cartridge)); err != nil {
		s.say(err.Error())
	}
}

func (s *Session) startAfresh(cart cartridge.Cartridge) error {
	s.endLoop()
	played := s.cfg.Script
	if s.insertions > 1 {
		played = nil
	}
	s.paused = false
	return s.start(cart, s.options, played, s.guest.disk)
}

func (s *Session) resumedIfNeeded(cart cartridge.Cartridge) cartridge.Cartridge {
	if resumer, ok := cart.(cartridge.Resumer); ok && s.resumed {
		return resumer.Resumed()
	}
	return cart
}
