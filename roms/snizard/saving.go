package snizard

import (
	"errors"
	"slices"

	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
)

// save writes the profile, or says on the screen why it cannot. Play goes on either
// way, and the next save that works has everything. A guest is never saved.
func (s *snizard) save() bool {
	if s.isGuest() {
		return true
	}
	if !slices.Contains(s.unsaved, s.profile) {
		s.unsaved = append(s.unsaved, s.profile)
	}
	if err := s.flush(); err != nil {
		s.notice.warn("Not saved: " + reasonOf(err) + ". Older saves are safe.")
		return false
	}
	return true
}

// flush writes every profile that has changed, and returns the last failure.
func (s *snizard) flush() (failure error) {
	if s.unlisted != nil && len(s.unsaved) > 0 {
		return s.unlisted // a new player might replace one who could not be seen
	}
	s.unsaved = slices.DeleteFunc(s.unsaved, func(p *profile.Profile) bool {
		err := p.Save(s.bus.Disk())
		if err != nil {
			failure = err
		}
		return err == nil
	})
	return failure
}

// reasonOf leaves out a file's path, which would not fit on a line.
func reasonOf(err error) string {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err.Error()
}

// quit switches the console off, but asks first if that would lose progress.
func (s *snizard) quit() {
	err := s.flush()
	if err == nil {
		s.bus.PowerOff()
		return
	}
	here := s.scene
	s.ask("Quit?", "The latest progress is not saved: "+reasonOf(err)+". Put that right and try again, or quit and lose it.",
		route{"Stay", func() { s.show(here) }}, route{"Quit anyway", s.bus.PowerOff}, route{"Try again", func() {
			s.scene = here
			s.quit()
		}})
}

// deleteProfile removes the player from the disk and the login.
func (s *snizard) deleteProfile() {
	err := s.unlisted
	if err == nil {
		err = s.profile.Delete(s.bus.Disk())
	}
	if err != nil {
		s.notice.warn("Not deleted: " + reasonOf(err) + ".")
		return
	}
	isGone := func(p *profile.Profile) bool { return p == s.profile }
	s.profiles, s.unsaved = slices.DeleteFunc(s.profiles, isGone), slices.DeleteFunc(s.unsaved, isGone)
	s.notify(s.profile.Name + " is deleted.")
	s.profile = nil
	s.showLogin()
}
