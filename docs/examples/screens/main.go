package main

import (
	"fmt"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/vconsole/app"
)

const night, white, yellow gfx.Ink = 0, 1, 2

var font = gfx.BoldFont()

func main() { app.Main(Cartridge{}) }

type Cartridge struct{}

func (Cartridge) Info() cartridge.Info { return cartridge.Info{Name: "dash", Title: "Dash"} }

// Each scene holds the game and nothing else, so one converts to the next.
type game struct {
	*scene.Loop
	board *ui.ScoreBoard
}

func (Cartridge) Boot(bus cartridge.Bus) error {
	gfx.Palette{night: 0x013, white: 0x777, yellow: 0x771}.Show(bus)
	theme := ui.Theme{Font: font, Ink: white, Paper: night, FocusInk: night, FocusPaper: yellow}
	table := save.OpenScores(bus.Disk(), "scores.txt", 5)
	g := game{scene.NewLoop(bus), ui.NewScoreBoard(bus, table, theme, gfx.Box(90, 60, 140, 12))}
	g.Scenes.Show(title{g})
	bus.Handle(cartridge.VBL, g.Frame)
	return nil
}

func heading(screen gfx.Bitmap, text string) {
	screen.Clear(night)
	screen.TextCentred(font, gfx.Box(0, 30, 320, 12), yellow, text)
}

type title struct{ game }

func (t title) Update(in *input.Driver) {
	t.board.Update(in)
	if in.Confirmed() {
		t.Scenes.Show(play(t))
	} else if in.Pressed(input.KeyEsc) {
		t.Bus.PowerOff()
	}
}

func (t title) Draw(screen gfx.Bitmap) {
	heading(screen, t.Input.Help("Press {Space}, and then arrows", "Press {fire}, and then waggle", ""))
	t.board.Draw(screen)
}

type play struct{ game }

func (p play) Update(in *input.Driver) {
	if in.PlayerDirectionPressed().X != 0 {
		p.board.Score += uint32(p.Dice.Between(5, 10))
	}
	if p.Scenes.TopAge() == 150 {
		p.board.Finish()
		p.Scenes.Show(over(p))
	}
}

func (p play) Draw(screen gfx.Bitmap) { heading(screen, fmt.Sprint("← ", p.board.Score, " →")) }

type over struct{ game }

func (o over) Update(in *input.Driver) {
	if busy := o.board.Update(in); !busy && in.Confirmed() {
		o.Scenes.Show(title(o))
	}
}

func (o over) Draw(screen gfx.Bitmap) {
	heading(screen, "GAME OVER")
	o.board.Draw(screen)
}
