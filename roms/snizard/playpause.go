package snizard

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// A pause holds a try still, and offers what can be done with it.
type pause struct {
	*try
	menu form
}

func newPause(t *try) *pause {
	p := &pause{t, newForm(ui.Menu)}
	slot := func(i int) image.Rectangle { return gfx.Box(22, 46+17*i, 100, 15) }
	p.menu.keyButton(slot(0), "Resume", input.KeyEsc, p.resume)
	p.menu.keyButton(slot(1), "Restart", input.KeyR, t.from.start)
	p.menu.keyButton(slot(2), "Save", input.KeyS, t.suspend)
	p.menu.keyButton(slot(3), "Load", input.KeyL, t.from.loadTry)
	p.menu.keyButton(slot(4), "Back to blueprint", input.KeyB, func() { t.from.reopen(false) })
	for i, item := range t.bag {
		if item != (profile.Item{}) {
			p.menu.button(bagBox(i).Inset(-1), "", func() {
				t.wanted = i
				p.resume()
			})
		}
	}
	t.sound.SetPaused(true)
	return p
}

func (p *pause) resume() {
	p.sound.SetPaused(false)
	p.scene = p.try
}

func (p *pause) update() { p.work(&p.menu) }

var playHelp = [...]struct{ keys, does string }{
	{"← →", "walk"}, {"Space, ↑", "jump"}, {"↑ ↓", "climb; ↓ also pays"}, {"1 to 6", "use from the bag"},
}

// spellArea has the line of help that differs from wizard to wizard.
var spellArea = image.Rect(178, 89, 302, 134)

func (p *pause) draw() {
	const keysX, top = 132, 45
	font := gfx.SlimFont()
	p.view.draw(p.run)
	drawFrame(p.screen, image.Rect(14, 26, 306, 164), false)
	p.screen.TextCentred(gfx.BoldFont(), gfx.Box(14, 30, 292, 13), inkGold, "Paused")
	p.menu.Draw(p.screen)
	drawBag(p.screen, p.bag)
	for i, line := range playHelp {
		p.screen.Text(font, keysX, top+i*font.Height(), inkSand, line.keys)
		p.screen.Text(font, spellArea.Min.X, top+i*font.Height(), inkLight, line.does)
	}
	p.screen.Text(font, keysX, spellArea.Min.Y, inkSand, "X, fire")
	drawFlushLeft(p.screen, spellArea, inkLime, rules.Ability(p.run.Setup().Character))
	p.screen.Fill(gfx.Box(22, 134, 276, 1), inkSlate)
	p.screen.TextLines(font, image.Rect(18, 138, 302, 162), inkGrey,
		"Cheats, which keep a run off the records:", "F1 shield   F2 recharge   F3 beat the rivals   F4 win")
	p.drawHelp(p.menuHelp("choose"))
	p.drawPointer()
}
