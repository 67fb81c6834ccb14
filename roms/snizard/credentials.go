package snizard

import (
	"errors"
	"fmt"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
)

// credentials is a screen for typing names and passwords.
type credentials struct {
	page
	help     string
	captions []string // of the rows so far
}

// addField adds a row. Return in the upper row moves to the lower.
func (c *credentials) addField(caption string, secret bool) *ui.Field {
	field := &ui.Field{Rect: gfx.Box(54, panelSlot(4*len(c.captions)).Min.Y, 104, 15), Secret: secret}
	if upper, ok := c.Focus.(*ui.Field); ok {
		upper.OnEnter = func() { c.Focus = field }
	}
	c.captions = append(c.captions, caption)
	c.add(field)
	return field
}

func (c *credentials) draw() {
	c.drawTitle(c.help)
	for row, caption := range c.captions {
		c.screen.Text(gfx.SlimFont(), 5, panelSlot(4*row).Min.Y+2, inkLight, caption)
	}
	c.Draw(c.screen)
	c.drawPointer()
}

// newEnrolment takes a new player's name and password.
func newEnrolment(s *snizard, hasOthers bool) *credentials {
	c := &credentials{page: newPage(s), help: "Type a name and Return, or press fire. No password needed."}
	name, password := c.addField("Name", false), c.addField("Password", true)
	name.MaxLength = profile.MaxName
	password.OnEnter = func() {
		if err := s.enrol(strings.TrimSpace(name.Text), password.Text); err != nil {
			s.refuse(err)
			c.Focus = name
		}
	}
	suggested := 0
	suggest := c.button(panelSlot(2), "Suggest one", func() { name.Text, suggested = s.suggestName(suggested) })
	begin := c.button(panelSlot(3), "Begin ▶", password.OnEnter)
	name.OnEnter = func() {
		if c.Focus = password; name.Text == "" { // a joystick cannot type, and not everyone wants to
			suggest.OnPress()
			c.Focus = begin
		}
	}
	if hasOthers {
		c.keyButton(panelSlot(7), "Back", input.KeyEsc, func() { s.scene = newLogin(s) })
	} else {
		c.keyButton(panelSlot(7), "Quit", input.KeyEsc, s.quit)
	}
	return c
}

// wizardNames serve a player who has only a joystick.
var wizardNames = [...]string{"Hissabel", "Slimeon", "Coilette", "Whorlock", "Fangus", "Shelldrake", "Adderly", "Oozma"}

// suggestName returns the first free name from a place in an endless list, and the next place.
func (s *snizard) suggestName(from int) (name string, next int) {
	free := whisper(s, func(disk cartridge.Disk) int {
		place := from
		for s.find(disk, wizardName(place)) != nil {
			place++
		}
		return place
	})
	return wizardName(free), free + 1
}

func wizardName(place int) string {
	name := wizardNames[place%len(wizardNames)]
	if lap := place / len(wizardNames); lap > 0 {
		return fmt.Sprint(name, " ", lap+1)
	}
	return name
}

// newChallenge takes an old player's password.
func newChallenge(s *snizard, name string) *credentials {
	c := &credentials{page: newPage(s), help: name + ", type your password, then Return."}
	password := c.addField("Password", true)
	password.OnEnter = func() {
		s.logIn(name, password.Text)
		password.Text, c.Focus = "", password
	}
	c.button(panelSlot(2), "Begin ▶", password.OnEnter)
	c.keyButton(panelSlot(3), "Back", input.KeyEsc, func() { s.scene = newLogin(s) })
	return c
}

// newPasswordChange takes a new password twice, since a slip would lock the player out.
func newPasswordChange(s *snizard) *credentials {
	c := &credentials{page: newPage(s), help: "Type a new password twice. Leave both empty to have none."}
	first, second := c.addField("Password", true), c.addField("Again", true)
	second.OnEnter = func() {
		lock, err := s.newPassword(s.profile.Name, first.Text)
		if !whisper(s, func(cartridge.Disk) bool { return first.Text == second.Text }) {
			err = errors.New("the two differ; type them again")
		}
		if err != nil {
			first.Text, second.Text, c.Focus = "", "", first
			s.refuse(err)
			return
		}
		saved := s.change(func(p *profile.Profile) { p.Password = lock })
		s.showSettings()
		if saved {
			s.notify("The password is changed.")
		}
	}
	c.button(panelSlot(3), "Change", second.OnEnter)
	c.keyButton(panelSlot(7), "Back", input.KeyEsc, s.showSettings)
	return c
}
