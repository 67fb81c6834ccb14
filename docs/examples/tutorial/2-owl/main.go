package main

import (
	"embed"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole/app"
)

//go:embed *.png
var files embed.FS

var (
	palette = gfx.Palette{0x013, 0x101, 0x777, 0x421, 0x632, 0x764, 0x740, 0x771, 0x224, 0x446, 0x667, 0x524, 0x313, 0x112, 0x745}
	scenery = gfx.Must(gfx.LoadSprite(files, "scenery.png", palette)).Tiles(320, 200)
	sprites = gfx.Must(gfx.LoadSprite(files, "sprites.png", palette)).Tiles(32, 24)
)

func main() { app.Main(Cartridge{}) }

type Cartridge struct{}

func (Cartridge) Info() cartridge.Info { return cartridge.Info{Name: "starfall", Title: "Starfall"} }

func (Cartridge) Boot(bus cartridge.Bus) error {
	g, in := newGame(), input.New(bus)
	var rasters gfx.Rasters
	palette.Show(bus)

	bus.Handle(cartridge.VBL, func() {
		in.Update()
		g.steer(in.PlayerDown(input.StickLeft), in.PlayerDown(input.StickRight))
		draw(gfx.Screen(bus), g)
		rasters.Sky(0, 160, 0x002, 0x004, 0x214, 0x424, 0x634, 0x743, 0x762)
		rasters.Show(bus)
	})
	return nil
}

func draw(screen gfx.Bitmap, g *game) {
	screen.Clear(0)
	for _, layer := range scenery {
		screen.Draw(layer, 0, 0)
	}
	screen.Draw(sprites[g.frames/6%4], g.owl.X-16, g.owl.Y-12)
}
