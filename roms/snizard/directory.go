package snizard

import (
	"errors"
	"image"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// directory lists a campaign's levels, and describes one of them.
type directory struct {
	page
	levels  []*level.Level
	rows    []*ui.Button
	reached int
	shown   int
	picture thumbnail
}

func newDirectory(s *snizard) *directory {
	c := level.Campaigns()[s.campaign]
	d := &directory{page: newPage(s), levels: c.Levels, reached: s.profile.Reached(c)}
	d.picture.area = gfx.Box(150, 42, 164, 62)
	d.addTabs(func() {
		next := newDirectory(s)
		next.Focus, s.scene = next.Widgets[s.campaign], next
	})
	pitch := min(26, 130/len(c.Levels))
	for i := range c.Levels {
		d.rows = append(d.rows, d.button(gfx.Box(4, 40+i*pitch, 141, pitch-3), "", func() { d.enter(i) }))
	}
	d.button(footSlot(0), "Wizards", func() { s.show(newCharacters(s, s.showDirectory)) })
	d.button(footSlot(1), "Store", func() { s.show(newStore(s, s.showDirectory)) })
	d.addBack(s.showMenu)
	d.shown = min(d.reached, len(d.rows)-1)
	d.Focus = d.rows[d.shown]
	return d
}

func (d *directory) reload() { d.reached = d.profile.Reached(level.Campaigns()[d.campaign]) }

func (d *directory) enter(i int) {
	if i > d.reached {
		d.refuse(errors.New("win the levels before this one first"))
	} else {
		d.begin(d.levels[i])
	}
}

var hintArea = gfx.Box(151, 106, 162, 33)

func tabBox(campaign int) image.Rectangle { return gfx.Box(4+campaign*105, 22, 102, 15) }

// addTabs adds a button for each campaign.
func (p *page) addTabs(changed func()) {
	for i, c := range level.Campaigns() {
		p.button(tabBox(i), spelledOut(c.Name), func() {
			p.campaign = i
			changed()
		})
	}
}

func (d *directory) update() {
	d.page.update()
	for i, row := range d.rows {
		if d.focused(row) {
			d.shown = i
		}
	}
}

func (d *directory) draw() {
	d.drawPage(level.Campaigns()[d.campaign].Title, d.menuHelp("choose"))
	d.drawPurse()
	d.Draw(d.screen)
	markChosen(d.screen, tabBox(d.campaign))
	for i := range d.rows {
		d.drawRow(i)
	}
	d.describe(d.levels[d.shown])
	d.drawPointer()
}

func (d *directory) drawRow(i int) {
	font, box, ink := gfx.SlimFont(), d.rows[i].Rect, inkLight
	x, y := box.Min.X+4, gfx.Middle(box).Y-font.Height()/2
	switch {
	case i < d.reached:
		d.screen.Draw(iconFlag.sprite(), x, y)
	case i == d.reached:
		d.screen.Text(font, x+2+d.ticks/15%2, y, inkGold, "▶")
	default:
		d.screen.Draw(iconLock.sprite(), x, y)
		ink = inkGrey
	}
	d.screen.TextWithin(font, x+13, y, box.Dx()-19, ink, d.levels[i].Title)
}

func (d *directory) describe(l *level.Level) {
	drawFrame(d.screen, image.Rect(148, 40, 316, 167), false)
	d.picture.draw(d.screen, l)
	drawParagraph(d.screen, hintArea, inkLight, l.Hint)

	lineUp := gfx.Box(150, 144, 108, 21)
	drawStand(d.screen, lineUp, 3)
	x, y := lineUp.Min.X, lineUp.Min.Y+2
	d.screen.Draw(rules.Portrait(d.profile.WizardFor(l), walking(d.ticks)), x+2, y)
	d.screen.Text(gfx.SlimFont(), x+21, y+3, inkDark, "vs.")
	for i, r := range l.Rivals {
		d.screen.Draw(rules.Portrait(r.Character, rules.Idle), x+37+i*min(17, 68/len(l.Rivals)), y)
	}

	score, time := "–", "–"
	if best := d.profile.Levels[l.ID]; best.Frames > 0 {
		score, time = strconv.Itoa(best.Score), stopwatch(best.Frames)
	}
	drawFigure(d.screen, 262, 143, iconStar, inkGold, score)
	drawFigure(d.screen, 262, 154, iconClock, inkGold, time)
}
