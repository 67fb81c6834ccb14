package snizard

import (
	"errors"
	"reflect"

	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// A player is a profile that has been logged in to since power-on.
type player struct {
	*profile.File
	name      string
	enrolment uint32
	release   func() // It ends the claim on the profile, and is nil without one.
}

// refreshFrames is how often the profile is read again. Another window may have changed it,
// or the player may have gone back in time.
const refreshFrames = rules.Second / 2

var errGone = errors.New("the profile has been deleted elsewhere")

// is reports whether a profile is still this player's, not a blank or a later one of the name.
func (who *player) is(p *profile.Profile) bool {
	return p.Name == who.name && p.Enrolment == who.enrolment
}

// change edits the profile as it is on the disk now. If that cannot be saved, the screen says
// so, play goes on, and the next save that works has everything. A guest is never saved.
func (s *snizard) change(edit func(*profile.Profile)) (saved bool) {
	saved, _ = s.attempt(func(p *profile.Profile) error {
		edit(p)
		return nil
	})
	return saved
}

// attempt is change for an edit that may refuse, as a purchase may.
func (s *snizard) attempt(edit func(*profile.Profile) error) (saved bool, refusal error) {
	who := s.player
	if who == nil {
		return true, edit(s.profile)
	}
	before := *s.profile
	err := who.Try(func(p *profile.Profile) error {
		s.outdated = s.outdated || differ(&before, p)
		refusal = errGone
		if who.is(p) {
			refusal = edit(p)
		}
		return refusal
	})
	if !who.is(s.profile) {
		s.profile = &before // The screen needs one until the frame ends.
	}
	if refusal == nil {
		s.reportSaving(err)
	}
	return err == nil, refusal
}

func (s *snizard) reportSaving(err error) {
	if err != nil {
		s.notice.warn("Not saved: " + reasonOf(err) + ". Older saves are safe.")
		return
	}
	s.flush()
}

// reasonOf leaves out a file's name, which would not fit on a line.
func reasonOf(err error) string {
	if errors.Is(err, save.ErrDamaged) || errors.Is(err, save.ErrNewer) {
		return "the profile's file " + save.Reason(err).Error()
	}
	return save.Reason(err).Error()
}

// differ leaves out the passwords, since a recording has stand-ins for those.
func differ(a, b *profile.Profile) bool {
	first, second := *a, *b
	first.Password, second.Password = profile.Password{Withheld: a.Password.IsSet()}, profile.Password{Withheld: b.Password.IsSet()}
	return !reflect.DeepEqual(first, second)
}

// followDisk keeps the profile, and the screen that shows it, up with the disk.
func (s *snizard) followDisk() {
	who := s.player
	if who == nil {
		return
	}
	if s.ticks%refreshFrames == 0 {
		before := *s.profile
		who.Refresh()
		s.outdated = s.outdated || differ(&before, &who.Value)
		s.claim()
	}
	if !who.is(&who.Value) {
		s.showLogin()
		s.notice.warn(who.name + " has been deleted elsewhere.")
	} else if screen, ok := s.scene.(interface{ reload() }); ok && s.outdated {
		screen.reload()
	}
	s.outdated = false
}

// claim marks the profile as in use here, and reports false if it is in use elsewhere.
func (s *snizard) claim() (alone bool) {
	if s.player.release != nil {
		return true
	}
	release, alone := profile.Claim(s.bus.Disk(), s.player.name)
	if alone {
		s.player.release = release
	}
	return alone
}

func (s *snizard) logOut() {
	if who := s.player; who != nil && who.release != nil {
		who.release()
		who.release = nil
	}
	s.player = nil
}

// flush writes every profile that the disk has refused, and returns the last failure.
func (s *snizard) flush() (failure error) {
	for _, who := range s.players {
		if err := who.Flush(); err != nil {
			failure = err
		}
	}
	return failure
}

// keepEverything is the last thing before the console is switched off.
func (s *snizard) keepEverything() {
	switch screen := s.scene.(type) {
	case *try:
		screen.breakOff()
	case *pause:
		screen.breakOff()
	}
	s.flush()
	s.logOut()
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
	who := s.player
	if !s.claim() {
		s.notice.warn("Not deleted: " + who.name + " is playing in another window.")
		return
	}
	if err := who.Remove(); err != nil {
		s.notice.warn("Not deleted: " + reasonOf(err) + ".")
		return
	}
	s.notify(who.name + " is deleted.")
	s.showLogin()
}
