package snizard

import (
	"fmt"
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// A page is the form of a screen outside the levels. Something on it always has the
// focus, and Up and Down move that by rows.
type page struct {
	*snizard
	form ui.Form
	back func() // for Esc, or nil
}

func newPage(s *snizard, back func()) page {
	return page{snizard: s, form: ui.Form{Theme: theme()}, back: back}
}

func (p *page) add(w ui.Widget) {
	if p.form.Widgets = append(p.form.Widgets, w); p.form.Focus == nil {
		p.form.Focus = w
	}
}

func (p *page) button(box image.Rectangle, label string, press func()) *ui.Button {
	b := &ui.Button{Rect: box, Label: label, OnPress: press}
	p.add(b)
	return b
}

func (p *page) focused(w ui.Widget) bool { return p.form.Focus == w }

func (p *page) update() {
	if p.back != nil && p.in.Pressed(input.KeyEsc) {
		p.back()
		return
	}
	was := p.form.Focus
	if next := p.nextRow(ui.Direction(p.in).Y); next != nil {
		p.form.Focus = next
	} else {
		p.form.Update(p.in)
	}
	switch {
	case p.form.Focus == nil && p.in.Pressed(input.KeyTab) && was == p.form.Widgets[0]:
		p.form.Focus = p.form.Widgets[len(p.form.Widgets)-1]
	case p.form.Focus == nil && p.in.Pressed(input.KeyTab):
		p.form.Focus = p.form.Widgets[0]
	case p.form.Focus == nil:
		p.form.Focus = was
	case p.form.Focus != was:
		p.effect("tick")
	}
}

// nextRow returns the nearest button above (-1) or below (1) the one with the focus, or nil.
func (p *page) nextRow(direction int) (nearest *ui.Button) {
	from, ok := p.form.Focus.(*ui.Button)
	if !ok {
		return nil
	}
	least := 0
	for _, w := range p.form.Widgets {
		if b, ok := w.(*ui.Button); ok {
			d := b.Rect.Min.Sub(from.Rect.Min)
			if distance := 320*d.Y*direction + max(d.X, -d.X); d.Y*direction > 0 && (nearest == nil || distance < least) {
				nearest, least = b, distance
			}
		}
	}
	return nearest
}

// drawForm draws the widgets. A button without a label is a frame for its screen to fill.
func (p *page) drawForm() {
	for _, w := range p.form.Widgets {
		b, ok := w.(*ui.Button)
		if !ok {
			alone := ui.Form{Theme: p.form.Theme, Widgets: []ui.Widget{w}, Focus: p.form.Focus}
			alone.Draw(p.screen)
			continue
		}
		drawFrame(p.screen, b.Rect, p.focused(b))
		ink := inkSand
		if p.focused(b) && b.Label != "" {
			p.screen.Fill(b.Rect.Inset(1), inkGold)
			ink = inkDark
		} else if p.focused(b) {
			p.screen.Fill(b.Rect.Inset(1), inkNavy)
		}
		p.screen.TextIn(gfx.SlimFont(), b.Rect.Inset(2), ink, b.Label)
	}
}

// drawPurse draws the player's points and coins in the heading.
func (p *page) drawPurse() {
	font := gfx.SlimFont()
	points, coins := fmt.Sprintf("★ %d", p.profile.Points), fmt.Sprint(p.profile.Coins)
	x := 312 - font.Width(coins)
	p.screen.Text(font, x, 4, inkGold, coins)
	p.screen.Draw(rules.Icon(level.Coin), x-17, 1)
	p.screen.Text(font, x-24-font.Width(points), 4, inkLight, points)
}

// drawWizard draws a wizard who walks on the spot if lively, and otherwise stands.
func (p *page) drawWizard(c level.Character, at image.Point, lively bool) {
	pose := rules.Idle
	if lively {
		pose = [...]rules.Pose{rules.Walk, rules.Stride}[p.ticks/10%2]
	}
	p.screen.Draw(rules.Portrait(c, pose), at.X, at.Y)
}

func boxAt(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }

// panelSlot returns one of eight places for buttons under a picture.
func panelSlot(i int) image.Rectangle { return boxAt(4+i%4*79, panelTop+4+i/4*17, 75, 15) }

// footSlot returns one of four places for buttons at the foot of a page.
func footSlot(i int) image.Rectangle { return boxAt(4+i*79, 170, 75, 15) }
