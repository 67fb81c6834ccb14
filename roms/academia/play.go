package academia

import (
	"image"
	"slices"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/academia/internal/rules"
)

// play is the game for one.
type play struct {
	*run
	pause      *ui.Form // It is nil while the game runs.
	scorePlace int
}

func newPlay(a *academia) *play { return &play{run: newRun(a, a.nextSeed(), rules.SoloRows)} }

func (p *play) Update(in *input.Driver) {
	switch escape := in.Pressed(input.KeyEsc); {
	case in.PressedLetter(input.KeyQ) && (p.pause != nil || p.game.Over()):
		p.quit()
	case p.pause != nil && escape:
		p.goOn()
		p.advance()
	case in.PressedLetter(input.KeyR) && (p.pause != nil || p.game.Over()):
		p.restart()
	case in.PressedLetter(input.KeyR):
		p.halt()
		p.pause.Focus = p.pause.Widgets[restartButton]
	case p.pause != nil && ui.Direction(in).Y != 0:
		chosen := slices.Index(p.pause.Widgets, p.pause.Focus) + ui.Direction(in).Y
		p.pause.Focus = p.pause.Widgets[fixed.Clamp(chosen, 0, restartButton)]
	case p.pause != nil:
		p.pause.Update(in)
	case (escape || in.PressedLetter(input.KeyQ)) && !p.game.Over():
		p.halt() // So it takes two presses of Q to end a game, and one may be a slip.
	default:
		p.advance()
	}
}

func (p *play) SceneName() string {
	if p.pause != nil {
		return "pause"
	}
	return "play"
}

func (p *play) advance() {
	p.beepAtUnusedKeys(input.KeyUp, input.KeyDown, input.KeyLeft, input.KeyRight, input.KeyEsc)
	if p.tick()&rules.Died != 0 {
		p.scorePlace = p.scores.Add(p.game.Score)
	}
	if p.deadFor == mourningTicks {
		p.scenes.Show(newGameOver(p.academia, p.game.Score, p.scorePlace))
	}
}

// The pause takes the place of the status line, so that it hides none of the road ahead.
var pauseBar = image.Rect(0, 0, 640, 32)

const restartButton = 2

func (p *play) halt() {
	var menu ui.Form
	menu.Widgets = ui.Row(image.Rect(158, 2, 294, 30), image.Pt(165, 0),
		&ui.Button{Label: "GO ON", OnPress: p.goOn},
		&ui.Button{Label: "RETREAT", OnPress: p.quit},
		&ui.Button{Label: "RESTART", OnPress: p.restart},
	)
	menu.Mode, menu.Focus = ui.Menu, menu.Widgets[0]
	p.pause = &menu
	p.sound.SetPaused(true)
}

func (p *play) goOn() {
	p.pause = nil
	p.sound.SetPaused(false)
}

// breakOff enters the score of a game that is left before its end.
func (p *play) breakOff() {
	if !p.game.Over() {
		p.scores.Add(p.game.Score)
	}
}

func (p *play) quit() {
	p.breakOff()
	p.goOn()
	p.scenes.Show(newTitle(p.academia))
}

func (p *play) restart() {
	p.breakOff()
	p.goOn()
	p.scenes.Show(newPlay(p.academia))
}

func (p *play) Draw(screen gfx.Bitmap) {
	p.view.draw(screen)
	p.drawStatus(16, 8, p.game.Score, p.game.Lives)
	if p.pause == nil {
		p.drawHelp(hopHelp, helpForAll("{Esc}: pause"), help{keys: "Q twice: quit"})
		return
	}
	screen.Fill(pauseBar, black)
	screen.Text(p.font, fieldLeft, 2, white, "PAUSED")
	screen.Text(gfx.BoldFont(), fieldLeft, 19, white, "Lives: "+strconv.Itoa(p.game.Lives))
	p.drawButtons(p.pause, 0)
	p.drawHelp(chooseHelp, pressHelp, helpForAll("{Esc}: go on"), help{keys: "Q: quit"}, help{keys: "R: restart"})
	p.drawPointer()
}
