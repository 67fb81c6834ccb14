package host

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/script"
)

// maxBacklog is how much lost time the guest makes up after a stall.
const maxBacklog = 200 * time.Millisecond

// A session is the running guest. The window holds its lock to look at it or to
// change it.
type session struct {
	sync.Mutex
	options   vconsole.Options
	script    *script.Script
	player    *script.Player
	scriptEnd int // the user's controls count after this frame
	waiting   actionQueue
	stopped   error

	due   time.Time // of the next frame
	sound *soundQueue
	muted bool
}

func newSession(cfg Config) (*session, error) {
	s := &session{options: cfg.Options, script: cfg.Script, sound: newSoundQueue(), muted: cfg.Mute}
	if cfg.Script != nil {
		s.scriptEnd = cfg.Script.End
	}
	return s, s.boot(cfg.Cartridge)
}

// boot starts a cartridge afresh. If that fails, the one before runs on.
func (s *session) boot(cart cartridge.Cartridge) error {
	console, err := vconsole.New(cart, s.options)
	if err == nil {
		s.player, s.stopped = script.Play(s.script, console), nil
	}
	return err
}

// run keeps the guest up with the clock until ctx ends.
func (s *session) run(ctx context.Context) {
	timer := time.NewTimer(0)
	for {
		select {
		case <-ctx.Done():
			return
		case <-timer.C:
		}
		s.Lock()
		s.catchUp(time.Now())
		due := s.due
		s.Unlock()
		timer.Reset(max(time.Until(due), time.Millisecond))
	}
}

// catchUp runs the frames that are due.
func (s *session) catchUp(now time.Time) {
	if now.Sub(s.due) > maxBacklog {
		s.due = now
	}
	for !s.due.After(now) {
		if s.stopped != nil {
			s.due = now.Add(maxBacklog)
			return
		}
		before := s.player.Cycles()
		s.step()
		s.sound.push(s.player.Sound(), s.muted)
		seconds := float64(s.player.Cycles()-before) / cartridge.ClockHz
		s.due = s.due.Add(time.Duration(seconds / s.sound.speed() * float64(time.Second)))
	}
}

func (s *session) step() {
	for _, a := range s.waiting.takeFrame() {
		a.Apply(s.player.Console)
	}
	s.stopped = s.player.Step()
}

// playingScript reports whether the controls are still the script's.
func (s *session) playingScript() bool { return s.player.Frame() < s.scriptEnd }

// close ends the session, and returns the cartridge's crash if there was one.
func (s *session) close() error {
	s.Lock()
	defer s.Unlock()
	err := s.stopped
	if s.stopped = vconsole.ErrPoweredOff; errors.Is(err, vconsole.ErrPoweredOff) {
		return nil
	}
	return err
}
