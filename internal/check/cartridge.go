package check

import "github.com/vconsole/vconsole/cartridge"

// Program returns a cartridge made of one function, which sets it up and returns its VBL handler.
func Program(monitor cartridge.Monitor, boot func(cartridge.Bus) (tick func())) cartridge.Cartridge {
	return program{cartridge.Info{Name: "test", Monitor: monitor}, boot}
}

// Spy is like Program, and stands in for another cartridge. So a test can keep hold of what
// that one's Boot would make.
func Spy(cart cartridge.Cartridge, boot func(cartridge.Bus) (tick func())) cartridge.Cartridge {
	return program{cart.Info(), boot}
}

type program struct {
	info cartridge.Info
	boot func(cartridge.Bus) func()
}

func (p program) Info() cartridge.Info { return p.info }

func (p program) Boot(bus cartridge.Bus) error {
	bus.Handle(cartridge.VBL, p.boot(bus))
	return nil
}

// A Keyboard is the part of a golden.Rig that Chord needs.
type Keyboard interface {
	Key(code uint8, down bool)
	Run(frames int)
}

// Chord presses some keys together and lets go, within one frame. Then it runs until the
// cartridge has seen that.
func Chord[Key ~uint8](rig Keyboard, keys ...Key) {
	for _, down := range []bool{true, false} {
		for _, k := range keys {
			rig.Key(uint8(k), down)
		}
	}
	rig.Run(3)
}
