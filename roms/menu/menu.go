// Package menu is the console's home: a desktop that shows each cartridge with a
// picture and its controls, and starts the one that the player chooses.
package menu

import "github.com/vconsole/vconsole/cartridge"

// Cartridge is the menu. Its desktop is empty until Offer fills it.
type Cartridge struct {
	cartridges []cartridge.Cartridge
	choose     func(cartridge.Cartridge)
}

// Info describes it.
func (Cartridge) Info() cartridge.Info {
	return cartridge.Info{Name: "menu", Title: "The desktop, which starts the others"}
}

// Offer returns a menu of some cartridges.
func (Cartridge) Offer(cartridges []cartridge.Cartridge, choose func(cartridge.Cartridge)) cartridge.Cartridge {
	return Cartridge{cartridges, choose}
}

// Boot shows the desktop.
func (c Cartridge) Boot(bus cartridge.Bus) error {
	bus.Handle(cartridge.VBL, newDesktop(bus, itemsOf(c.cartridges), c.choose).frame)
	return nil
}
