package snizard

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/internal/stage"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// A pause holds a try still, and offers what can be done with it.
type pause struct {
	*try
	form ui.Form
}

func newPause(t *try) *pause {
	p := &pause{try: t}
	p.form = routeForm(image.Rect(24, 48, 128, 64), image.Pt(0, 19),
		route{"Resume", p.resume},
		route{"Restart", t.from.start},
		route{"Save", t.suspend},
		route{"Load", t.from.loadTry},
		route{"Back to blueprint", func() { t.from.reopen(false) }},
	)
	t.sound.SetPaused(true)
	return p
}

// routeForm lays out a button for each route, a step apart, with the focus on the first.
func routeForm(first image.Rectangle, step image.Point, routes ...route) ui.Form {
	form := ui.Form{Theme: theme()}
	for i, r := range routes {
		form.Widgets = append(form.Widgets, &ui.Button{Rect: first.Add(step.Mul(i)), Label: r.label, OnPress: r.follow})
	}
	form.Focus = form.Widgets[0]
	return form
}

func (p *pause) resume() {
	p.sound.SetPaused(false)
	p.scene = p.try
}

func (p *pause) update() {
	if p.in.Pressed(input.KeyEsc) {
		p.resume()
		return
	}
	p.form.Update(p.in)
}

func (p *pause) draw() {
	font := gfx.SlimFont()
	p.view.draw(p.run)
	stage.Panel(p.screen, image.Rect(14, 26, 306, 174), inkDark, inkGrey)
	p.screen.TextIn(gfx.BoldFont(), image.Rect(14, 31, 306, 44), inkGold, "Paused")
	p.form.Draw(p.screen)
	for i, line := range [...]string{
		"← →: walk", "Space, ↑: jump", "↑ ↓: climb    ↓: use, pay", "1-6: use from the bag", "R: restart",
	} {
		p.screen.Text(font, 138, 47+i*font.Height(), inkLight, line)
	}
	for i, line := range font.Wrap("X: "+rules.Ability(p.run.Setup().Character), 160) {
		p.screen.Text(font, 138, 104+i*font.Height(), inkLime, line)
	}
	stage.Lines(p.screen, font, image.Rect(18, 146, 302, 170), inkGrey,
		"Cheats, which keep a run off the high scores:", "F1 shield   F2 recharge   F3 beat the rivals   F4 win")
	strip(p.screen, keysArea, inkGrey, "↑ ↓, Return: choose   Esc: resume")
	p.drawPointer()
}
