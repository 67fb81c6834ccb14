package script_test

import (
	"fmt"
	"log"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/script"
)

// echo prints the keys that it is given.
type echo struct{}

func (echo) Info() cartridge.Info { return cartridge.Info{Name: "echo"} }

func (echo) Boot(bus cartridge.Bus) error {
	in, frame := input.New(bus), 0
	bus.Handle(cartridge.VBL, func() {
		in.Update()
		frame++
		for key := range in.Presses {
			fmt.Println("frame", frame, "sees", key)
		}
	})
	return nil
}

func Example() {
	s, err := script.Parse("hello.play", `
10 tap Return
20 type "hi"
30 end`)
	if err != nil {
		log.Fatal(err)
	}
	console, err := vconsole.New(echo{}, s.Options())
	if err != nil {
		log.Fatal(err)
	}
	player := script.Play(s, console)
	for range s.End {
		if err := player.Step(); err != nil {
			log.Fatal(err)
		}
	}
	// Output:
	// frame 11 sees Return
	// frame 21 sees H
	// frame 25 sees I
}
