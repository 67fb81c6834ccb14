package input_test

import (
	"fmt"
	"log"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole"
)

// listener says what the player does.
type listener struct{}

func (listener) Info() cartridge.Info { return cartridge.Info{Name: "listener"} }

func (listener) Boot(bus cartridge.Bus) error {
	in := input.New(bus)
	bus.Handle(cartridge.VBL, func() {
		in.Update()
		if in.PlayerPressed(input.StickFire) {
			fmt.Println("fire")
		}
		if in.Pressed(input.KeyEsc) {
			fmt.Println("pause")
		}
		if in.ButtonsPressed()&input.ButtonLeft != 0 {
			fmt.Println("click at", in.Pointer())
		}
	})
	return nil
}

func Example() {
	console, err := vconsole.New(listener{}, vconsole.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, act := range []func(){
		func() { console.Key(uint8(input.KeySpace), true) },
		func() { console.Joystick(1, input.StickFire) },
		func() { console.Key(uint8(input.KeyEsc), true) },
		func() { console.Mouse(40, 30) },
		func() { console.MouseButton(input.ButtonLeft, true) },
	} {
		act()
		for range 4 {
			if err := console.Step(); err != nil {
				log.Fatal(err)
			}
		}
	}
	// Output:
	// fire
	// fire
	// pause
	// click at (40,30)
}
