package scenery

import (
	"image"
	"sync"
	"sync/atomic"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// A ground's sheet is an island of 6 by 6 tiles, whose middle is a pattern that repeats.
// Beside it stand a column of inner corners and finds, and a column of tufts.
const (
	tile         = engine.TilePixels
	patternTiles = 4
	farEdge      = patternTiles + 1
	findsColumn  = farEdge + 1
	tuftsColumn  = farEdge + 2
)

// patternInk marks where the pattern shows through an edge or a find.
const patternInk gfx.Ink = 0

// sheetPalette has the colours of a ground's sheet. Magenta is the patternInk.
var sheetPalette = gfx.Palette{
	0x707, 0x001, 0x777, 0x334, 0x556, 0x310, 0x531, 0x764,
	0x131, 0x252, 0x572, 0x126, 0x367, 0x712, 0x750, 0x526,
}

// A shape has a bit for each neighbour that a tile joins, and one that says it holds a find.
type shape uint16

// The bits go row by row through the 3 by 3 tiles. The tile's own place is the find's.
const (
	holdsFind shape = 1 << 4
	buried          = 1<<9 - 1 - holdsFind
)

func neighbour(dx, dy int) shape { return 1 << (3*(dy+1) + dx + 1) }

// A ground cuts its tiles from a sheet as they are first needed. All consoles share it.
type ground struct {
	sheet *gfx.Sprite
	tufts []*gfx.Sprite
	tiles [1 << 9][patternTiles][patternTiles]atomic.Pointer[gfx.Sprite]
}

func lazyGround(file string) func() *ground {
	return sync.OnceValue(func() *ground {
		sheet := gfx.Must(gfx.LoadSprite(files, file, sheetPalette))
		return &ground{sheet: sheet, tufts: sheet.Cut(gfx.Box(tuftsColumn*tile, tile, tile, patternTiles*tile)).Tiles(tile, tile)}
	})
}

var runeStones = lazyGround("art/runes.png")

func (g *ground) tile(s shape, cell engine.Vec) *gfx.Sprite {
	phase := image.Pt(cell[engine.X]%patternTiles, cell[engine.Y]%patternTiles)
	slot := &g.tiles[s][phase.Y][phase.X]
	if slot.Load() == nil {
		slot.Store(g.cut(s, phase))
	}
	return slot.Load()
}

// cut takes each quarter of a tile from its own part of the sheet, so one island serves every shape.
func (g *ground) cut(s shape, phase image.Point) *gfx.Sprite {
	pattern := phase.Add(image.Pt(1, 1))
	return gfx.NewSprite(tile, tile, func(x, y int) (gfx.Ink, bool) {
		right, lower := 2*x/tile, 2*y/tile
		dx, dy := 2*right-1, 2*lower-1
		from := pattern
		if s&neighbour(dx, 0) == 0 {
			from.X = right * farEdge
		}
		if s&neighbour(0, dy) == 0 {
			from.Y = lower * farEdge
		}
		switch {
		case s&holdsFind != 0:
			from = image.Pt(findsColumn, 1+(phase.X+phase.Y)%patternTiles)
		case from == pattern && s&neighbour(dx, dy) == 0:
			from = image.Pt(findsColumn, 0)
		}
		ink, opaque := g.sheet.At(from.X*tile+x, from.Y*tile+y)
		if opaque && ink == patternInk {
			return g.sheet.At(pattern.X*tile+x, pattern.Y*tile+y)
		}
		return ink, opaque
	})
}
