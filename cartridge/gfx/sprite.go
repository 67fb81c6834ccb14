package gfx

import (
	"encoding/binary"
	"image"
	"math/bits"
)

// A Sprite is a picture with transparent parts, ready to be drawn at any pixel of
// a bitmap. It never changes, so any number of consoles can share one.
type Sprite struct {
	size   image.Point
	opaque image.Rectangle // No opaque pixel lies outside this.
	// cells holds columns 16 pixels wide, one after another, with an empty one at
	// each end so that shifting needs no special case.
	cells []cell
}

type cell struct{ bits, mask group }

// NewSprite makes a sprite from a function that gives each pixel's ink, and whether
// the pixel is there at all.
func NewSprite(width, height int, pixel func(x, y int) (ink Ink, opaque bool)) *Sprite {
	s := &Sprite{size: image.Pt(width, height), cells: make([]cell, ((width+15)/16+2)*height)}
	for y := range height {
		first, end := width, 0
		for x := range width {
			if ink, opaque := pixel(x, y); opaque {
				first, end = min(first, x), x+1
				c, mask := &s.column(x / 16)[y], everyPlane(0x8000>>(x%16))
				c.bits |= solid(ink) & mask
				c.mask |= mask
			}
		}
		if first < end {
			s.opaque = s.opaque.Union(image.Rect(first, y, end, y+1))
		}
	}
	return s
}

func (s *Sprite) column(i int) []cell { return s.cells[(i+1)*s.size.Y:][:s.size.Y] }

// Size returns the sprite's width and height.
func (s *Sprite) Size() image.Point { return s.size }

// At returns a pixel's ink, and whether it is opaque.
func (s *Sprite) At(x, y int) (ink Ink, opaque bool) {
	if !image.Pt(x, y).In(image.Rectangle{Max: s.size}) {
		return 0, false
	}
	c := s.column(x / 16)[y]
	return c.bits.inkAt(x % 16), c.mask.inkAt(x%16) != 0
}

// Cut returns a part of the sprite.
func (s *Sprite) Cut(r image.Rectangle) *Sprite {
	return NewSprite(r.Dx(), r.Dy(), func(x, y int) (Ink, bool) { return s.At(r.Min.X+x, r.Min.Y+y) })
}

// Tiles cuts a sheet into sprites of one size, row by row.
func (s *Sprite) Tiles(width, height int) []*Sprite {
	var tiles []*Sprite
	for y := 0; y+height <= s.size.Y; y += height {
		for x := 0; x+width <= s.size.X; x += width {
			tiles = append(tiles, s.Cut(image.Rect(x, y, x+width, y+height)))
		}
	}
	return tiles
}

// Mirrored returns the sprite with left and right swapped.
func (s *Sprite) Mirrored() *Sprite {
	return NewSprite(s.size.X, s.size.Y, func(x, y int) (Ink, bool) { return s.At(s.size.X-1-x, y) })
}

// Flipped returns the sprite upside down.
func (s *Sprite) Flipped() *Sprite {
	return NewSprite(s.size.X, s.size.Y, func(x, y int) (Ink, bool) { return s.At(x, s.size.Y-1-y) })
}

// Scaled returns the sprite at another size, by repeating or dropping pixels.
func (s *Sprite) Scaled(width, height int) *Sprite {
	return NewSprite(width, height, func(x, y int) (Ink, bool) { return s.At(x*s.size.X/width, y*s.size.Y/height) })
}

// A Picture is a sprite that has a palette of its own.
type Picture struct {
	Sprite  *Sprite
	Palette Palette
}

// A brush says what a sprite's opaque pixels do to those beneath them.
type brush struct {
	clear group // These bits are cleared first.
	own   group // Then these bits of the sprite's own inks are flipped in.
	ink   group // These are flipped too.
}

var ownInks = brush{clear: ^group(0), own: ^group(0)}

// Draw draws a sprite with its top left corner at x, y.
func (b Bitmap) Draw(s *Sprite, x, y int) { b.blit(s, x, y, ownInks) }

