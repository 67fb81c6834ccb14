package demo

import (
	"embed"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/music"
)

//go:embed art/*.png demo.score
var files embed.FS

// The first rasterInks inks take their colours from the rasters, row by row.
const (
	inkBack gfx.Ink = iota // also the border
	inkText
	inkA // A and B are each part's own
	inkB
	inkLogo
	inkScroller

	inkOutline
	inkScrollerLight
	inkScrollerShade
	inkLogoLight
	inkLogoShade
	inkLogoSide // and the last four are the balls' ramp
)

const (
	black gfx.Colour = 0x000
	white gfx.Colour = 0x777
)

const (
	ballSize   = 24
	letterSize = 32
	alphabet   = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,!?-':*" // in the order of font.png
)

type assets struct {
	palette               gfx.Palette
	logo, mountains, tile *gfx.Sprite
	balls                 []*gfx.Sprite // They go from small to large.
	scrollerLetters       [256]*gfx.Sprite
	heading, bold, slim   *gfx.Font
	score                 *music.Score
}

var sharedScore = sync.OnceValue(func() *music.Score { return gfx.Must(music.Load(files, "demo.score")) })

var sharedAssets = sync.OnceValue(func() *assets {
	// The pictures are painted in these colours. The first six only stand for their inks.
	palette := gfx.Palette{
		0x001, 0x776, 0x214, 0x426, 0x367, 0x740, 0x000, 0x775,
		0x410, 0x777, 0x125, 0x203, 0x301, 0x612, 0x743, 0x765,
	}
	load := func(name string) *gfx.Sprite { return gfx.Must(gfx.LoadSprite(files, "art/"+name+".png", palette)) }
	a := &assets{
		palette: palette,
		logo:    load("logo"), mountains: load("mountains"), tile: load("tile"),
		balls:   load("balls").Tiles(ballSize, ballSize),
		heading: gfx.BoldFont().Scaled(2, 2), bold: gfx.BoldFont(), slim: gfx.SlimFont(),
		score: sharedScore(),
	}
	for i, letter := range load("font").Tiles(letterSize, letterSize) {
		a.scrollerLetters[alphabet[i]] = letter
	}
	return a
})
