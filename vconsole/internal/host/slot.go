package host

import (
	"errors"
	"fmt"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/script"
)

// insert boots a cartridge with a disk of its own. If that fails, the one before runs on.
func (s *session) insert(cart cartridge.Cartridge, options vconsole.Options, played *script.Script) error {
	isMenu := s.shelf.IsMenu(cart)
	if isMenu {
		cart = s.shelf.Menu(func(chosen cartridge.Cartridge) { s.chosen = chosen })
	}
	disk, err := newTapeDisk(options.Disk)
	if err != nil {
		return err
	}
	options.SampleRate = sampleRate
	if err := s.bootOn(disk, cart, options, played); err != nil {
		return err
	}
	s.inserted++
	s.sawMenu = s.sawMenu || isMenu
	return nil
}

// boot starts a cartridge afresh on the present disk, with a script or nil. If that fails,
// the one before runs on.
func (s *session) boot(cart cartridge.Cartridge, played *script.Script) error {
	return s.bootOn(s.disk, cart, s.options, played)
}

func (s *session) bootOn(disk *tapeDisk, cart cartridge.Cartridge, options vconsole.Options, played *script.Script) error {
	tape := &script.Script{Seed: options.Seed, Border: options.Border, Saves: disk.snapshot()}
	options.Disk = disk
	console, err := vconsole.New(cart, options)
	if err != nil {
		return err
	}
	s.endRecording() // it is of one tape alone
	s.cable.FreeSeat()
	s.scriptEnd = 0
	if played != nil {
		s.scriptEnd, tape.Events = played.End, eventsUpTo(played.Events, played.End)
	}
	s.cartridge, s.options, s.disk, s.tape = cart, options, disk, tape
	s.replay, s.chosen = nil, nil
	s.takeOver(script.Play(tape, console))
	return nil
}

// change goes on to another cartridge.
func (s *session) change(cart cartridge.Cartridge) error {
	if err := s.insert(cart, s.optionsFor(cart), nil); err != nil {
		return fmt.Errorf("%s cannot start: %w", cart.Info().Name, err)
	}
	s.paused, s.fast = false, false
	return nil
}

func (s *session) atMenu() bool { return s.shelf.IsMenu(s.cartridge) }

// follow starts what comes after a cartridge that has powered off. If that is nothing,
// the session stays stopped.
func (s *session) follow() error {
	switch {
	case s.chosen != nil:
		if err := s.change(s.chosen); err != nil {
			return errors.Join(err, s.change(s.shelf.Home()))
		}
	case s.sawMenu && !s.atMenu():
		return s.change(s.shelf.Home())
	case inBrowser:
		return s.change(s.cartridge)
	}
	return nil
}
