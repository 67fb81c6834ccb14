package snizard

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/stage"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// An overview is a whole level, shrunk to fit an area.
type overview struct {
	box     image.Rectangle // on the screen
	tile    int             // a tile's side there
	full    gfx.Bitmap      // the level at its own size
	picture *gfx.Sprite
}

func newOverview(l *level.Level, area image.Rectangle) overview {
	tile := min(area.Dx()/l.Width, area.Dy()/l.Height)
	size := image.Pt(l.Width, l.Height).Mul(tile)
	corner := area.Min.Add(area.Size().Sub(size).Div(2))
	return overview{
		box: image.Rectangle{corner, corner.Add(size)}, tile: tile,
		full: gfx.NewBitmap(l.Width*engine.TilePixels, l.Height*engine.TilePixels, 4),
	}
}

// paint shrinks what the stage draws, so a new object needs no small picture of its own.
func (o *overview) paint(w *engine.World) {
	whole := stage.Stage{Screen: o.full}
	whole.DrawWindow(w, o.full.Bounds(), image.Point{})
	o.picture = gfx.NewSprite(o.box.Dx(), o.box.Dy(), func(x, y int) (gfx.Ink, bool) {
		ink := commonestInk(o.full, image.Rect(o.toLevel(x), o.toLevel(y), o.toLevel(x+1), o.toLevel(y+1)))
		return ink, ink != inkSky
	})
}

func (o *overview) toLevel(pixels int) int { return pixels * engine.TilePixels / o.tile }

// commonestInk counts the sky and outlines for less, or small things would vanish or
// turn black.
func commonestInk(b gfx.Bitmap, area image.Rectangle) (best gfx.Ink) {
	var votes [16]int
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			ink := b.At(x, y)
			if votes[ink]++; ink != inkSky && ink != inkDark {
				votes[ink] += 2
			}
			if votes[ink] > votes[best] {
				best = ink
			}
		}
	}
	return best
}

func (o *overview) tileAt(pixel image.Point) (tile image.Point, onMap bool) {
	return pixel.Sub(o.box.Min).Div(o.tile), pixel.In(o.box)
}

// cover returns the pixels of some tiles.
func (o *overview) cover(tiles image.Rectangle) image.Rectangle {
	return image.Rectangle{tiles.Min.Mul(o.tile), tiles.Max.Mul(o.tile)}.Add(o.box.Min)
}

func (o *overview) draw(screen gfx.Bitmap) {
	if o.picture != nil {
		screen.Draw(o.picture, o.box.Min.X, o.box.Min.Y)
	}
}

// A thumbnail is a menu's picture of whichever level it was last asked to draw.
type thumbnail struct {
	area  image.Rectangle
	level *level.Level
	overview
}

func (t *thumbnail) draw(screen gfx.Bitmap, l *level.Level) {
	if l != t.level {
		t.level, t.overview = l, newOverview(l, t.area)
		if run, err := rules.New(rules.Setup{Level: l, Character: level.ShadowSnake, Rank: 1}); err == nil {
			t.paint(run.World())
		}
	}
	screen.Fill(t.area, inkNavy)
	screen.Fill(t.box, inkBlue)
	t.overview.draw(screen)
}
