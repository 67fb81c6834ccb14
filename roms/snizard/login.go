package snizard

import (
	"errors"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
)

// login asks who is playing.
type login struct{ page }

func newLogin(s *snizard) scene {
	if len(s.profiles) == 0 {
		return newEnrolment(s)
	}
	return loginFrom(s, 0)
}

// loginFrom offers as many profiles as fit, starting at one of them.
func loginFrom(s *snizard, first int) *login {
	slots := []int{0, 1, 2, 4, 5, 6}
	if len(s.profiles) > len(slots) {
		slots = slots[:len(slots)-1] // the last leads to the rest
	}
	l := &login{newPage(s)}
	end := min(first+len(slots), len(s.profiles))
	for i, p := range s.profiles[first:end] {
		l.button(panelSlot(slots[i]), p.Name, func() {
			if p.Password.IsSet() {
				s.scene = newChallenge(s, p)
			} else {
				s.admit(p)
			}
		})
	}
	if len(s.profiles) > len(slots) {
		l.button(panelSlot(6), "More…", func() { s.scene = loginFrom(s, end%len(s.profiles)) })
	}
	l.button(panelSlot(3), "New player", func() { s.scene = newEnrolment(s) })
	l.keyButton(panelSlot(7), "Quit", input.KeyEsc, s.quit)
	return l
}

func (l *login) draw() {
	l.drawTitle("Who is playing?   Arrows and Return, or click.   Esc: quit")
	l.Draw(l.screen)
	l.drawPointer()
}

func (s *snizard) admit(p *profile.Profile) {
	s.profile, s.campaign = p, 0
	s.showMenu()
}

func (s *snizard) enrol(name, password string) error {
	// A profile that could not be saved is in the list, though not on the disk.
	if s.hasPlayer(name) {
		return errors.New("that name is taken; choose another")
	}
	if err := profile.CheckName(s.bus.Disk(), name); err != nil {
		return err
	}
	p := profile.New(name)
	if err := s.lock(p, password); err != nil {
		return err
	}
	s.profiles = append(s.profiles, p)
	s.admit(p)
	s.save()
	return nil
}

func (s *snizard) hasPlayer(name string) bool {
	return slices.ContainsFunc(s.profiles, func(p *profile.Profile) bool { return strings.EqualFold(p.Name, name) })
}

func (s *snizard) lock(p *profile.Profile, password string) error {
	return p.SetPassword(password, s.bus.Seed()+uint64(s.ticks))
}
