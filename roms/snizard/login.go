package snizard

import (
	"errors"
	"strings"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
)

// login asks who is playing.
type login struct{ page }

func newLogin(s *snizard) scene {
	names := s.roster()
	if len(names) == 0 {
		return newEnrolment(s, false)
	}
	return loginFrom(s, names, 0)
}

// loginFrom offers as many players as fit, starting at one of them.
func loginFrom(s *snizard, names []string, first int) *login {
	slots := []int{0, 1, 2, 4, 5, 6}
	if len(names) > len(slots) {
		slots = slots[:len(slots)-1] // the last leads to the rest
	}
	l := &login{newPage(s)}
	end := min(first+len(slots), len(names))
	for i, name := range names[first:end] {
		l.button(panelSlot(slots[i]), name, func() {
			if s.isLocked(name) {
				s.scene = newChallenge(s, name)
			} else {
				s.logIn(name, "")
			}
		})
	}
	if len(names) > len(slots) {
		l.button(panelSlot(6), "More…", func() { s.scene = loginFrom(s, names, end%len(names)) })
	}
	l.button(panelSlot(3), "New player", func() { s.scene = newEnrolment(s, true) })
	l.keyButton(panelSlot(7), "Quit", input.KeyEsc, s.quit)
	return l
}

func (l *login) draw() {
	l.drawTitle("Who is playing?   Arrows and Return, or click.   Esc: quit")
	l.Draw(l.screen)
	l.drawPointer()
}

// logIn admits a player, or says why not.
func (s *snizard) logIn(name, password string) {
	v := s.judge(name, password)
	if v.Admitted == "" && !v.Gone {
		s.refuse(errors.New("that is not the password"))
		return
	}
	var who *player
	if !v.Gone {
		who = s.open(v.Admitted)
	}
	if who == nil || who.Value.Name == "" {
		s.scene = newLogin(s)
		s.refuse(errors.New("that profile has been deleted, or cannot be read"))
		return
	}
	s.admit(who)
}

func (s *snizard) playerNamed(name string) *player {
	for _, who := range s.players {
		if strings.EqualFold(who.name, name) {
			return who
		}
	}
	return nil
}

// open reads a player's profile. From here on a recording holds it.
func (s *snizard) open(name string) *player {
	if who := s.playerNamed(name); who != nil {
		who.Refresh()
		return who
	}
	names := []string{name}
	for _, other := range s.players {
		names = append(names, other.name)
	}
	profile.Redact(s.bus.Disk(), names)
	who := &player{File: profile.Open(s.bus.Disk(), name), name: name}
	s.players = append(s.players, who)
	return who
}

func (s *snizard) admit(who *player) {
	who.name, who.enrolment = who.Value.Name, who.Value.Enrolment
	s.player, s.profile, s.campaign = who, &who.Value, 0
	s.showMenu()
	if !s.claim() {
		s.notice.warn(who.name + " is also playing in another window. What is won in either is kept.")
	}
}

func (s *snizard) enrol(name, password string) error {
	if objection := s.objection(name); objection != "" {
		return errors.New(objection)
	}
	lock, err := s.newPassword(name, password)
	if err != nil {
		return err
	}
	who, enrolment := s.open(name), uint32(s.bus.Seed())+uint32(s.ticks)
	err = who.Try(func(p *profile.Profile) error {
		if p.Name != "" {
			return profile.ErrTaken
		}
		*p = *profile.New(name)
		p.Enrolment, p.Password = enrolment, lock
		return nil
	})
	if err == profile.ErrTaken {
		return err
	}
	s.admit(who)
	s.reportSaving(err)
	return nil
}

func (s *snizard) newPassword(name, text string) (profile.Password, error) {
	p := profile.New(name)
	err := p.SetPassword(text, s.bus.Seed()+uint64(s.ticks))
	return p.Password, err
}
