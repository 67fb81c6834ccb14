package menus

import (
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/account"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

type records struct {
	*shell.Form
	shell   *shell.Shell
	account *account.Account
	tab     *int
	best    map[string]account.Records
}

// Records returns the screen of each level's high score and best time, among all the profiles.
// Its tabs change *tab, which says which campaign shows.
func Records(sh *shell.Shell, acct *account.Account, tab *int, back func()) scene.Scene {
	r := &records{sh.NewForm(ui.Menu), sh, acct, tab, acct.Records()}
	addTabs(r.Form, func(chosen int) { *tab = chosen })
	addBack(r.Form, back)
	r.Focus = r.Widgets[*tab]
	return r
}

func (r *records) Reload() { r.best = r.account.Records() }

func (r *records) Draw(screen gfx.Bitmap) {
	const scoreX, timeX = 142, 230
	drawPage(screen, r.shell, "Records", "choose")
	r.Form.Draw(screen)
	look.MarkChosen(screen, tabBox(*r.tab))
	look.DrawFrame(screen, gfx.Box(4, 40, 312, 127), false)
	font, levels := gfx.SlimFont(), level.Campaigns()[*r.tab].Levels
	look.DrawFigure(screen, 8, 43, look.IconFlag, look.Sand, "Level")
	look.DrawFigure(screen, scoreX, 43, look.IconStar, look.Sand, "High score")
	look.DrawFigure(screen, timeX, 43, look.IconClock, look.Sand, "Best time")
	for i, l := range levels {
		y := 56 + i*(110/len(levels))
		screen.Fill(gfx.Box(8, y-1, 304, 1), look.Slate)
		screen.TextWithin(font, 10, y+5, scoreX-14, look.Light, l.Title)
		score, time := r.best[l.ID].Score, r.best[l.ID].Time
		r.drawRecord(screen, scoreX, y, score.Holder, strconv.Itoa(score.Value))
		r.drawRecord(screen, timeX, y, time.Holder, look.Stopwatch(time.Value))
	}
}

func (r *records) drawRecord(screen gfx.Bitmap, x, y int, holder, value string) {
	font, holderInk := gfx.SlimFont(), look.Blue
	if holder == "" {
		screen.Text(font, x, y+5, look.Slate, "–")
		return
	}
	if holder == r.account.Profile.Name {
		holderInk = look.Lime
	}
	screen.Text(font, x, y, look.Gold, value)
	screen.TextWithin(font, x, y+10, 82, holderInk, holder)
}
