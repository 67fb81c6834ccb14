// Vconsole plays the built-in cartridges, dumps their frames and exports their sound.
package main

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/roms/academia"
	"github.com/vconsole/vconsole/roms/demo"
	"github.com/vconsole/vconsole/roms/gallery"
	"github.com/vconsole/vconsole/roms/jukebox"
	"github.com/vconsole/vconsole/vconsole/app"
)

func cartridges() []cartridge.Cartridge {
	return []cartridge.Cartridge{
		academia.Cartridge{},
		demo.Cartridge{},
		jukebox.New(academia.Cartridge{}, demo.Cartridge{}),
		gallery.Cartridge{},
	}
}

func main() { app.Main(cartridges()...) }
