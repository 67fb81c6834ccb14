package menus

import (
	"errors"
	"image"
	"slices"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/account"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

type directory struct {
	*shell.Form
	shell    *shell.Shell
	account  *account.Account
	tab      int
	campaign level.Campaign
	rows     []ui.Widget
	shown    int
	picture  thumbnail
}

// DirectoryExits are the ways out of the directory.
type DirectoryExits struct {
	Begin                func(*level.Level)
	Wizards, Store, Back func()
}

// Directory returns the list of a campaign's levels. Its tabs change *tab, which says which campaign that is.
func Directory(sh *shell.Shell, acct *account.Account, tab *int, exits DirectoryExits) scene.Scene {
	d := &directory{Form: sh.NewForm(ui.Menu), shell: sh, account: acct, tab: *tab, campaign: level.Campaigns()[*tab]}
	d.picture.area = gfx.Box(150, 42, 164, 62)
	addTabs(d.Form, func(chosen int) {
		*tab = chosen
		next := Directory(sh, acct, tab, exits).(*directory)
		next.Focus = next.Widgets[chosen]
		sh.Replace(next)
	})
	pitch := min(26, 130/len(d.campaign.Levels))
	for i := range d.campaign.Levels {
		paint := func(b gfx.Bitmap, box image.Rectangle, _ bool) { d.drawRow(b, box, i) }
		d.rows = append(d.rows, d.AddCard(gfx.Box(4, 40+i*pitch, 141, pitch-3), func() { d.enter(i, exits.Begin) }, paint))
	}
	d.AddButton(footSlot(0), "Wizards", exits.Wizards)
	d.AddButton(footSlot(1), "Store", exits.Store)
	addBack(d.Form, exits.Back)
	d.shown = min(d.reached(), len(d.rows)-1)
	d.Focus = d.rows[d.shown]
	return d
}

func (d *directory) reached() int { return d.account.Profile.Reached(d.campaign) }

func (d *directory) enter(i int, begin func(*level.Level)) {
	if i > d.reached() {
		d.shell.Refuse(errors.New("win the levels before this one first"))
	} else {
		begin(d.campaign.Levels[i])
	}
}

func (d *directory) Update(in *input.Driver) {
	d.Form.Update(in)
	if i := slices.Index(d.rows, d.Focus); i >= 0 {
		d.shown = i
	}
}

func (d *directory) Draw(screen gfx.Bitmap) {
	drawPage(screen, d.shell, d.campaign.Title, "choose")
	drawPurse(screen, d.account.Profile)
	d.Form.Draw(screen)
	look.MarkChosen(screen, tabBox(d.tab))
	d.describe(screen, d.campaign.Levels[d.shown])
}

func (d *directory) drawRow(screen gfx.Bitmap, box image.Rectangle, i int) {
	font, ink := gfx.SlimFont(), look.Light
	x, y := box.Min.X+4, gfx.Middle(box).Y-font.Height()/2
	switch {
	case i < d.reached():
		screen.Draw(look.IconFlag.Sprite(), x, y)
	case i == d.reached():
		screen.Text(font, x+2+d.shell.Ticks/15%2, y, look.Gold, "▶")
	default:
		screen.Draw(look.IconLock.Sprite(), x, y)
		ink = look.Grey
	}
	screen.TextWithin(font, x+13, y, box.Dx()-19, ink, d.campaign.Levels[i].Title)
}

var hintArea = gfx.Box(151, 106, 162, 33)

func (d *directory) describe(screen gfx.Bitmap, l *level.Level) {
	look.DrawFrame(screen, image.Rect(148, 40, 316, 167), false)
	d.picture.draw(screen, l)
	look.DrawParagraph(screen, hintArea, look.Light, d.shell.HintOf(l))

	lineUp := gfx.Box(150, 144, 108, 21)
	look.DrawStand(screen, lineUp, 3)
	x, y := lineUp.Min.X, lineUp.Min.Y+2
	screen.Draw(rules.Portrait(d.account.Profile.WizardFor(l), look.WalkingPose(d.shell.Ticks)), x+2, y)
	screen.Text(gfx.SlimFont(), x+21, y+3, look.Dark, "vs.")
	for i, r := range l.Rivals {
		screen.Draw(rules.Portrait(r.Character, rules.Idle), x+37+i*min(17, 68/len(l.Rivals)), y)
	}

	score, time := "–", "–"
	if best := d.account.Profile.Levels[l.ID]; best.Frames > 0 {
		score, time = strconv.Itoa(best.Score), look.Stopwatch(best.Frames)
	}
	look.DrawFigure(screen, 262, 143, look.IconStar, look.Gold, score)
	look.DrawFigure(screen, 262, 154, look.IconClock, look.Gold, time)
}
