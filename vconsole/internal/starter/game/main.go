// An owl flies through the dusk, catching stars and keeping out of storms.
package main

import (
	"embed"
	"fmt"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/cartridge/scene"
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
	return cartridge.Label{About: "Catch the stars.", Controls: []cartridge.Control{{Keys: "Space", Does: "flap"}}}
}

// Boot runs once, at power-on. The VBL handler then runs 50 times a second.
func (Cartridge) Boot(bus cartridge.Bus) error {
	p := &play{scene.NewLoop(bus), newGame(bus.Seed()), save.OpenScores(bus.Disk(), "scores.txt", 5)}
	p.Scenes.Show(p)
	p.Speaker.Play(sounds.Tune("theme"))
	palette.Show(bus)
	cartridge.Offer(bus, "score", func() int { return p.score }) // Tests and the inspector can see it.
	bus.Handle(cartridge.VBL, p.Frame)
	return nil
}

type play struct {
	*scene.Loop
	*game
	scores *save.Scores
}

func (p *play) Update(in *input.Driver) {
	effect := p.update(in.PlayerPressed(input.StickFire | input.StickUp))
	p.Speaker.PlayEffect(sounds.Effect(effect))
	if p.owl.middle.Y > 2*treetops { // It has tumbled far out of sight.
		p.scores.Add(uint32(p.score))
		p.game = newGame(p.dice.Uint64())
	}
}

func (p *play) Draw(screen gfx.Bitmap) {
	screen.Clear(sky)
	p.Rasters.Sky(0, 160, 0x002, 0x004, 0x214, 0x424, 0x634, 0x743, 0x762)
	for nearness, layer := range scenery {
		screen.DrawRepeated(layer, -p.distance*nearness*nearness/6, 0)
	}
	for _, t := range append(p.things, p.owl) {
		screen.DrawCentred(poses[t.kind][p.distance/12%len(poses[t.kind])], t.middle.Pixel())
	}
	screen.Text(font, 6, 4, yellow, fmt.Sprintf("★ %d  BEST %d", p.score, p.scores.At(1)))
	if !p.flying {
		screen.TextCentred(bigFont, gfx.Box(0, 52, 320, 32), yellow, title)
		screen.TextCentred(font, gfx.Box(0, 188, 320, 12), white, p.Input.Help("Press {Space} to flap", "Press {fire} to flap", ""))
	}
}
