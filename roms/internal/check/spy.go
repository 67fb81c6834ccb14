package check

import "github.com/vconsole/vconsole/cartridge"

// Spy returns a cartridge that stands in for another, so that a test can keep hold of what
// Boot would make. boot makes that, and returns its VBL handler.
func Spy(cart cartridge.Cartridge, boot func(cartridge.Bus) (tick func())) cartridge.Cartridge {
	return spy{cart, boot}
}

type spy struct {
	cartridge.Cartridge
	boot func(cartridge.Bus) func()
}

func (s spy) Boot(bus cartridge.Bus) error {
	bus.Handle(cartridge.VBL, s.boot(bus))
	return nil
}
