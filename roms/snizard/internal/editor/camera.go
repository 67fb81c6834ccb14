package editor

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
)

// A camera says which part of the level the map shows: some of it at the size of play,
// or its whole height shrunk. The shrunk view of a long level scrolls in step with the close one.
type camera struct {
	tiles    image.Point // The level has so many.
	corner   image.Point // In the close view, this pixel of the level is at the map's top left.
	whole    bool
	overview look.Overview
}

// readableTile is the size below which a level is never shrunk for its width alone.
const readableTile = 8

func newCamera(l *level.Level) camera {
	area := mapArea
	area.Max.X = max(area.Max.X, area.Min.X+l.Width*min(readableTile, area.Dy()/l.Height))
	return camera{tiles: l.Bounds().Size(), overview: look.NewOverview(l, area)}
}

// slack returns how many pixels the close view and the shrunk one can scroll sideways.
func (c *camera) slack() (near, shrunk int) {
	return max(c.tiles.X*engine.TilePixels-mapArea.Dx(), 1), max(c.overview.Box.Dx()-mapArea.Dx(), 0)
}

// pan moves whichever view is showing by so many pixels of the screen.
func (c *camera) pan(by image.Point) {
	if near, shrunk := c.slack(); c.whole && shrunk > 0 {
		by = image.Pt(by.X*near/shrunk, 0)
	}
	c.scroll(by)
}

func (c *camera) tileSize() int {
	if c.whole {
		return c.overview.TileSize
	}
	return engine.TilePixels
}

// sheet returns where the level lies on the screen, with the parts that are out of view.
func (c *camera) sheet() image.Rectangle {
	if c.whole {
		near, shrunk := c.slack()
		return c.overview.Box.Sub(image.Pt(c.corner.X*shrunk/near, 0))
	}
	return image.Rectangle{Max: c.tiles.Mul(engine.TilePixels)}.Add(mapArea.Min.Sub(c.corner))
}

// project returns where on the screen a pixel of the level lies.
func (c *camera) project(pixel image.Point) image.Point {
	return c.sheet().Min.Add(pixel.Mul(c.tileSize()).Div(engine.TilePixels))
}

// cover returns the screen's pixels for some tiles.
func (c *camera) cover(tiles image.Rectangle) image.Rectangle {
	return image.Rectangle{tiles.Min.Mul(c.tileSize()), tiles.Max.Mul(c.tileSize())}.Add(c.sheet().Min)
}

// tileAt returns the tile that a pixel of the screen shows.
func (c *camera) tileAt(pixel image.Point) (tile image.Point, onMap bool) {
	return pixel.Sub(c.sheet().Min).Div(c.tileSize()), pixel.In(c.sheet().Intersect(mapArea))
}

// scroll moves the close view, as far as the level goes.
func (c *camera) scroll(by image.Point) {
	last, to := c.tiles.Mul(engine.TilePixels).Sub(mapArea.Size()), c.corner.Add(by)
	c.corner = image.Pt(fixed.Clamp(to.X, 0, max(last.X, 0)), fixed.Clamp(to.Y, 0, max(last.Y, 0)))
}

// centre puts a tile in the middle of the close view.
func (c *camera) centre(tile image.Point) {
	c.scroll(middleOf(tile).Sub(mapArea.Size().Div(2)).Sub(c.corner))
}

// reveal scrolls just far enough to show a tile with some room around it.
func (c *camera) reveal(tile image.Point) {
	margin := image.Pt(4, 2).Mul(engine.TilePixels)
	at := middleOf(tile).Sub(c.corner)
	room := mapArea.Size().Sub(margin)
	c.scroll(at.Sub(image.Pt(fixed.Clamp(at.X, margin.X, room.X), fixed.Clamp(at.Y, margin.Y, room.Y))))
}

func oneTile(p image.Point) image.Rectangle { return gfx.Box(p.X, p.Y, 1, 1) }

// middleOf returns the pixel of the level in the middle of a tile.
func middleOf(tile image.Point) image.Point {
	return tile.Mul(engine.TilePixels).Add(image.Pt(engine.TilePixels/2, engine.TilePixels/2))
}
