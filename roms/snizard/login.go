package snizard

import (
	"errors"
	"strings"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/ui"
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
	const shown = 6
	l := &login{newPage(s, nil)}
	end := min(first+shown, len(s.profiles))
	for i, p := range s.profiles[first:end] {
		l.button(panelSlot(i), p.Name, func() {
			if p.Password.IsSet() {
				s.scene = newChallenge(s, p)
			} else {
				s.admit(p)
			}
		})
	}
	if len(s.profiles) > shown {
		l.button(panelSlot(6), "More…", func() { s.scene = loginFrom(s, end%len(s.profiles)) })
	}
	l.button(panelSlot(7), "New player", func() { s.scene = newEnrolment(s) })
	return l
}

func (l *login) draw() {
	l.drawPicture(titlePicture(), "Who is playing?   Arrows and Return, or click")
	l.drawForm()
	l.drawPointer()
}

func (s *snizard) admit(p *profile.Profile) {
	s.profile, s.campaign = p, 0
	s.showMenu()
}

// credentials takes a new player's name and password, or an old one's password.
type credentials struct {
	page
	who, help string
	password  *ui.Field
}

var (
	nameBox     = boxAt(62, panelSlot(0).Min.Y, 175, 15)
	passwordBox = boxAt(62, panelSlot(4).Min.Y, 175, 15)
)

func newCredentials(s *snizard, help string) *credentials {
	c := &credentials{page: newPage(s, nil), help: help, password: &ui.Field{Rect: passwordBox, Secret: true}}
	if len(s.profiles) > 0 {
		c.back = func() { s.scene = newLogin(s) }
	}
	return c
}

// endWith adds the password and the buttons to the form.
func (c *credentials) endWith(submit func()) {
	c.password.OnEnter = submit
	c.add(c.password)
	c.button(panelSlot(3), "Begin", submit)
	if c.back != nil {
		c.button(panelSlot(7), "Back", c.back)
	}
}

func newEnrolment(s *snizard) *credentials {
	c := newCredentials(s, "Type a name, then Return. The password may stay empty.")
	name := &ui.Field{Rect: nameBox, MaxLength: profile.MaxName, OnEnter: func() { c.form.Focus = c.password }}
	c.add(name)
	c.endWith(func() {
		if err := s.enrol(strings.TrimSpace(name.Text), c.password.Text); err != nil {
			s.refuse(err)
			c.form.Focus = name
		}
	})
	return c
}

func (s *snizard) enrol(name, password string) error {
	// A profile that could not be saved is in the list, though not on the disk.
	for _, p := range s.profiles {
		if strings.EqualFold(p.Name, name) {
			return errors.New("that name is taken; choose another")
		}
	}
	if err := profile.CheckName(s.bus.Disk(), name); err != nil {
		return err
	}
	p := profile.New(name)
	if err := p.SetPassword(password, s.bus.Seed()+uint64(s.ticks)); err != nil {
		return err
	}
	s.profiles = append(s.profiles, p)
	s.admit(p)
	s.save()
	return nil
}

func newChallenge(s *snizard, p *profile.Profile) *credentials {
	c := newCredentials(s, "Type your password, then Return.   Esc: back")
	c.who = p.Name
	c.endWith(func() {
		if p.Password.Matches(c.password.Text) {
			s.admit(p)
			return
		}
		c.password.Text, c.form.Focus = "", c.password
		s.refuse(errors.New("that is not the password"))
	})
	return c
}

func (c *credentials) draw() {
	c.drawPicture(titlePicture(), c.help)
	font := gfx.SlimFont()
	c.screen.Text(font, 6, nameBox.Min.Y+2, inkLight, "Name")
	c.screen.Text(font, nameBox.Min.X+3, nameBox.Min.Y+2, inkGold, c.who)
	c.screen.Text(font, 6, passwordBox.Min.Y+2, inkLight, "Password")
	c.drawForm()
	c.drawPointer()
}
