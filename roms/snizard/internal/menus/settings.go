package menus

import (
	"fmt"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/account"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

type settings struct {
	*shell.Form
	shell   *shell.Shell
	account *account.Account
	rows    []setting
}

type setting struct {
	button      *ui.Button
	name, about string
	value       func() string
}

// Settings returns the screen for the difficulty, the backdrop and the profile itself.
// It calls deleted once the player has deleted the profile.
func Settings(sh *shell.Shell, acct *account.Account, back, deleted func()) scene.Scene {
	s := &settings{Form: sh.NewForm(ui.Menu), shell: sh, account: acct}
	s.addRow("Difficulty", "Multiplies the points of a win.", s.difficulty, func() {
		next := acct.Profile.Settings.Difficulty%profile.Hard + 1
		s.set(func(p *profile.Profile) { p.Settings.Difficulty = next })
	})
	s.addRow("Backdrop", "Play by day or by night.", s.backdrop, func() {
		dark := !acct.Profile.Settings.Dark
		s.set(func(p *profile.Profile) { p.Settings.Dark = dark })
	})
	if !acct.IsGuest() {
		reopen := func() { sh.Show(Settings(sh, acct, back, deleted)) }
		s.addRow("Password", "Keeps honest players apart.", s.password, func() { sh.Show(newPasswordChange(sh, acct, reopen)) })
		s.addRow("Profile", "Remove all that you have done.", func() string { return "Delete…" }, func() { s.confirmDeletion(reopen, deleted) })
	}
	addBack(s.Form, back)
	return s
}

func (s *settings) addRow(name, about string, value func() string, press func()) {
	button := s.AddButton(gfx.Box(194, 32+35*len(s.rows), 92, 17), value(), press)
	s.rows = append(s.rows, setting{button, name, about, value})
}

func (s *settings) difficulty() string {
	return fmt.Sprintf("%v: points ×%[1]d", s.account.Profile.Settings.Difficulty)
}

func (s *settings) backdrop() string {
	if s.account.Profile.Settings.Dark {
		return "Dark"
	}
	return "Light"
}

func (s *settings) password() string {
	if s.account.Profile.Password.IsSet() {
		return "Change…"
	}
	return "Set one…"
}

func (s *settings) set(edit func(*profile.Profile)) {
	s.shell.PlayEffect("place")
	s.account.Change(edit)
}

func (s *settings) confirmDeletion(kept, deleted func()) {
	name := s.account.Profile.Name
	text := fmt.Sprintf("Delete %s for good? The wins, coins, records and own levels all go too.", name)
	Ask(s.shell, "Delete this profile?", text, Button("Keep it", kept), Button("Delete", func() {
		if err := s.account.Delete(); err != nil {
			s.shell.Notice.Warn("Not deleted: " + err.Error() + ".")
			return
		}
		s.shell.Notice.Tell(name + " is deleted.")
		deleted()
	}))
}

func (s *settings) Draw(screen gfx.Bitmap) {
	drawPage(screen, s.shell, "Settings", "change")
	for _, row := range s.rows {
		row.button.Label = row.value()
		y := row.button.Rect.Min.Y
		look.DrawFrame(screen, gfx.Box(26, y-8, 268, 33), s.Focus == row.button)
		screen.Text(gfx.BoldFont(), 34, y-3, look.Light, row.name)
		screen.Text(gfx.SlimFont(), 34, y+10, look.Grey, row.about)
	}
	s.Form.Draw(screen)
}
