package host

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/host/link"
	"github.com/vconsole/vconsole/vconsole/internal/settings"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
	"github.com/vconsole/vconsole/vconsole/script"
)

const (
	// maxBacklog is how much lost time the guest makes up after a stall.
	maxBacklog = 200 * time.Millisecond
	// maxBurst is how many frames run before the window gets the lock.
	maxBurst  = 24
	fastSpeed = 8
)

// A session is the running guest. The window holds its lock to look at it or to
// change it.
type session struct {
	sync.Mutex
	cartridge cartridge.Cartridge
	options   vconsole.Options
	player    *script.Player
	stopped   error

	shelf      shelf.Shelf
	optionsFor func(cartridge.Cartridge) vconsole.Options
	chosen     cartridge.Cartridge // by the menu, to follow it
	inserted   int                 // how many cartridges there have been
	sawMenu    bool                // so a cartridge that powers off goes back there

	tape      *script.Script // all that has happened, and a script's events to come
	scriptEnd int            // the user's controls count after this frame
	disk      *tapeDisk
	replay    *replay // while going back
	recording *recording
	clip      *clip
	cable     *link.Cable

	controls controlState // as they will be once the waiting actions are done
	waiting  actionQueue

	paused, fast, muted bool
	volume              int
	due                 time.Time // of the next frame
	sound               *soundQueue
	probe               *probe // while the inspector is open

	news []string // for the user
}

func newSession(cfg Config) (*session, error) {
	s := &session{
		shelf: cfg.Shelf, optionsFor: cfg.OptionsFor, cable: cfg.Cable,
		sound: newSoundQueue(), muted: cfg.Mute, volume: cfg.Settings.Volume,
	}
	return s, s.insert(cfg.Cartridge, cfg.Options, cfg.Script)
}

// takeOver makes a console the guest, with the controls as its tape has left them.
func (s *session) takeOver(player *script.Player) {
	s.player, s.stopped, s.waiting, s.controls = player, nil, actionQueue{}, controlState{}
	for _, e := range s.tape.Events {
		s.controls.follow(e.Action)
	}
	if s.probe != nil {
		s.probe = newProbe(player.Console)
	}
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
		if s.replay != nil {
			s.replayFor(replaySlice)
		} else {
			s.catchUp(time.Now())
		}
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
	for frames := 0; !s.due.After(now) && frames < maxBurst && s.replay == nil; frames++ {
		if s.stopped != nil || s.paused || outOfSight() {
			s.due = now.Add(20 * time.Millisecond)
			return
		}
		seconds := float64(s.step()) / cartridge.ClockHz
		if s.fast {
			seconds /= fastSpeed
		} else {
			s.sound.push(s.player.Sound(), s.gain())
			seconds /= s.sound.speed()
		}
		s.due = s.due.Add(time.Duration(seconds * float64(time.Second)))
	}
}

// gain is the square of the volume, since that is nearer to how loudness is heard.
func (s *session) gain() float32 {
	if s.muted {
		return 0
	}
	level := float32(s.volume) / settings.MaxVolume
	return level * level
}

// step runs one frame, and returns its length in cycles.
func (s *session) step() (cycles int64) {
	if !s.playingScript() {
		s.takeCable()
	}
	for _, a := range s.waiting.takeFrame() {
		s.tape.Events = append(s.tape.Events, script.Event{Frame: s.player.Frame() + 1, Action: a})
		a.Apply(s.player.Console)
	}
	before, began := s.player.Cycles(), time.Now()
	s.stopped = s.player.Step()
	cycles = s.player.Cycles() - before

	s.cable.Send(s.player.MIDIOut())
	if s.probe != nil {
		s.probe.follow(s.player.Console, before, time.Since(began))
	}
	if s.clip != nil && s.clip.Add(s.player.Picture(), cycles) != nil {
		s.toggleClip()
	}
	s.record(false)
	return cycles
}

// takeCable puts what has happened on the cable among the controls, and so on the tape.
func (s *session) takeCable() {
	state, bytes, news := s.cable.Take(s.player.MIDIRoom())
	if state != s.player.Cable() {
		s.waiting.add(script.Cable{State: state})
	}
	if len(bytes) > 0 {
		s.waiting.add(script.MIDI{Bytes: bytes})
	}
	s.news = append(s.news, news...)
}

// playingScript reports whether the controls are still the script's.
func (s *session) playingScript() bool { return s.player.Frame() < s.scriptEnd }

func (s *session) tell(success string, err error) {
	if err != nil {
		success = err.Error()
	}
	s.news = append(s.news, success)
}

// close ends the session, and returns the cartridge's crash if there was one.
func (s *session) close() error {
	s.Lock()
	defer s.Unlock()
	if s.clip != nil {
		s.toggleClip()
	}
	s.endRecording()
	err := s.stopped
	s.stopped, s.replay = vconsole.ErrPoweredOff, nil
	if errors.Is(err, vconsole.ErrPoweredOff) {
		return nil
	}
	return err
}
