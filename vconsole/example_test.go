package vconsole_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
)

// flash turns the screen red, and powers off in its third frame.
type flash struct{}

func (flash) Info() cartridge.Info { return cartridge.Info{Name: "flash"} }

func (flash) Boot(bus cartridge.Bus) error {
	frames := 0
	bus.Write16(cartridge.Palette, 0x700)
	bus.Handle(cartridge.VBL, func() {
		frames++
		if frames == 3 {
			bus.PowerOff()
		}
	})
	return nil
}

func Example() {
	console, err := vconsole.New(flash{}, vconsole.Options{})
	for err == nil {
		err = console.Step()
	}
	if !errors.Is(err, vconsole.ErrPoweredOff) {
		log.Fatal(err)
	}
	fmt.Println("frame", console.Frame(), "is", console.Picture().Bounds().Size(), "of", console.Picture().At(0, 0))
	// Output: frame 3 is (320,200) of {255 0 0 255}
}
