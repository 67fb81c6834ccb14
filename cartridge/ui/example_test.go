package ui_test

import (
	"fmt"
	"image"
	"log"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/vconsole"
)

// title is a menu of two buttons.
type title struct{}

func (title) Info() cartridge.Info { return cartridge.Info{Name: "title"} }

func (title) Boot(bus cartridge.Bus) error {
	play := &ui.Button{Rect: image.Rect(120, 80, 200, 96), Label: "Play", OnPress: func() { fmt.Println("play") }}
	scores := &ui.Button{Rect: image.Rect(120, 100, 200, 116), Label: "Scores", OnPress: func() { fmt.Println("scores") }}
	form := ui.Form{
		Theme:   ui.Theme{Font: gfx.BoldFont(), Ink: 15, Paper: 0, FocusInk: 0, FocusPaper: 15},
		Mode:    ui.Menu,
		Widgets: []ui.Widget{play, scores},
		Focus:   play,
	}
	in, screen := input.New(bus), gfx.Screen(bus)
	bus.Handle(cartridge.VBL, func() {
		in.Update()
		form.Update(in)
		screen.Clear(0)
		form.Draw(screen)
		ui.DrawPointer(screen, in.Pointer(), 0, 15)
	})
	return nil
}

func Example() {
	console, err := vconsole.New(title{}, vconsole.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, key := range []input.Key{input.KeyDown, input.KeyReturn, input.KeyUp, input.KeySpace} {
		console.Key(uint8(key), true)
		console.Key(uint8(key), false)
		for range 3 {
			if err := console.Step(); err != nil {
				log.Fatal(err)
			}
		}
	}
	// Output:
	// scores
	// play
}
