// Package session is a console that someone is playing: its clock, its tape, its disk, and
// its rewind. It knows nothing of windows.
//
// All that comes from outside goes on the tape, which is a script in memory: the controls, the
// link cable, and whatever the disk does that the cartridge did not do itself. A recording is
// that tape written out, less its secrets. A rewind is a fresh console playing it.
package session

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/host/link"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
	"github.com/vconsole/vconsole/vconsole/internal/watchdog"
	"github.com/vconsole/vconsole/vconsole/script"
)

const (
	// maxBacklog is how much lost time the guest makes up after a stall.
	maxBacklog = 200 * time.Millisecond
	// maxBurst is how many frames run before the window gets the lock.
	maxBurst  = 24
	fastSpeed = 8
)

// Config says what to run. Only Cartridge is needed.
type Config struct {
	Cartridge cartridge.Cartridge
	Options   vconsole.Options
	Script    *script.Script // It plays before the user gets the controls.
	Cable     *link.Cable

	// Unsaved leaves the disks of Options and OptionsFor as they are: cartridges read them,
	// and write to memory. A script that has a disk of its own then starts from that.
	Unsaved bool

	// Watched says that new versions of the cartridge may come.
	Watched bool

	// The session goes on to other cartridges from the menu.
	Shelf      shelf.Shelf
	OptionsFor func(cartridge.Cartridge) vconsole.Options
}

// A Desk is what the session needs of its surroundings. Any part may be left out.
type Desk struct {
	Speaker    Speaker
	OutOfSight func() bool                       // The guest stands still while this is true.
	Create     func(path string) (Output, error) // By default it makes a file.
	Replayed   func()                            // It is called when a replay has ended, well or not.
	Log        io.Writer                         // It takes what the cartridge logs in the frames that are really played.
	NoCable    bool                              // No link cable can be had here.
}

// A Speaker plays the guest's sound.
type Speaker interface {
	SampleRate() int
	Push(samples []float32)
	// Speed returns how fast the guest should run to keep in step; 1 is the clock's speed.
	Speed() float64
}

// A Session is the running guest. Hold its lock to call any method but Run.
type Session struct {
	sync.Mutex
	// AfterFrame, if it is set, is told of each frame: its first cycle, and the host's time for it.
	AfterFrame func(start int64, took time.Duration)

	cfg  Config
	desk Desk

	cartridge  cartridge.Cartridge
	options    vconsole.Options
	chosen     cartridge.Cartridge // The menu wants this to follow it.
	insertions int
	sawMenu    bool // A cartridge that powers off goes back there.

	guest     *guest
	stopped   error
	played    *script.Script // The user's controls count after its end.
	redo      *script.Script // Unless it is nil, it plays instead: what was stepped back over, or a loop.
	replay    *replay
	trail     trail
	loop      loop
	runs      int // This counts the tapes, and the versions that have played them.
	recording *recording
	clip      *clip

	lastGood    cartridge.Cartridge // This version came before the one that is playing.
	fallingBack bool
	resumed     bool // A new version is to start where the last had got to.
	verdict     Verdict

	controls Controls // This is how they will be once the waiting actions are done.
	hands    input.Hands
	labels   map[string]string
	waiting  actionQueue

	paused, fast bool
	suspended    bool
	nextFrameDue time.Time

	news []string
}

// New boots the first cartridge.
func New(cfg Config, desk Desk) (*Session, error) {
	s := &Session{cfg: cfg, desk: desk}
	return s, s.insert(cfg.Cartridge, cfg.Options, cfg.Script)
}

// Console returns the one that is running. It is another after each change or rewind.
func (s *Session) Console() *vconsole.Console { return s.guest.Console }

// PoweredOff reports whether the cartridge has ended of its own accord.
func (s *Session) PoweredOff() bool { return errors.Is(s.stopped, vconsole.ErrPoweredOff) }

// Fault returns the crash that has stopped the cartridge, or nil.
func (s *Session) Fault() *vconsole.Fault {
	fault, _ := errors.AsType[*vconsole.Fault](s.stopped)
	return fault
}

// takeOver puts the user in charge of a guest, with the controls as its tape leaves them.
func (s *Session) takeOver(g *guest) {
	s.guest, s.stopped, s.replay, s.waiting, s.controls = g, nil, nil, actionQueue{}, Controls{}
	s.hands, s.labels = g.Hands(), g.Labels()
	for _, e := range g.tape.Events {
		s.controls.follow(e.Action)
	}
	s.leadTrail()
}

// Run keeps the guest up with the clock until ctx ends.
func (s *Session) Run(ctx context.Context) {
	go s.trail.follow(ctx)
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
			if s.replay == nil && s.desk.Replayed != nil {
				s.desk.Replayed()
			}
		} else {
			s.CatchUp(time.Now())
		}
		due := s.nextFrameDue
		s.Unlock()
		timer.Reset(max(time.Until(due), time.Millisecond))
	}
}

