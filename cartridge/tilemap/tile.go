package tilemap

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

// A Tile is what a cell holds. Any number of cells can share one. Give it its sprite and its
// frames before it is put in a layer.
type Tile struct {
	Class      string
	Properties Properties

	Solid bool // It stops a body from every side. In Tiled, that is the property "solid".
	Ledge bool // It stops only a body that falls onto it. In Tiled, that is the property "ledge".

	Sprite *gfx.Sprite // It stands on the bottom left corner of its cell, and may be larger or nil.
	Offset image.Point // The sprite is drawn this many pixels from there.
	Frames []Frame     // If there are any, they show in turn in place of the sprite.
	Flip   Flip        // Tiled has turned it so. The sprite is turned already.

	picture *image.NRGBA // It is nil unless the tile came from Tiled.
	fade    uint8        // Its layer's opacity is 255 less this.
}

// A Frame is one step of a tile's animation.
type Frame struct {
	Tile         *Tile
	Milliseconds int
}

// Flip says how a tile is turned.
type Flip uint8

// The flips. FlipDiagonal swaps x with y, and comes before the others.
const (
	FlipDiagonal Flip = 1 << iota
	FlipY
	FlipX
)

const millisecondsPerFrame = 20

// SpriteAt returns what a tile looks like after so many frames, of which 50 make a second.
func (t *Tile) SpriteAt(frame int) *gfx.Sprite { return t.shown(frame).Sprite }

func (t *Tile) shown(frame int) *Tile {
	if len(t.Frames) == 0 {
		return t
	}
	length := 0
	for _, f := range t.Frames {
		length += f.Milliseconds
	}
	left := max(frame, 0) * millisecondsPerFrame % max(length, 1)
	for _, f := range t.Frames {
		if left < f.Milliseconds {
			return f.Tile
		}
		left -= f.Milliseconds
	}
	return t.Frames[0].Tile
}

func (t *Tile) size() image.Point {
	switch {
	case t.Sprite != nil:
		return t.Sprite.Size()
	case t.picture != nil:
		return t.picture.Rect.Size()
	}
	return image.Point{}
}

// box returns the pixels that the tile covers when it stands on a point.
func (t *Tile) box(foot image.Point) image.Rectangle {
	size := t.size()
	return image.Rectangle{Max: size}.Add(foot).Add(t.Offset).Sub(image.Pt(0, size.Y))
}

// reach returns what the tile and its frames cover when they stand on 0, 0.
func (t *Tile) reach() image.Rectangle {
	all := t.box(image.Point{})
	for _, f := range t.Frames {
		all = all.Union(f.Tile.box(image.Point{}))
	}
	return all
}
