// Endless is a cartridge that loops for ever in frame 30.
package main

import (
	"os"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole/app"
)

type endless struct{}

func (endless) Info() cartridge.Info { return cartridge.Info{Name: "endless", Title: "Endless"} }

func (endless) Boot(bus cartridge.Bus) error {
	frame := 0
	bus.Handle(cartridge.VBL, func() {
		frame++
		if frame == 30 {
			os.Stdout.WriteString("spinning\n")
		}
		for line := 0; frame == 30 && line < 400; line, _ = bus.Beam() { // The beam stands still unless the code waits.
		}
	})
	return nil
}

func main() { app.Main(endless{}) }
