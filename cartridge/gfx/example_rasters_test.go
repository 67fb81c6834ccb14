package gfx_test

import (
	"fmt"
	"log"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/vconsole"
)

// sunset shades the background from blue to red.
type sunset struct{}

func (sunset) Info() cartridge.Info { return cartridge.Info{Name: "sunset"} }

func (sunset) Boot(bus cartridge.Bus) error {
	var rasters gfx.Rasters
	bus.Handle(cartridge.VBL, func() {
		rasters.Sky(0, 200, 0x005, 0x720)
		rasters.Show(bus)
	})
	return nil
}

func ExampleRasters() {
	console, err := vconsole.New(sunset{}, vconsole.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if err := console.Step(); err != nil {
		log.Fatal(err)
	}
	for _, y := range []int{0, 60, 120, 199} {
		fmt.Printf("row %d: %03X\n", y, gfx.ColourOf(console.Picture().At(0, y)))
	}
	// Output:
	// row 0: 005
	// row 60: 214
	// row 120: 412
	// row 199: 720
}
