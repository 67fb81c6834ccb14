package snizard

import (
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// sheet shows each level's high score and best time, among all the profiles.
type sheet struct {
	page
	best map[string]levelRecords
}

func (t *sheet) reload() { t.best = t.records() }

func newSheet(s *snizard) *sheet {
	t := &sheet{newPage(s), s.records()}
	t.addTabs(func() {})
	t.addBack(s.showMenu)
	t.Focus = t.Widgets[s.campaign]
	return t
}

func (t *sheet) draw() {
	const scoreX, timeX = 142, 230
	t.drawPage("Records", t.menuHelp("choose"))
	t.Draw(t.screen)
	markChosen(t.screen, tabBox(t.campaign))
	drawFrame(t.screen, gfx.Box(4, 40, 312, 127), false)
	font, levels := gfx.SlimFont(), level.Campaigns()[t.campaign].Levels
	drawFigure(t.screen, 8, 43, iconFlag, inkSand, "Level")
	drawFigure(t.screen, scoreX, 43, iconStar, inkSand, "High score")
	drawFigure(t.screen, timeX, 43, iconClock, inkSand, "Best time")
	for i, l := range levels {
		y := 56 + i*(110/len(levels))
		t.screen.Fill(gfx.Box(8, y-1, 304, 1), inkSlate)
		t.screen.TextWithin(font, 10, y+5, scoreX-14, inkLight, l.Title)
		score, time := t.best[l.ID].Score, t.best[l.ID].Time
		t.drawRecord(scoreX, y, score.Holder, strconv.Itoa(score.Value))
		t.drawRecord(timeX, y, time.Holder, stopwatch(time.Value))
	}
	t.drawPointer()
}

func (t *sheet) drawRecord(x, y int, holder, value string) {
	font, holderInk := gfx.SlimFont(), inkBlue
	if holder == "" {
		t.screen.Text(font, x, y+5, inkSlate, "–")
		return
	}
	if holder == t.profile.Name {
		holderInk = inkLime
	}
	t.screen.Text(font, x, y, inkGold, value)
	t.screen.TextWithin(font, x, y+10, 82, holderInk, holder)
}
