package menus

import (
	"errors"
	"fmt"
	"strings"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/account"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

// A login leads through the screens that ask who is playing.
type login struct {
	shell    *shell.Shell
	roster   *account.Roster
	admitted func(*account.Account)
	quit     func()
}

// Login returns the list of players, or asks for a new one's name if there are none.
func Login(sh *shell.Shell, roster *account.Roster, admitted func(*account.Account), quit func()) scene.Scene {
	return login{sh, roster, admitted, quit}.first()
}

func (l login) first() scene.Scene {
	names := l.roster.Names()
	if len(names) == 0 {
		return l.enrolment(false)
	}
	return l.players(names, 0)
}

func (l login) backToFirst() { l.shell.Replace(l.first()) }

// players offers as many players as fit, starting at one of them.
func (l login) players(names []string, first int) *titleMenu {
	slots := []int{0, 1, 2, 4, 5, 6}
	if len(names) > len(slots) {
		slots = slots[:len(slots)-1] // The last leads to the rest.
	}
	m := &titleMenu{l.shell.NewForm(ui.Menu), l.shell, helpLine(l.shell, "Who is playing?   ", "Arrows and {Return}, or click.   {Esc}: quit", "{fire}: choose   {Esc}: quit", " ")}
	end := min(first+len(slots), len(names))
	for i, name := range names[first:end] {
		m.AddButton(panelSlot(slots[i]), name, func() {
			if l.roster.IsLocked(name) {
				l.shell.Replace(l.passwordPrompt(name))
			} else {
				l.logIn(name, "")
			}
		})
	}
	if len(names) > len(slots) {
		m.AddButton(panelSlot(6), "More…", func() { l.shell.Replace(l.players(names, end%len(names))) })
	}
	m.AddButton(panelSlot(3), "New player", func() { l.shell.Replace(l.enrolment(true)) })
	m.AddKeyButton(panelSlot(7), "Quit", input.KeyEsc, l.quit)
	return m
}

func (l login) logIn(name string, passwords ...string) {
	acct, err := l.roster.LogIn(name, passwords...)
	if err == nil {
		l.admitted(acct)
		return
	}
	if errors.Is(err, account.ErrGone) {
		l.backToFirst()
	}
	l.shell.Refuse(err)
}

// passwordPrompt takes an old player's password.
func (l login) passwordPrompt(name string) *credentials {
	c := newCredentials(l.shell, helpLine(l.shell, name, ", type your password, then {Return}.", ", press {fire} to type your password.", ", tap the box to type your password."))
	password := c.addField("Password", true)
	password.OnEnter = func() {
		l.logIn(name, password.Text, password.TextByPlace())
		password.Text, c.Focus = "", password
	}
	c.AddButton(panelSlot(2), "Begin ▶", password.OnEnter)
	c.AddKeyButton(panelSlot(3), "Back", input.KeyEsc, l.backToFirst)
	return c
}

// enrolment takes a new player's name and password.
func (l login) enrolment(hasOthers bool) *credentials {
	c := newCredentials(l.shell, helpLine(l.shell, "", "Type a name, or press fire. {Return} twice skips the password.",
		"Press {fire} to type a name. No password needed.", "Tap the box to type a name. No password needed."))
	name, password := c.addField("Name", false), c.addField("Password", true)
	name.MaxLength = profile.MaxName
	password.OnEnter = func() {
		acct, err := l.roster.Enrol(strings.TrimSpace(name.Text), password.Text, salt(l.shell))
		if err != nil {
			l.shell.Refuse(err)
			c.Focus = name
			return
		}
		l.admitted(acct)
	}
	suggested := -1
	suggest := c.AddButton(panelSlot(2), "Suggest one", func() {
		suggested = l.roster.FirstFree(suggested+1, wizardName)
		name.Text = wizardName(suggested)
	})
	begin := c.AddButton(panelSlot(3), "Begin ▶", password.OnEnter)
	name.OnEnter = func() {
		c.Focus = password
		if name.Text == "" { // A joystick cannot type, and not everyone wants to.
			suggest.OnPress()
			c.Focus = begin
		}
	}
	if hasOthers {
		c.AddKeyButton(panelSlot(7), "Back", input.KeyEsc, l.backToFirst)
	} else {
		c.AddKeyButton(panelSlot(7), "Quit", input.KeyEsc, l.quit)
	}
	return c
}

// wizardNames serve a player who has only a joystick.
var wizardNames = [...]string{"Hissabel", "Slimeon", "Coilette", "Whorlock", "Fangus", "Shelldrake", "Adderly", "Oozma"}

// wizardName returns a name from an endless list.
func wizardName(place int) string {
	name := wizardNames[place%len(wizardNames)]
	if lap := place / len(wizardNames); lap > 0 {
		return fmt.Sprint(name, " ", lap+1)
	}
	return name
}

// credentials is a screen for typing names and passwords.
type credentials struct {
	titleMenu
	captions []string
}

func newCredentials(sh *shell.Shell, help func() string) *credentials {
	return &credentials{titleMenu: titleMenu{sh.NewForm(ui.Menu), sh, help}}
}

// addField adds a row. Return in the upper row moves to the lower.
func (c *credentials) addField(caption string, secret bool) *ui.Field {
	field := &ui.Field{Rect: gfx.Box(54, panelSlot(4*len(c.captions)).Min.Y, 104, 15), Secret: secret}
	if upper, ok := c.Focus.(*ui.Field); ok {
		upper.OnEnter = func() { c.Focus = field }
	}
	c.captions = append(c.captions, caption)
	c.Add(field)
	return field
}

func (c *credentials) Draw(screen gfx.Bitmap) {
	drawTitle(screen, c.shell, c.help())
	for row, caption := range c.captions {
		screen.Text(gfx.SlimFont(), 5, panelSlot(4*row).Min.Y+2, look.Light, caption)
	}
	c.Form.Draw(screen)
}

// salt returns a number that differs from one new password to the next.
func salt(sh *shell.Shell) uint64 { return sh.Seed + uint64(sh.Ticks) }

func newPasswordChange(sh *shell.Shell, acct *account.Account, back func()) *credentials {
	c := newCredentials(sh, helpLine(sh, "Type a new password twice. Leave both empty to have none.", "", "", ""))
	first, second := c.addField("Password", true), c.addField("Again", true)
	second.OnEnter = func() {
		saved, refusal := acct.ChangePassword(first.Text, second.Text, salt(sh))
		if refusal != nil {
			first.Text, second.Text, c.Focus = "", "", first
			sh.Refuse(refusal)
			return
		}
		back()
		if saved {
			sh.Notice.Tell("The password is changed.")
		}
	}
	c.AddButton(panelSlot(3), "Change", second.OnEnter)
	c.AddKeyButton(panelSlot(7), "Back", input.KeyEsc, back)
	return c
}

func (c *credentials) SceneName() string { return "login" }
