package snizard

import (
	"errors"
	"fmt"
	"image"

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
}

func newDirectory(s *snizard) *directory {
	c := level.Campaigns()[s.campaign]
	d := &directory{page: newPage(s, s.showMenu), levels: c.Levels, reached: s.profile.Reached(c)}
	d.addTabs(func() {
		next := newDirectory(s)
		next.form.Focus, s.scene = next.form.Widgets[s.campaign], next
	})
	pitch := min(25, 126/len(c.Levels))
	for i, l := range c.Levels {
		d.rows = append(d.rows, d.button(boxAt(4, 42+i*pitch, 140, pitch-2), "", func() {
			if i > d.reached {
				s.refuse(errors.New("win the levels before this one first"))
			} else {
				s.begin(l)
			}
		}))
	}
	d.button(footSlot(0), "Wizards", func() { s.show(newCharacters(s, s.showDirectory)) })
	d.button(footSlot(1), "Store", func() { s.show(newStore(s, s.showDirectory)) })
	d.button(footSlot(3), "Back", d.back)
	d.shown = min(d.reached, len(d.rows)-1)
	d.form.Focus = d.rows[d.shown]
	return d
}

func tabBox(campaign int) image.Rectangle { return boxAt(4+campaign*105, 22, 102, 15) }

// addTabs adds a button for each campaign.
func (p *page) addTabs(changed func()) {
	for i, c := range level.Campaigns() {
		p.button(tabBox(i), spelledOut(c.Name), func() {
			p.campaign = i
			changed()
		})
	}
}

// markTab underlines the campaign that is shown.
func (p *page) markTab() {
	tab := tabBox(p.campaign)
	p.screen.Fill(image.Rect(tab.Min.X+1, tab.Max.Y-1, tab.Max.X-1, tab.Max.Y+2), inkLime)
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
	d.drawPage(level.Campaigns()[d.campaign].Title, "Arrows: choose     Return: build     Esc: back")
	d.drawPurse()
	d.drawForm()
	d.markTab()
	font := gfx.SlimFont()
	for i, row := range d.rows {
		mark, markInk, ink := fmt.Sprint(i+1), inkGrey, inkGrey
		if i < d.reached {
			mark, markInk, ink = "✓", inkLime, inkLight
		} else if i == d.reached {
			mark, markInk, ink = "▶", inkGold, inkLight
		}
		x, y := row.Rect.Min.X, row.Rect.Min.Y+(row.Rect.Dy()-font.Height())/2
		d.screen.Text(font, x+5, y, markInk, mark)
		d.screen.TextWithin(font, x+16, y, row.Rect.Dx()-18, ink, d.levels[i].Title)
	}
	d.describe(d.levels[d.shown])
	d.drawPointer()
}

func (d *directory) describe(l *level.Level) {
	drawFrame(d.screen, image.Rect(148, 42, 316, 166), false)
	drawChart(d.screen, boxAt(152, 46, 160, 50), l)
	drawParagraph(d.screen, boxAt(152, 99, 160, 33), inkLight, l.Hint)

	d.drawWizard(d.profile.CharacterFor(l), image.Pt(154, 134), true)
	d.screen.Text(gfx.SlimFont(), 174, 138, inkRed, "vs.")
	for i, r := range l.Rivals {
		d.screen.Draw(rules.Portrait(r.Character, rules.Idle), 190+15*i, 134)
	}
	best := "No record yet"
	if progress := d.profile.Levels[l.ID]; progress.Frames > 0 {
		best = fmt.Sprintf("Best: ★ %d   %s", progress.Score, stopwatch(progress.Frames))
	}
	d.screen.TextIn(gfx.SlimFont(), boxAt(152, 153, 160, 11), inkGold, best)
}

// drawChart draws a level small enough for a box, in a colour for each tile.
func drawChart(b gfx.Bitmap, box image.Rectangle, l *level.Level) {
	size := min(box.Dx()/l.Width, box.Dy()/l.Height)
	whole := image.Pt(l.Width, l.Height).Mul(size)
	corner := box.Min.Add(box.Size().Sub(whole).Div(2))
	b.Fill(image.Rectangle{corner, corner.Add(whole)}, inkNavy)
	for _, row := range l.Rows {
		tiles := row.Bounds()
		b.Fill(image.Rectangle{tiles.Min.Mul(size), tiles.Max.Mul(size)}.Add(corner), chartInk(row.Object))
	}
}

func chartInk(o level.Object) gfx.Ink {
	switch o {
	case level.Water, level.Ice:
		return inkBlue
	case level.Tree, level.Vines:
		return inkGreen
	case level.Coin, level.Chest:
		return inkGold
	case level.Spawn:
		return inkLight
	case level.Flag:
		return inkRed
	}
	if o.Kind().Floor {
		return inkBrown
	}
	return inkPurple
}
