// Vconsole plays the built-in cartridges, dumps their frames and exports their sound.
package main

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/carried"
	"github.com/vconsole/vconsole/roms/academia"
	"github.com/vconsole/vconsole/roms/demo"
	"github.com/vconsole/vconsole/roms/gallery"
	"github.com/vconsole/vconsole/roms/jukebox"
	"github.com/vconsole/vconsole/roms/menu"
	"github.com/vconsole/vconsole/roms/platformer"
	"github.com/vconsole/vconsole/roms/snizard"
	"github.com/vconsole/vconsole/vconsole/app"
)

func cartridges() []cartridge.Cartridge {
	platforms := platformer.New(wholeMachine{})
	return []cartridge.Cartridge{
		platforms,
		academia.Cartridge{},
		snizard.Cartridge{},
		demo.Cartridge{},
		jukebox.New(jukebox.Showpiece{}, academia.Cartridge{}, demo.Cartridge{}, platforms, snizard.Cartridge{}),
		gallery.Cartridge{},
		menu.Cartridge{},
	}
}

func main() {
	// With no Go at hand, "vconsole bundle" puts a game into a copy of this program.
	if game, found := carried.Own(); found {
		app.Main(platformer.Alone(game.Files, game.Folder))
	} else {
		app.Main(cartridges()...)
	}
}
