package platformer

import (
	"embed"
	"image"
	"image/draw"
	"slices"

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
				{Keys: "{Return}", Does: "press it"},
			},
			StickControls: []cartridge.Control{{Keys: "↑ ↓", Does: "choose a game"}, {Keys: "← →", Does: "choose a button"}, {Keys: "{fire}", Does: "press it"}},
			Picture:       collage(c.shelf),
			Icon:          gfx.Must(gfx.LoadImage(labelFiles, "label/icon.png")),
		}
	}
	blurb, _ := load.Peek(c.start.fsys, c.start.folder)
	l := cartridge.Label{About: blurb.About.In(""), Picture: blurb.Thumbnail}
	l.Controls, l.StickControls = controlsOf(c.start.id)
	if l.Controls != nil {
		l.Icon = gfx.Must(gfx.LoadImage(labelFiles, "label/"+c.start.id+".png"))
	}
	return l
}

// controlsOf returns the gist of a built-in game's keys and stick, or nil for any other game.
func controlsOf(id string) (keys, stick []cartridge.Control) {
	list := func(pairs ...string) (controls []cartridge.Control) {
		for pair := range slices.Chunk(pairs, 2) {
			controls = append(controls, cartridge.Control{Keys: pair[0], Does: pair[1]})
		}
		return append(controls, cartridge.Control{Keys: "{Esc}", Does: "pause, save or leave"})
	}
	switch id {
	case "acorn-run":
		return list("← →", "run", "{Space}, ↑", "jump", "{X}", "throw"), list("← →", "run", "{fire}", "jump", "↓", "throw")
	case "ember-and-brook":
		return list("Arrows", "Ember, the fox", "{W} {A} {S} {D}", "Brook, the axolotl", "{R}", "start the level again"),
			list("← →", "run", "{fire}", "jump", "↑", "steer the other")
	case "flipside":
		return list("← →", "walk", "{Space}", "turn gravity over", "{M}", "map"), list("← →", "walk", "{fire}", "turn gravity over")
	case "skybound":
		return list("← →", "steer", "Click, ↑", "shoot", "Mouse", "drag the orange rafts"),
			list("← →", "steer", "{fire}", "shoot", "Point", "drag the orange rafts")
	}
	return nil, nil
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
