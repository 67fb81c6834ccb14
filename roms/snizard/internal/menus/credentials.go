package menus

import (
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/account"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

// credentials is a screen for typing names and passwords.
type credentials struct {
	titleMenu
	captions []string
}

func newCredentials(sh *shell.Shell, help string) *credentials {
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
	drawTitle(screen, c.shell, c.help)
	for row, caption := range c.captions {
		screen.Text(gfx.SlimFont(), 5, panelSlot(4*row).Min.Y+2, look.Light, caption)
	}
	c.Form.Draw(screen)
}

// salt returns a number that differs from one new password to the next.
func salt(sh *shell.Shell) uint64 { return sh.Seed + uint64(sh.Ticks) }

func newPasswordChange(sh *shell.Shell, acct *account.Account, back func()) *credentials {
	c := newCredentials(sh, "Type a new password twice. Leave both empty to have none.")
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
