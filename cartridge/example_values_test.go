package cartridge_test

import (
	"fmt"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
)

type countdown struct{}

func (countdown) Info() cartridge.Info { return cartridge.Info{Name: "countdown"} }

func (countdown) Boot(bus cartridge.Bus) error {
	fuse := 3
	cartridge.Offer(bus, "fuse", func() int { return fuse })
	bus.Handle(cartridge.VBL, func() {
		fuse--
		cartridge.Logf(bus, "%d to go", fuse)
	})
	return nil
}

func ExampleOffer() {
	console, _ := vconsole.New(countdown{}, vconsole.Options{})
	console.Step()
	fmt.Println(console.Value("fuse"))
	fmt.Println(console.Log())
	// Output:
	// 2 <nil>
	// [frame 1: 2 to go]
}
