package snizard

import (
	"fmt"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
)

// settings changes the difficulty and the backdrop.
type settings struct {
	page
	difficulty, backdrop *ui.Button
}

func newSettings(s *snizard) *settings {
	t := &settings{page: newPage(s, s.showMenu)}
	chosen := &s.profile.Settings
	t.difficulty = t.button(boxAt(186, 48, 100, 17), "", func() {
		chosen.Difficulty = chosen.Difficulty%profile.Hard + 1
		t.changed()
	})
	t.backdrop = t.button(boxAt(186, 106, 100, 17), "", func() {
		chosen.Dark = !chosen.Dark
		t.changed()
	})
	t.button(footSlot(3), "Back", t.back)
	t.label()
	return t
}

func (t *settings) changed() {
	t.effect("place")
	t.label()
	t.save()
}

func (t *settings) label() {
	chosen := t.profile.Settings
	t.difficulty.Label = fmt.Sprintf("%v: points x%d", chosen.Difficulty, chosen.Difficulty)
	if t.backdrop.Label = "Light"; chosen.Dark {
		t.backdrop.Label = "Dark"
	}
}

func (t *settings) draw() {
	t.drawPage("Settings", "Arrows: choose     Return: change     Esc: back")
	t.drawSetting(t.difficulty, "Difficulty", "Multiplies the points of each level that you win.")
	t.drawSetting(t.backdrop, "Backdrop", "Play the levels by day or by night.")
	t.drawForm()
	t.drawPointer()
}

func (t *settings) drawSetting(b *ui.Button, name, about string) {
	y := b.Rect.Min.Y
	drawFrame(t.screen, boxAt(24, y-8, 272, 48), false)
	t.screen.Text(gfx.BoldFont(), 34, y+4, inkLight, name)
	t.screen.Text(gfx.SlimFont(), 34, y+23, inkGrey, about)
}
