package snizard

import (
	"fmt"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
)

// settings changes the difficulty, the backdrop and the profile itself.
type settings struct {
	page
	rows []setting
}

type setting struct {
	button      *ui.Button
	name, about string
	value       func() string
}

func (s *snizard) showSettings() {
	t := &settings{page: newPage(s)}
	t.addRow("Difficulty", "Multiplies the points of a win.", t.difficulty, func() {
		next := s.profile.Settings.Difficulty%profile.Hard + 1
		t.set(func(p *profile.Profile) { p.Settings.Difficulty = next })
	})
	t.addRow("Backdrop", "Play by day or by night.", t.backdrop, func() {
		dark := !s.profile.Settings.Dark
		t.set(func(p *profile.Profile) { p.Settings.Dark = dark })
	})
	if !s.isGuest() {
		t.addRow("Password", "Keeps honest players apart.", t.password, func() { s.show(newPasswordChange(s)) })
		t.addRow("Profile", "Remove all that you have done.", func() string { return "Delete…" }, t.confirmDeletion)
	}
	t.addBack(s.showMenu)
	s.show(t)
}

func (t *settings) addRow(name, about string, value func() string, press func()) {
	button := t.button(gfx.Box(194, 32+35*len(t.rows), 92, 17), value(), press)
	t.rows = append(t.rows, setting{button, name, about, value})
}

func (t *settings) difficulty() string {
	return fmt.Sprintf("%v: points ×%[1]d", t.profile.Settings.Difficulty)
}

func (t *settings) backdrop() string {
	if t.profile.Settings.Dark {
		return "Dark"
	}
	return "Light"
}

func (t *settings) password() string {
	if t.profile.Password.IsSet() {
		return "Change…"
	}
	return "Set one…"
}

func (t *settings) set(edit func(*profile.Profile)) {
	t.effect("place")
	t.change(edit)
	t.reload()
}

func (t *settings) reload() {
	for _, row := range t.rows {
		row.button.Label = row.value()
	}
}

func (t *settings) confirmDeletion() {
	text := fmt.Sprintf("Delete %s for good? The wins, coins, records and own levels all go too.", t.profile.Name)
	t.ask("Delete this profile?", text, route{"Keep it", t.showSettings}, route{"Delete", t.deleteProfile})
}

func (t *settings) draw() {
	t.drawPage("Settings", t.menuHelp("change"))
	for _, row := range t.rows {
		y := row.button.Rect.Min.Y
		drawFrame(t.screen, gfx.Box(26, y-8, 268, 33), t.focused(row.button))
		t.screen.Text(gfx.BoldFont(), 34, y-3, inkLight, row.name)
		t.screen.Text(gfx.SlimFont(), 34, y+10, inkGrey, row.about)
	}
	t.Draw(t.screen)
	t.drawPointer()
}
