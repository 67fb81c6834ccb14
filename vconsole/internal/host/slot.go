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
	options.Disk, options.SampleRate = disk, sampleRate

	oldDisk, oldOptions := s.disk, s.options
	s.disk, s.options = disk, options
	if err := s.boot(cart, played); err != nil {
		s.disk, s.options = oldDisk, oldOptions
		return err
	}
	s.inserted++
	s.sawMenu = s.sawMenu || isMenu
	return nil
}

// change goes on to another cartridge. A recording is of one alone, so it ends.
func (s *session) change(cart cartridge.Cartridge) error {
	s.endRecording()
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
	chosen := s.chosen
	switch s.chosen = nil; {
	case chosen != nil:
		err := s.change(chosen)
		if err != nil {
			err = errors.Join(err, s.change(s.cartridge))
		}
		return err
	case s.sawMenu && !s.atMenu():
		return s.change(s.shelf.Home())
	case inBrowser:
		return s.change(s.cartridge)
	}
	return nil
}
