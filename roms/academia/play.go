package academia

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/academia/internal/rules"
)

// play is the game for one.
type play struct {
	*run
	paused bool
	place  int // among the best scores, once the game has ended
}

func newPlay(a *academia) *play { return &play{run: newRun(a, a.nextSeed(), rules.SoloRows)} }

func (p *play) update() {
	if p.in.Pressed(input.KeyQ) {
		if !p.game.Over() {
			p.scores.Add(p.game.Score)
		}
		p.sound.SetPaused(false)
		p.show(newTitle(p.academia))
		return
	}
	if p.in.Pressed(input.KeyEsc) && !p.game.Over() {
		p.paused = !p.paused
		p.sound.SetPaused(p.paused)
	}
	if p.paused {
		return
	}
	p.beepAtUnusedKeys(input.KeyUp, input.KeyDown, input.KeyLeft, input.KeyRight, input.KeyEsc)
	if p.tick()&rules.Died != 0 {
		p.place = p.scores.Add(p.game.Score)
	}
	if p.deadFor == mourningTicks {
		p.show(newGameOver(p.academia, p.game.Score, p.place))
	}
}

func (p *play) draw() {
	p.view.draw(p.screen)
	p.drawStatus(16, 8, p.game.Score, p.game.Lives)
	ui.DrawBar(p.screen, gfx.BoldFont(), helpLine, white, "Arrows or joystick: hop", "Esc: pause", "Q: quit")
	if p.paused {
		box := image.Rect(208, 120, 432, 192)
		p.drawPanel(box)
		p.screen.TextIn(p.font, image.Rect(box.Min.X, 136, box.Max.X, 152), white, "PAUSED")
		ui.DrawBar(p.screen, gfx.BoldFont(), image.Rect(box.Min.X, 164, box.Max.X, 180), white, "Esc: go on", "Q: quit")
	}
}
