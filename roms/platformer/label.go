package platformer

import (
	"embed"
	"image"
	"image/draw"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine/load"
)

//go:embed label/*.png
var labelFiles embed.FS

// Label is what a menu shows of it, or of its one game.
func (c Cartridge) Label() cartridge.Label {
	if c.start == nil {
		return cartridge.Label{
			About: "Saved games, options and cheat codes. It also plays your own games, each a folder with a game.xml.",
			Controls: []cartridge.Control{
				{Keys: "↑ ↓", Does: "choose a game"},
				{Keys: "← →", Does: "choose a button"},
				{Keys: "Return", Does: "press it"},
			},
			Picture: collage(c.shelf),
			Icon:    gfx.Must(gfx.LoadImage(labelFiles, "label/icon.png")),
		}
	}
	blurb, _ := load.Peek(c.start.fsys, c.start.folder)
	l := cartridge.Label{About: blurb.About.In(""), Picture: blurb.Thumbnail}
	l.Controls = controlsOf(c.start.id)
	if l.Controls != nil {
		l.Icon = gfx.Must(gfx.LoadImage(labelFiles, "label/"+c.start.id+".png"))
	}
	return l
}

// controlsOf returns the gist of a built-in game's keys, or nil for any other game.
func controlsOf(id string) []cartridge.Control {
	pause := cartridge.Control{Keys: "Esc", Does: "pause, save or leave"}
	switch id {
	case "acorn-run":
		return []cartridge.Control{
			{Keys: "← →", Does: "run"},
			{Keys: "Space, ↑", Does: "jump"},
			{Keys: "X", Does: "throw"},
			pause,
		}
	case "ember-and-brook":
		return []cartridge.Control{
			{Keys: "Arrows", Does: "Ember, the fox"},
			{Keys: "W A S D", Does: "Brook, the axolotl"},
			{Keys: "R", Does: "start the level again"},
			pause,
		}
	case "flipside":
		return []cartridge.Control{
			{Keys: "← →", Does: "walk"},
			{Keys: "Space", Does: "turn gravity over"},
			pause,
		}
	case "skybound":
		return []cartridge.Control{
			{Keys: "← →", Does: "steer"},
			{Keys: "Click, ↑", Does: "shoot"},
			{Keys: "Mouse", Does: "drag the orange rafts"},
			pause,
		}
	}
	return nil
}

// collage sets the first four games' thumbnails two by two.
func collage(games []source) image.Image {
	all := image.NewRGBA(image.Rectangle{Max: thumbnailSize.Mul(2)})
	for i, s := range games[:min(len(games), 4)] {
		if blurb, _ := load.Peek(s.fsys, s.folder); blurb.Thumbnail != nil {
			corner := image.Pt(i%2*thumbnailSize.X, i/2*thumbnailSize.Y)
			draw.Draw(all, image.Rectangle{Max: thumbnailSize}.Add(corner), blurb.Thumbnail, image.Point{}, draw.Src)
		}
	}
	return all
}
