package main

import (
	"image"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/vconsole/app"
)

func main() { app.Main(Cartridge{}) }

type Cartridge struct{}

func (Cartridge) Info() cartridge.Info { return cartridge.Info{Name: "starfall", Title: "Starfall"} }

func (Cartridge) Boot(bus cartridge.Bus) error {
	const night, white, green = 0, 1, 2
	gfx.Palette{night: 0x013, white: 0x777, green: 0x142}.Show(bus)

	screen := gfx.Screen(bus)
	screen.Set(160, 60, white)
	screen.Fill(image.Rect(0, 180, 320, 200), green)
	screen.Text(gfx.BoldFont(), 168, 56, white, "← a star")
	return nil
}
