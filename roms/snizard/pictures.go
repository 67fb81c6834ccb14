package snizard

import (
	"cmp"
	"embed"
	"fmt"
	"image"
	"slices"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/music"
)

//go:embed art/*.png snizard.score
var files embed.FS

var (
	score          = sync.OnceValue(func() *music.Score { return gfx.Must(music.Load(files, "snizard.score")) })
	menuBackground = sync.OnceValue(func() *gfx.Sprite { return gfx.Must(gfx.LoadSprite(files, "art/menu.png", palette)) })
	titlePicture   = sync.OnceValue(func() picture { return loadPicture("art/title.png") })
	storyPictures  = sync.OnceValue(func() (pictures [len(story)]picture) {
		for i := range pictures {
			pictures[i] = loadPicture(fmt.Sprintf("art/story-%d.png", i+1))
		}
		return pictures
	})
)

// A picture has 16 colours of its own.
type picture struct {
	sprite  *gfx.Sprite
	palette gfx.Palette
}

// loadPicture makes inkDark the darkest colour and inkLight the lightest, so that the
// pointer and the dissolve look as they do elsewhere.
func loadPicture(name string) picture {
	img := gfx.Must(gfx.LoadImage(files, name))
	colours := gfx.Must(gfx.PaletteOf(img))
	colours = append(colours, make(gfx.Palette, len(palette)-len(colours))...)
	brightness := func(c gfx.Colour) gfx.Colour { return c>>8 + c>>4&7 + c&7 }
	slices.SortStableFunc(colours, func(a, b gfx.Colour) int { return cmp.Compare(brightness(a), brightness(b)) })
	last := len(colours) - 1
	colours[inkSky], colours[inkDark] = colours[inkDark], colours[inkSky]
	colours[inkLight], colours[last] = colours[last], colours[inkLight]
	return picture{gfx.Must(gfx.SpriteOf(img, colours)), colours}
}

// panelTop is where a picture gives way to the panel under it.
const panelTop = 150

// drawPicture draws a whole screen: a picture, an empty panel and a line of help.
func (s *snizard) drawPicture(p picture, help string) {
	s.screen.Draw(p.sprite, 0, 0)
	// The palette changes in the panel's first row, which is dark in both.
	s.screen.Fill(image.Rect(0, panelTop-1, 320, 200), inkDark)
	s.screen.Fill(image.Rect(0, panelTop+1, 320, panelTop+2), inkBrown)
	s.drawHelp(help)
	s.copper.Palette(0, p.palette)
	s.copper.Palette(panelTop, palette)
}
