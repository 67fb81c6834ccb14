package cartridge_test

import (
	"fmt"
	"log"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
)

// dawn brightens the background, with nothing but the bus.
type dawn struct{}

func (dawn) Info() cartridge.Info { return cartridge.Info{Name: "dawn"} }

func (dawn) Boot(bus cartridge.Bus) error {
	var red uint16
	bus.Handle(cartridge.VBL, func() {
		red = min(red+1, 7)
		bus.Write16(cartridge.Palette, red<<8)
	})
	return nil
}

// A program would hand the cartridge to app.Main. Here it runs with no window.
func Example() {
	console, err := vconsole.New(dawn{}, vconsole.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for range 3 {
		if err := console.Step(); err != nil {
			log.Fatal(err)
		}
		fmt.Println(console.Picture().At(0, 0))
	}
	// Output:
	// {36 0 0 255}
	// {73 0 0 255}
	// {109 0 0 255}
}