// DrawCentred draws a sprite with its middle at a point.
func (b Bitmap) DrawCentred(s *Sprite, middle image.Point) {
	b.Draw(s, middle.X-s.size.X/2, middle.Y-s.size.Y/2)
}

// DrawRepeated is like Draw, and repeats the sprite to the left and right. To scroll scenery
// without end, change x.
func (b Bitmap) DrawRepeated(s *Sprite, x, y int) {
	row := image.Rect(b.clip.Min.X, y, b.clip.Max.X, y+s.size.Y)
	b.Clip(row).DrawTiles(image.Pt(x, y), s.size, func(int, int) *Sprite { return s })
}

// Stamp draws a sprite's silhouette in one ink.
func (b Bitmap) Stamp(s *Sprite, x, y int, ink Ink) {
	b.blit(s, x, y, brush{clear: ^group(0), ink: solid(ink)})
}

// Invert flips every bit under a sprite's silhouette, so that it shows on any ground.
func (b Bitmap) Invert(s *Sprite, x, y int) { b.blit(s, x, y, brush{ink: ^group(0)}) }

func (b *Bitmap) blit(s *Sprite, x, y int, br brush) {
	r := s.opaque.Add(image.Pt(x, y)).Intersect(b.clip)
	if r.Empty() {
		return
	}
	// All four planes shift at once; kept marks the bits that stay in their word.
	shift := uint(x & 15)
	kept := everyPlane(0xFFFF >> shift)
	for column := r.Min.X / 16; 16*column < r.Max.X; column++ {
		within, offset := columnMask(column, r), b.offset(column, r.Min.Y)
		here := s.column(column - x>>4)[r.Min.Y-y : r.Max.Y-y]
		left := s.column(column - x>>4 - 1)[r.Min.Y-y:][:len(here)]
		if b.planes == 4 && br == ownInks {
			drawColumn(b.pix[offset:], b.stride, here, left, shift, within)
			continue
		}
		for i, c := range here {
			if mask := (c.mask>>shift&kept | left[i].mask<<(16-shift)&^kept) & within; mask != 0 {
				bits := c.bits>>shift&kept | left[i].bits<<(16-shift)&^kept
				b.merge(offset, mask&br.clear, (bits&br.own|br.ink)&mask)
			}
			offset += b.stride
		}
	}
}

// drawColumn is blit's inner loop for the commonest case, which is Draw on four planes.
func drawColumn(pix []byte, stride int, here, left []cell, shift uint, within group) {
	kept := everyPlane(0xFFFF >> shift)
	fromHere, fromLeft := within&kept, within&^kept
	left = left[:len(here)]
	for i, c := range here {
		// The bits that a rotation brings round are masked off, and it costs less than a shift.
		mask := c.mask.turned(shift)&fromHere | left[i].mask.turned(shift-16)&fromLeft
		if mask != 0 {
			inks := c.bits.turned(shift)&fromHere | left[i].bits.turned(shift-16)&fromLeft
			p := pix[i*stride:][:8]
			binary.BigEndian.PutUint64(p, binary.BigEndian.Uint64(p)&^uint64(mask)|uint64(inks))
		}
	}
}

// turned rotates a group to the right.
func (g group) turned(by uint) group { return group(bits.RotateLeft64(uint64(g), -int(by))) }

// DrawTiles covers the bitmap with a grid of tiles of one size, whose cell 0, 0 has
// its corner at origin. To scroll, move the origin. tile is asked only about cells
// that show, and may return nil.
func (b Bitmap) DrawTiles(origin, size image.Point, tile func(column, row int) *Sprite) {
	r := b.clip.Sub(origin)
	for row := floorDiv(r.Min.Y, size.Y); row*size.Y < r.Max.Y; row++ {
		for column := floorDiv(r.Min.X, size.X); column*size.X < r.Max.X; column++ {
			if s := tile(column, row); s != nil {
				b.Draw(s, origin.X+column*size.X, origin.Y+row*size.Y)
			}
		}
	}
}
