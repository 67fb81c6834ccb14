package menus

import (
	"fmt"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/account"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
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
	s.addRow("Difficulty", "", s.difficulty, func() {
		next := acct.Profile.Settings.Difficulty%level.Hard + 1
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
	top := 27
	if len(s.rows) > 0 {
		top = 55 + 29*len(s.rows) // The difficulty's row is taller.
	}
	button := s.AddButton(gfx.Box(194, top, 92, 17), value(), press)
	s.rows = append(s.rows, setting{button, name, about, value})
}

func (s *settings) difficulty() string {
	return fmt.Sprintf("%v: points ×%[1]d", s.account.Profile.Settings.Difficulty)
}

var difficultyArea = gfx.Box(34, 46, 254, 29)

var aboutDifficulty = map[level.Difficulty]string{
	level.Easy:   "Rivals are slower, cast less often and give more warning. A bank with room has an extra piece.",
	level.Normal: "Rivals walk at their usual pace, and only the skilled ones cast. The bank is whole.",
	level.Hard:   "Rivals are faster. All of them cast, more often and with less warning. The bank loses its spare pieces.",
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
	for i, row := range s.rows {
		row.button.Label = row.value()
		box := gfx.Box(26, row.button.Rect.Min.Y-5, 268, 27)
		if i == 0 {
			box.Max.Y = difficultyArea.Max.Y + 2
		}
		look.DrawFrame(screen, box, s.Focus == row.button)
		screen.Text(gfx.BoldFont(), 34, box.Min.Y+4, look.Light, row.name)
		screen.Text(gfx.SlimFont(), 34, box.Min.Y+14, look.Grey, row.about)
	}
	screen.Paragraph(gfx.SlimFont(), difficultyArea, look.Sand, aboutDifficulty[s.account.Profile.Settings.Difficulty])
	s.Form.Draw(screen)
}
