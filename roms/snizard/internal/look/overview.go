package look

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/stage"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// An Overview is a whole level, shrunk to fit an area.
type Overview struct {
	Box      image.Rectangle // This is where it lies on the screen.
	TileSize int
	fullSize gfx.Bitmap
	picture  *gfx.Sprite
}

// NewOverview returns one in the middle of an area. It is blank until it is painted.
func NewOverview(l *level.Level, area image.Rectangle) Overview {
	tile := max(min(area.Dx()/l.Width, area.Dy()/l.Height), 1)
	size := image.Pt(l.Width, l.Height).Mul(tile)
	corner := area.Min.Add(area.Size().Sub(size).Div(2))
	return Overview{
		Box: image.Rectangle{corner, corner.Add(size)}, TileSize: tile,
		fullSize: gfx.NewBitmap(l.Width*engine.TilePixels, l.Height*engine.TilePixels, 4),
	}
}

// Paint shrinks what the stage draws, so a new object needs no small picture of its own.
func (o *Overview) Paint(w *engine.World) {
	whole := stage.Stage{Screen: o.fullSize}
	whole.DrawWindow(w, o.fullSize.Bounds(), image.Point{})
	o.picture = gfx.NewSprite(o.Box.Dx(), o.Box.Dy(), func(x, y int) (gfx.Ink, bool) {
		ink := commonestInk(o.fullSize, image.Rect(o.toLevel(x), o.toLevel(y), o.toLevel(x+1), o.toLevel(y+1)))
		return ink, ink != Sky
	})
}

func (o *Overview) toLevel(pixels int) int { return pixels * engine.TilePixels / o.TileSize }

// commonestInk counts the sky and outlines for less, or small things would vanish or
// turn black.
func commonestInk(b gfx.Bitmap, area image.Rectangle) (best gfx.Ink) {
	var votes [16]int
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			ink := b.At(x, y)
			votes[ink]++
			if ink != Sky && ink != Dark {
				votes[ink] += 2
			}
			if votes[ink] > votes[best] {
				best = ink
			}
		}
	}
	return best
}

// Draw draws the level as it was last painted, without its sky.
func (o *Overview) Draw(screen gfx.Bitmap) {
	if o.picture != nil {
		screen.Draw(o.picture, o.Box.Min.X, o.Box.Min.Y)
	}
}

// CornerAround places a window on a level, with a pixel as near its middle as can be.
func CornerAround(pixel, window image.Point, l *level.Level) image.Point {
	corner, last := pixel.Sub(window.Div(2)), l.Bounds().Max.Mul(engine.TilePixels).Sub(window)
	return image.Pt(max(0, min(corner.X, last.X)), max(0, min(corner.Y, last.Y)))
}
