// Vconsole plays the built-in cartridges, dumps their frames and exports their sound.
package main

import (
	"github.com/vconsole/vconsole/roms/academia"
	"github.com/vconsole/vconsole/roms/demo"
	"github.com/vconsole/vconsole/roms/gallery"
	"github.com/vconsole/vconsole/vconsole/app"
)

func main() { app.Main(academia.Cartridge{}, demo.Cartridge{}, gallery.Cartridge{}) }
