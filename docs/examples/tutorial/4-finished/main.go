package main

import (
	"embed"
	"fmt"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/vconsole/app"
)

//go:embed *.png *.score
var files embed.FS

var (
	palette = gfx.Palette{0x013, 0x101, 0x777, 0x421, 0x632, 0x764, 0x740, 0x771, 0x224, 0x446, 0x667, 0x524, 0x313, 0x112, 0x745}
	scenery = gfx.Must(gfx.LoadSprite(files, "scenery.png", palette)).Tiles(320, 200)
	sprites = gfx.Must(gfx.LoadSprite(files, "sprites.png", palette)).Tiles(32, 24)
	font    = gfx.BoldFont().Shadowed(black)
	sounds  = gfx.Must(music.Load(files, "sounds.score"))
)

const black, yellow gfx.Ink = 1, 7

func main() { app.Main(Cartridge{}) }

type Cartridge struct{}

func (Cartridge) Info() cartridge.Info { return cartridge.Info{Name: "starfall", Title: "Starfall"} }

func (Cartridge) Boot(bus cartridge.Bus) error {
	palette.Show(bus)
	loop := scene.NewLoop(bus)
	loop.Speaker.Play(sounds.Tune("theme"))
	g := newGame(bus.Seed())
	cartridge.Offer(bus, "score", func() int { return g.score })
	loop.Scenes.Show(play{loop, g})
	bus.Handle(cartridge.VBL, loop.Frame)
	return nil
}

type play struct {
	*scene.Loop
	*game
}

func (p play) Update(in *input.Driver) {
	p.steer(in.PlayerDirection().X)
	event := p.dropStars()
	p.Speaker.PlayEffect(sounds.Effect(event))
}

func (p play) Draw(screen gfx.Bitmap) {
	screen.Clear(0)
	p.Rasters.Sky(0, 160, 0x002, 0x004, 0x214, 0x424, 0x634, 0x743, 0x762)
	for _, layer := range scenery {
		screen.Draw(layer, 0, 0)
	}
	screen.DrawCentred(sprites[p.frames/6%4], p.owl)
	for _, star := range p.stars {
		screen.DrawCentred(sprites[5+p.frames/8%2], star)
	}
	screen.Text(font, 6, 4, yellow, fmt.Sprintf("★ %d  BEST %d", p.score, p.best))
}