// CatchUp runs the frames that are due.
func (s *Session) CatchUp(now time.Time) {
	if now.Sub(s.nextFrameDue) > maxBacklog {
		s.nextFrameDue = now
	}
	for frames := 0; !s.nextFrameDue.After(now) && frames < maxBurst && s.replay == nil; frames++ {
		if s.stopped != nil || s.paused || s.suspended || s.desk.OutOfSight != nil && s.desk.OutOfSight() {
			s.nextFrameDue = now.Add(20 * time.Millisecond)
			return
		}
		seconds := float64(s.step()) / cartridge.ClockHz
		if s.fast {
			seconds /= fastSpeed
		} else if speaker := s.desk.Speaker; speaker != nil {
			speaker.Push(s.guest.Sound())
			seconds /= speaker.Speed()
		}
		s.nextFrameDue = s.nextFrameDue.Add(time.Duration(seconds * float64(time.Second)))
	}
}

// step runs one frame, and returns its length in cycles.
func (s *Session) step() (cycles int64) {
	g := s.guest
	if !s.playingScript() {
		s.takeCable()
	}
	for _, a := range s.waiting.takeFrame() {
		if a == (script.Reset{}) {
			s.cfg.Cable.FreeSeat()
		}
		g.tape.Events = append(g.tape.Events, script.Event{Frame: g.Frame() + 1, Action: a})
	}
	start, began := g.Cycles(), time.Now()
	watchdog.Attend(func() { s.stopped = g.step() }, s.endInLoop)
	cycles = g.Cycles() - start
	s.printLog()

	s.cfg.Cable.Send(g.MIDIOut())
	if s.AfterFrame != nil {
		s.AfterFrame(start, time.Since(began))
	}
	if s.clip != nil && s.clip.Add(g.Picture(), cycles) != nil {
		s.ToggleClip()
	}
	if g.Frame() == s.played.End && s.redo == nil && !g.disk.saves() {
		s.say("The controls are yours. Nothing is saved after a script, unless --disk names a folder")
	}
	s.recordIfDue()
	s.leadTrail()
	s.fallBack()
	if s.loop.running() && g.Frame() >= s.loop.to && s.stopped == nil {
		s.rewindTo(s.loop.from)
	}
	return cycles
}

// takeCable puts what has happened on the cable among the controls, and so on the tape.
func (s *Session) takeCable() {
	state, bytes, news := s.cfg.Cable.Take(s.guest.MIDIRoom())
	if s.desk.NoCable {
		state = vconsole.CableImpossible
	}
	if state != s.guest.Cable() {
		s.waiting.add(script.Cable{State: state})
	}
	if len(bytes) > 0 {
		s.waiting.add(script.MIDI{Bytes: bytes})
	}
	s.news = append(s.news, news...)
}

// playingScript reports whether the controls are still the script's.
func (s *Session) playingScript() bool { return s.guest.Frame() < s.ahead().End }

// mayLeaveRealTime reports whether the guest can pause, hurry or rewind. A partner could not follow.
func (s *Session) mayLeaveRealTime() bool {
	if s.cfg.Cable != nil {
		s.say("Not while the link cable is plugged in")
	}
	return s.cfg.Cable == nil
}

// Suspend holds the guest still while the user is busy with the console, unless a partner is waiting.
func (s *Session) Suspend(on bool) { s.suspended = on && s.cfg.Cable == nil }

// TogglePause stops the guest, or lets it go on.
func (s *Session) TogglePause() {
	if s.mayLeaveRealTime() {
		s.paused = !s.paused
		s.goOn()
	}
}

// ToggleFast switches fast-forward on or off.
func (s *Session) ToggleFast() {
	if s.mayLeaveRealTime() {
		s.fast, s.paused = !s.fast, false
		s.goOn()
	}
}

// goOn ends a pause's stepping to and fro.
func (s *Session) goOn() {
	if !s.paused && !s.loop.running() {
		s.forgetRedo()
	}
}

// NextFrame pauses, or runs one frame if the guest is paused already.
func (s *Session) NextFrame() {
	if !s.mayLeaveRealTime() {
		return
	}
	if s.paused && s.stopped == nil && s.replay == nil {
		s.step()
	}
	s.paused = true
}

// printLog is for the live guest alone. The frames of any other have been printed already.
func (s *Session) printLog() {
	if s.desk.Log == nil {
		return
	}
	for _, line := range s.guest.Log() {
		fmt.Fprintln(s.desk.Log, line)
	}
}

func (s *Session) say(news string) { s.news = append(s.news, news) }

// report tells the user of an error, or else of a success.
func (s *Session) report(success string, err error) {
	if err != nil {
		success = err.Error()
	}
	s.say(success)
}

// TakeNews returns what the user has yet to be told.
func (s *Session) TakeNews() []string {
	news := slices.Concat(s.news, s.guest.disk.takeNews(), s.trail.news())
	s.news = nil
	return news
}

// Close switches the cartridge off, and returns its crash if it has had one.
func (s *Session) Close() error {
	if s.clip != nil {
		s.ToggleClip()
	}
	return s.switchOff()
}
