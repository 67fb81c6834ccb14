package snizard

import (
	"embed"
	"fmt"
	"image"
	"slices"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/music"
)

//go:embed art/*.png grounds/*.json snizard.score
var files embed.FS

var (
	score          = sync.OnceValue(func() *music.Score { return gfx.Must(music.Load(files, "snizard.score")) })
	menuBackground = sync.OnceValue(func() *gfx.Sprite { return gfx.Must(gfx.LoadSprite(files, "art/menu.png", palette)) })
	lawn           = sync.OnceValue(func() *gfx.Sprite { return gfx.Must(gfx.LoadSprite(files, "art/lawn.png", palette)) })
	titlePicture   = sync.OnceValue(func() gfx.Picture { return loadPicture("art/title.png") })
	storyPictures  = sync.OnceValue(func() (pictures [len(story)]gfx.Picture) {
		for i := range pictures {
			pictures[i] = loadPicture(fmt.Sprintf("art/story-%d.png", i+1))
		}
		return pictures
	})
)

// loadPicture makes inkDark the darkest colour and inkLight the lightest, so that the
// pointer and the dissolve look as they do elsewhere.
func loadPicture(name string) gfx.Picture {
	img := gfx.Must(gfx.LoadImage(files, name))
	colours := gfx.Must(gfx.PaletteOf(img))
	colours = append(colours, make(gfx.Palette, len(palette)-len(colours))...)
	slices.SortStableFunc(colours, func(a, b gfx.Colour) int { return a.Brightness() - b.Brightness() })
	border := colours[1] // the darkest that can be spared
	colours = slices.Delete(colours, 1, 2).Arranged(border)
	return gfx.Picture{Sprite: gfx.Must(gfx.SpriteOf(img, colours)), Palette: colours}
}

// panelTop is where a picture gives way to the panel under it.
const panelTop = 150

// drawPicture draws a whole screen: a picture, and an empty panel.
func (s *snizard) drawPicture(p gfx.Picture) {
	s.screen.Draw(p.Sprite, 0, 0)
	s.drawPanel()
	s.rasters.Palette(0, p.Palette)
	s.rasters.Palette(panelTop, palette)
}

func (s *snizard) drawPanel() {
	// The palette may change in the panel's first row, which is dark in both.
	s.screen.Fill(image.Rect(0, panelTop-1, 320, 200), inkDark)
	s.screen.Fill(image.Rect(0, panelTop+1, 320, panelTop+2), inkBrown)
}

// glints are the places on the title's logo that catch the light, one after another.
var glints = [...]image.Point{{34, 9}, {217, 52}, {168, 6}, {152, 44}, {94, 19}, {289, 42}}

// drawTitle draws the title's picture, an empty panel and a line of help.
func (s *snizard) drawTitle(help string) {
	const period, longest = 40, 5
	s.drawPicture(titlePicture())
	at, age := glints[s.ticks/period%len(glints)], s.ticks%period/2
	if ray := min(age, 2*longest-age); ray > 0 {
		s.screen.Fill(gfx.Box(at.X-ray, at.Y, 2*ray+1, 1), inkLight)
		s.screen.Fill(gfx.Box(at.X, at.Y-ray, 1, 2*ray+1), inkLight)
	}
	s.drawHelp(help)
}
