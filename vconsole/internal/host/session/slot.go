package session

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/script"
)

// insert is start for another cartridge than the last.
func (s *Session) insert(cart cartridge.Cartridge, options vconsole.Options, played *script.Script) error {
	isMenu := s.cfg.Shelf.IsMenu(cart)
	if isMenu {
		cart = s.cfg.Shelf.Menu(func(chosen cartridge.Cartridge) { s.chosen = chosen })
	}
	if s.desk.Speaker != nil {
		options.SampleRate = s.desk.Speaker.SampleRate()
	}
	if err := s.start(cart, options, played, nil); err != nil {
		return err
	}
	s.insertions++
	s.sawMenu = s.sawMenu || isMenu
	return nil
}

// start boots a cartridge on a new tape, with a script or nil. If it cannot boot, the one
// before runs on. The same cartridge starting again gives its last disk, for what was only in memory.
func (s *Session) start(cart cartridge.Cartridge, options vconsole.Options, played *script.Script, last *tapeDisk) error {
	if played == nil {
		played = new(script.Script)
	}
	if s.guest != nil {
		// The old cartridge must save before the new one reads, so the new one is tried first.
		if _, err := s.bootOnNewTape(cart, options, played, last, true); err != nil {
			return err
		}
		crashed := s.Fault() != nil
		if err := s.switchOff(); err != nil && !crashed {
			s.say(err.Error())
		}
		s.news = s.TakeNews()
		s.cfg.Cable.FreeSeat()
	}
	g, err := s.bootOnNewTape(cart, options, played, last, s.cfg.Unsaved)
	if err != nil {
		return err
	}
	s.cartridge, s.options, s.chosen = cart, options, nil
	s.played = &script.Script{End: played.End, Events: scriptEvents(played, s.cfg.Unsaved)}
	s.lastGood, s.fallingBack = nil, false
	s.runs++
	s.takeOver(g)
	return nil
}

func (s *Session) bootOnNewTape(cart cartridge.Cartridge, options vconsole.Options, played *script.Script, last *tapeDisk, unsaved bool) (*guest, error) {
	tape := &script.Script{Seed: options.Seed, Border: options.Border, Saves: map[string][]byte{}, Events: scriptEvents(played, s.cfg.Unsaved)}
	real := newRealDisk(options.Disk, unsaved)
	switch {
	case last != nil && !last.saves():
		tape.Saves, real = last.carryOver()
	case s.cfg.Unsaved && played.Saves != nil:
		tape.Saves, real = maps.Clone(played.Saves), nil
	}
	return boot(cart, options, tape, newTapeDisk(real))
}

// scriptEvents returns a copy of a script's events. Those of its disk count only on that disk.
func scriptEvents(played *script.Script, onOwnDisk bool) []script.Event {
	return slices.DeleteFunc(slices.Clone(eventsUpTo(played.Events, played.End)), func(e script.Event) bool {
		_, ofDisk := e.Action.(script.DiskAction)
		return ofDisk && !onOwnDisk
	})
}

// switchOff ends the guest and its recording, and returns its crash if it has had one.
func (s *Session) switchOff() error {
	s.endLoop()
	s.endRecording()
	s.stopped, s.replay = vconsole.ErrPoweredOff, nil
	defer s.printLog()
	return s.guest.switchOff()
}

// Change goes on to another cartridge, with that one's own disk.
func (s *Session) Change(cart cartridge.Cartridge) error {
	if err := s.insert(cart, s.cfg.OptionsFor(cart), nil); err != nil {
		return fmt.Errorf("%s cannot start: %w", cart.Info().Name, err)
	}
	s.paused, s.fast = false, false
	return nil
}

// Insertions counts the cartridges that there have been.
func (s *Session) Insertions() int { return s.insertions }

// Reset goes on the tape like any control, so a recording repeats it. After a crash
// there is no next frame to do that in, and the game begins anew.
func (s *Session) Reset() {
	s.endLoop()
	if s.stopped == nil && !s.playingScript() {
		s.waiting.add(script.Reset{})
		s.controls = Controls{}
		return
	}
	if err := s.start(s.cartridge, s.options, nil, s.guest.disk); err != nil {
		s.say(err.Error())
	}
}

// AtMenu reports whether the running cartridge is the program's menu.
func (s *Session) AtMenu() bool { return s.cfg.Shelf.IsMenu(s.cartridge) }

// HasMenu reports whether the program has one.
func (s *Session) HasMenu() bool { return len(s.cfg.Shelf.Others()) < len(s.cfg.Shelf) }

// GoToMenu switches the cartridge off, if there is a menu to go to.
func (s *Session) GoToMenu() error {
	switch {
	case !s.HasMenu():
		s.say("This program has no menu")
	case !s.AtMenu():
		return s.Change(s.cfg.Shelf.Home())
	}
	return nil
}

// Follow starts what comes after a cartridge that has powered off. If that is nothing,
// the session stays powered off.
func (s *Session) Follow() error {
	switch {
	case s.chosen != nil:
		if err := s.Change(s.chosen); err != nil {
			return errors.Join(err, s.Change(s.cfg.Shelf.Home()))
		}
	case s.sawMenu && !s.AtMenu():
		return s.Change(s.cfg.Shelf.Home())
	}
	return nil
}

// SwitchOn starts the cartridge that has powered off, with a new seed.
func (s *Session) SwitchOn() error {
	options := s.options
	options.Seed = s.cfg.OptionsFor(s.cartridge).Seed
	if err := s.start(s.cartridge, options, nil, s.guest.disk); err != nil {
		return err
	}
	s.insertions++
	s.paused, s.fast = false, false
	return nil
}
