// An owl flies through the dusk, catching stars and keeping out of storms.
package main

import (
	"embed"
	"fmt"
	"image"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/vconsole/app"
)

const name, title = "night-owl", "Night Owl"
const sky, black, white, yellow gfx.Ink = 0, 1, 2, 7

//go:embed *.png *.score
var files embed.FS

var (
	// Each ink's red, green and blue, from 0 to 7. The PNGs keep to these colours.
	palette = gfx.Palette{0x013, 0x101, 0x777, 0x421, 0x632, 0x764, 0x740, 0x771, 0x224, 0x446, 0x667, 0x524, 0x313, 0x112, 0x745}
	scenery = gfx.Must(gfx.LoadSprite(files, "scenery.png", palette)).Tiles(320, 200)
	sprites = gfx.Must(gfx.LoadSprite(files, "sprites.png", palette)).Tiles(32, 24)
	poses   = [][]*gfx.Sprite{owl: sprites[:4], hurtOwl: sprites[4:5], star: sprites[5:7], spark: sprites[7:9], storm: sprites[9:]}
	sounds  = gfx.Must(music.Load(files, "sounds.score"))
	font    = gfx.BoldFont().Shadowed(black)
	bigFont = font.Scaled(2, 3)
)

func main() { app.Main(Cartridge{}) }

// Cartridge holds no state: each Boot starts a game of its own.
type Cartridge struct{}

func (Cartridge) Info() cartridge.Info { return cartridge.Info{Name: name, Title: title} }

func (Cartridge) Label() cartridge.Label {
	controls := []cartridge.Control{{Keys: "Space", Does: "flap"}}
	return cartridge.Label{About: "Catch the stars, and keep out of the storms.", Controls: controls}
}

// Boot runs once, at power-on. The VBL handler then runs 50 times a second.
func (Cartridge) Boot(bus cartridge.Bus) error {
	g, in, speaker := newGame(bus.Seed()), input.New(bus), music.NewPlayer(bus)
	var rasters gfx.Rasters
	palette.Show(bus)
	speaker.Play(sounds.Tune("theme"))

	bus.Handle(cartridge.VBL, func() {
		in.Update()
		effect := g.update(in.PlayerPressed(input.StickFire | input.StickUp))
		speaker.PlayEffect(sounds.Effect(effect))
		speaker.Update()
		draw(gfx.Screen(bus), g)
		rasters.Sky(0, 160, 0x002, 0x004, 0x214, 0x424, 0x634, 0x743, 0x762)
		rasters.Show(bus)
	})
	return nil
}

func draw(screen gfx.Bitmap, g *game) {
	screen.Clear(sky)
	for nearness, layer := range scenery {
		x := -g.distance * nearness * nearness / 6 % 320
		screen.Draw(layer, x, 0)
		screen.Draw(layer, x+320, 0)
	}
	for _, t := range append(g.things, g.owl) {
		cycle := poses[t.kind]
		screen.Draw(cycle[g.distance/12%len(cycle)], t.at.X-16, t.at.Y-12)
	}
	screen.Text(font, 6, 4, yellow, fmt.Sprintf("★ %d  BEST %d", g.score, g.best))
	if !g.flying {
		screen.TextCentred(bigFont, image.Rect(0, 52, 320, 84), yellow, title)
		screen.TextCentred(font, image.Rect(0, 188, 320, 200), white, "Press Space to flap")
	}
}
