package tilemap

import (
	"errors"
	"image"
	"image/color"
	"image/png"

	"github.com/vconsole/vconsole/cartridge/art"
	"github.com/vconsole/vconsole/cartridge/tilemap/internal/tiled"
)

// A style is how a place in the map changes a tile's picture.
type style struct {
	flip     Flip
	size     image.Point // With 0, 0 it keeps its size.
	tint     color.NRGBA
	fade     uint8
	isObject bool
}

// quarterTurned returns the flips that turn a tile a further quarter, clockwise.
func (f Flip) quarterTurned() Flip {
	turned := f&FlipDiagonal ^ FlipDiagonal
	if f&FlipY == 0 {
		turned |= FlipX
	}
	if f&FlipX != 0 {
		turned |= FlipY
	}
	return turned
}

func tinted(c, tint color.NRGBA) color.NRGBA {
	return color.NRGBA{scale(c.R, tint.R), scale(c.G, tint.G), scale(c.B, tint.B), scale(c.A, tint.A)}
}

// picture loads the picture of a tile set, a tile or a layer. It returns nil if that has none.
func (r *reading) picture(n *tiled.Node) image.Image {
	if n.Attrs["image"] == "" {
		if n.Attrs["embedded"] != "" {
			r.fail(n, "the picture is inside the file; save it as a PNG, and choose that in Tiled")
		}
		return nil
	}
	name := r.pathOf(n, "image")
	if name == "" || r.pictures[name] != nil {
		return r.pictures[name]
	}
	file, err := art.LoadFrames(r.fsys, name)
	if _, notPNG := errors.AsType[png.FormatError](err); notPNG {
		r.fail(n, "%v; save the picture as a PNG", err)
	}
	if err != nil {
		r.failToOpen(n, "image", err)
		return nil
	}
	for range file.Frames {
		r.countPixels(n, file.Size)
	}
	r.pictures[name] = file.Frames[0].Image
	return r.pictures[name]
}

func (r *reading) countPixels(at *tiled.Node, size image.Point) {
	const spriteMargin = 32 // A sprite has this many more pixels in each row.
	r.pixelCount += (size.X + spriteMargin) * size.Y
	if max(size.X, size.Y) > maxTileSide {
		r.fail(at, "a tile is stretched to %dx%d pixels, and the most is %d each way; make its object smaller", size.X, size.Y, maxTileSide)
	} else if r.pixelCount > maxPixels {
		r.fail(at, "the map's pictures and tiles have more than %d pixels; use fewer or smaller ones", maxPixels)
	}
}

// cut makes a tile from a part of the picture that a node names.
func (r *reading) cut(from *tiled.Node, picture image.Image, part image.Rectangle, s style) *Tile {
	turnedSize := part.Size()
	if s.flip&FlipDiagonal != 0 {
		turnedSize = image.Pt(part.Dy(), part.Dx())
	}
	size := s.size
	if size == (image.Point{}) {
		size = turnedSize
	}
	r.countPixels(from, size)
	key, keyed := r.colour(from, "transparentcolor"), from.Attrs["transparentcolor"] != ""
	t := &Tile{Flip: s.flip, fade: s.fade}
	if r.err != nil {
		return t
	}
	t.picture = image.NewNRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			turned := image.Pt((2*x+1)*turnedSize.X/(2*size.X), (2*y+1)*turnedSize.Y/(2*size.Y))
			p := part.Min.Add(s.flip.undo(turned, turnedSize))
			c := color.NRGBAModel.Convert(picture.At(p.X, p.Y)).(color.NRGBA)
			if c.A > 0 && !(keyed && c == key) {
				t.picture.SetNRGBA(x, y, tinted(c, s.tint))
			}
		}
	}
	return t
}

// undo returns where a pixel of a turned tile of some size was before.
func (f Flip) undo(p, size image.Point) image.Point {
	if f&FlipX != 0 {
		p.X = size.X - 1 - p.X
	}
	if f&FlipY != 0 {
		p.Y = size.Y - 1 - p.Y
	}
	if f&FlipDiagonal != 0 {
		p.X, p.Y = p.Y, p.X
	}
	return p
}
