package snizard

import (
	"fmt"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
)

// sheet shows each level's high score and best time, among all the profiles.
type sheet struct{ page }

func newSheet(s *snizard) *sheet {
	t := &sheet{newPage(s, s.showMenu)}
	t.addTabs(func() {})
	t.button(footSlot(3), "Back", t.back)
	t.form.Focus = t.form.Widgets[s.campaign]
	return t
}

func (t *sheet) draw() {
	const scoreX, timeX = 150, 236
	t.drawPage("Records", "Arrows and Return: campaign     Esc: back")
	t.drawForm()
	t.markTab()
	drawFrame(t.screen, boxAt(4, 42, 312, 125), false)
	font, levels := gfx.SlimFont(), level.Campaigns()[t.campaign].Levels
	t.screen.Text(font, 10, 44, inkGrey, "Level")
	t.screen.Text(font, scoreX, 44, inkGrey, "High score")
	t.screen.Text(font, timeX, 44, inkGrey, "Best time")
	for i, l := range levels {
		y := 56 + i*(110/len(levels))
		t.screen.Fill(boxAt(8, y-1, 304, 1), inkSlate)
		t.screen.TextWithin(font, 10, y+5, scoreX-14, inkLight, l.Title)
		score, time := profile.Records(t.profiles, l.ID)
		t.drawRecord(scoreX, y, score.Holder, fmt.Sprint(score.Value))
		t.drawRecord(timeX, y, time.Holder, stopwatch(time.Value))
	}
	t.drawPointer()
}

func (t *sheet) drawRecord(x, y int, holder, value string) {
	font := gfx.SlimFont()
	if holder == "" {
		t.screen.Text(font, x, y+5, inkSlate, "–")
		return
	}
	t.screen.Text(font, x, y, inkGold, value)
	t.screen.TextWithin(font, x, y+10, 76, inkBlue, holder)
}
