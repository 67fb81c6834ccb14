// Package menu is the console's home: a desktop that shows each cartridge with a
// picture and its controls, and starts the one that the player chooses.
package menu

import (
	"image"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
)

// Cartridge is the menu. Its desktop is empty until Offer fills it.
type Cartridge struct {
	cartridges []cartridge.Cartridge
	choose     func(cartridge.Cartridge)
}

// Info describes it.
func (Cartridge) Info() cartridge.Info { return cartridge.Info{Name: "menu", Title: "Home"} }

// Offer returns a menu of some cartridges.
func (Cartridge) Offer(cartridges []cartridge.Cartridge, choose func(cartridge.Cartridge)) cartridge.Cartridge {
	return Cartridge{cartridges, choose}
}

// Boot shows the desktop.
func (c Cartridge) Boot(bus cartridge.Bus) error {
	gfx.Palette{0x050, 0x000, 0x777}.Show(bus)
	list := &ui.List{Rect: image.Rect(20, 20, 300, 180), OnChoose: func(i int) {
		c.choose(c.cartridges[i])
		bus.PowerOff()
	}}
	for _, cart := range c.cartridges {
		list.Items = append(list.Items, cart.Info().Title)
	}
	theme := ui.Theme{Font: gfx.SlimFont(), Ink: 1, Paper: 2, FocusInk: 2, FocusPaper: 1}
	form := &ui.Form{Theme: theme, Mode: ui.Menu, Widgets: []ui.Widget{list}, Focus: list}
	in, screen := input.New(bus), gfx.Screen(bus)
	bus.Handle(cartridge.VBL, func() {
		in.Update()
		form.Update(in)
		screen.Clear(0)
		form.Draw(screen)
	})
	return nil
}
