package scene_test

import (
	"fmt"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/vconsole"
)

// A walk is a game in which a dot moves by itself, and Esc pauses.
type walk struct {
	scenes *scene.Stack
	x      int
}

func (w *walk) Update(in *input.Driver) {
	w.x++
	if in.Pressed(input.KeyEsc) {
		theme := ui.Theme{Font: gfx.BoldFont(), Ink: 1, FocusPaper: 1}
		w.scenes.Push(ui.Ask(theme, gfx.Box(80, 60, 160, 60), "Paused", &ui.Button{Label: "Go on", OnPress: w.scenes.Pop}))
	}
}

func (w *walk) Draw(screen gfx.Bitmap) {
	screen.Clear(0)
	screen.Set(w.x, 20, 1)
}

func (w *walk) Info() cartridge.Info { return cartridge.Info{Name: "walk"} }

func (w *walk) Boot(bus cartridge.Bus) error {
	loop := scene.NewLoop(bus)
	w.scenes = &loop.Scenes
	w.scenes.Transition = scene.Dissolve(1, 16)
	w.scenes.Show(w)
	bus.Handle(cartridge.VBL, loop.Frame)
	return nil
}

func Example() {
	game := new(walk)
	console, _ := vconsole.New(game, vconsole.Options{})
	for range 2 {
		console.Key(uint8(input.KeyEsc), true)
		console.Key(uint8(input.KeyEsc), false)
		for range 10 {
			console.Step()
		}
		name, _ := console.Value("scene")
		fmt.Printf("%v, x = %d\n", name, game.x)
	}
	// Output:
	// "Alert", x = 2
	// "walk", x = 10
}
