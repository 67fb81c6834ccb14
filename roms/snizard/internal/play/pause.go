package play

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

// A pause holds an attempt still, and offers what can be done with it.
type pause struct {
	*shell.Form
	shell   *shell.Shell
	attempt *attempt
}

func newPause(a *attempt) *pause {
	p := &pause{a.shell.NewForm(ui.Menu), a.shell, a}
	p.Add(ui.Row(gfx.Box(22, 46, 100, 15), image.Pt(0, 17),
		&ui.Button{Label: "Resume", Key: input.KeyEsc, OnPress: p.resume},
		&ui.Button{Label: "Restart", Key: input.KeyR, OnPress: a.from.Restart},
		&ui.Button{Label: "Save", Key: input.KeyS, OnPress: a.save},
		&ui.Button{Label: "Load", Key: input.KeyL, OnPress: a.from.Load},
		&ui.Button{Label: "Back to blueprint", Key: input.KeyB, OnPress: func() { a.from.Edit(false) }},
	)...)
	for slot, item := range a.bag {
		if item != (profile.Item{}) {
			p.AddCard(bagBox(slot).Inset(-1), func() {
				a.slotToUse = slot
				p.resume()
			}, func(b gfx.Bitmap, _ image.Rectangle, _ bool) { drawBagItem(b, slot, item) })
		}
	}
	p.shell.PauseTune(true)
	return p
}

func (p *pause) resume() {
	p.shell.PauseTune(false)
	p.shell.Replace(p.attempt)
}

func (p *pause) SwitchOff() { p.attempt.SwitchOff() }

var playHelp = [...]struct{ keys, stick, does string }{
	{"← →", "", "walk"}, {"{Space}, ↑", "↑", "jump"}, {"↑ ↓", "", "climb vines"}, {"1 to 6", "Here", "use from the bag"},
}

// spellArea has the line of help that differs from wizard to wizard.
var spellArea = image.Rect(178, 89, 302, 134)

func (p *pause) Draw(screen gfx.Bitmap) {
	const keysX, top = 132, 45
	font := gfx.SlimFont()
	p.attempt.view.draw(screen, p.attempt.run)
	look.DrawFrame(screen, image.Rect(14, 26, 306, 164), false)
	screen.TextCentred(gfx.BoldFont(), gfx.Box(14, 30, 292, 13), look.Gold, "Paused")
	p.Form.Draw(screen)
	for i, line := range playHelp {
		screen.Text(font, keysX, top+i*font.Height(), look.Sand, p.shell.Input.Help(line.keys, line.stick, ""))
		screen.Text(font, spellArea.Min.X, top+i*font.Height(), look.Light, line.does)
	}
	screen.Text(font, keysX, spellArea.Min.Y, look.Sand, p.shell.Input.Help("{X}, fire", "{fire}", ""))
	screen.Paragraph(font, spellArea, look.Lime, rules.Ability(p.attempt.run.Setup().Character))
	screen.Fill(gfx.Box(22, 134, 276, 1), look.Slate)
	screen.TextLines(font, image.Rect(18, 138, 302, 162), look.Grey,
		"Cheats, after which a win earns nothing:", "F4 win   F5 shield   F6 recharge   F7 beat the rivals")
	look.DrawHelp(screen, p.shell.MenuHelp("choose"))
}
