package jukebox

import (
	"embed"
	"image"
	"strconv"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

//go:embed face.png browser.png
var artFiles embed.FS

// The art is the backdrops of the player and of the lists.
type art struct {
	palette      gfx.Palette
	player, list gfx.Bitmap
}

var sharedArt = sync.OnceValue(func() *art {
	palette := gfx.Must(gfx.PaletteOf(gfx.Must(gfx.LoadImage(artFiles, "face.png"))))
	backdrop := func(name string) gfx.Bitmap {
		b := gfx.NewBitmap(320, 200, 4)
		b.Draw(gfx.Must(gfx.LoadSprite(artFiles, name, palette)), 0, 0)
		return b
	}
	return &art{palette, backdrop("face.png"), backdrop("browser.png")}
})

// Inks of face.png. Each channel has a bright one, and a dark one after it.
const (
	glass gfx.Ink = iota
	white
	dim
	unlit
	channelA
	green  gfx.Ink = 6
	cyan   gfx.Ink = 8
	navy   gfx.Ink = 9
	gold   gfx.Ink = 10
	slate  gfx.Ink = 11
	violet gfx.Ink = 12
	red            = channelA
)

// windowBox is the part of the screen that a new scene dissolves into.
var windowBox = image.Rect(12, 41, 308, 172)

var (
	folderIcon = gfx.Must(gfx.ParseSprite(`
		ddd......
		daadddddd
		dddddddd5
		daaaaaaa5
		daaaaaaa5
		daaaaaad5
		555555555`))
	tuneIcon = gfx.Must(gfx.ParseSprite(`
		.....88..
		.....8f8.
		.....8..8
		.....8...
		...888...
		..8188...
		...ff....`))
	albumIcon = gfx.Must(gfx.ParseSprite(`
		..8888888
		..8fffff8
		..8.....8
		..8.....8
		888...888
		188...188
		ff....ff.`))
	playIcon = gfx.Must(gfx.ParseSprite(`
		..66.....
		..6166...
		..661666.
		..6666666
		..666677.
		..6677...
		..77.....`))
	allIcon = gfx.Must(gfx.ParseSprite(`
		a...22222
		aa.......
		aaa.22222
		aaaa.....
		aad.22222
		ad.......
		d...22222`))
	shuffleIcon = gfx.Must(gfx.ParseSprite(`
		........1..
		111...11111
		...1.1..1..
		....1......
		...1.1..1..
		111...11111
		........1..`))
	repeatIcon = gfx.Must(gfx.ParseSprite(`
		.......1...
		.111111111.
		1......1..1
		1.........1
		1..1......1
		.111111111.
		...1.......`))
)

// litIf returns the ink of a lamp.
func litIf(on bool) gfx.Ink {
	if on {
		return green
	}
	return violet
}

// drawTicker draws a line, which slides to and fro as it ages if it is too long for its box.
func drawTicker(b gfx.Bitmap, font *gfx.Font, box image.Rectangle, ink gfx.Ink, text string, age int) {
	const rest = 40 // It waits at each end for as long as it takes to slide so many pixels.
	shift := 0
	if over := font.Width(text) - box.Dx(); over > 0 {
		lap := over + 2*rest
		at := age / 2 % (2 * lap)
		shift = max(0, min(min(at, 2*lap-at)-rest, over))
	}
	b.Clip(box).Text(font, box.Min.X-shift, box.Min.Y, ink, text)
}

// drawRight draws text that ends at x, and returns where it starts.
func drawRight(b gfx.Bitmap, x, y int, ink gfx.Ink, text string) int {
	x -= gfx.SlimFont().Width(text)
	b.Text(gfx.SlimFont(), x, y, ink, text)
	return x
}

func appendClock(text []byte, seconds int64) []byte {
	return append(strconv.AppendInt(text, seconds/60, 10), ':', byte('0'+seconds%60/10), byte('0'+seconds%10))
}
