// Package gfx draws into the ST's interleaved bitplanes: shapes, sprites, tiles and
// text, with art taken from picture files or from rows of characters.
//
// Start with [Screen], which returns the [Bitmap] that is on show, and [Palette.Show].
// [LoadSprite] reads a PNG, [BoldFont] is ready for text, and [Rasters] shades a sky.
//
// [Sprite.Touches] finds hits, [Palette.Faded] makes fades, and a [Shake] jolts the screen.
//
// Drawing takes no emulated time, so a VBL handler can redraw the whole visible
// screen with no tearing and no second buffer. Everything is clipped, and nothing
// that draws allocates. An ink is a colour's index in the palette; on the mono
// screen, with the default palette, 0 is white and 1 is black.
package gfx

import (
	"encoding/binary"
	"fmt"
	"image"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/internal/video"
)

// An Ink is an index in the palette.
type Ink uint8

// A Bitmap is memory laid out as the shifter reads it: each 16 pixels are one
// word of every plane. Copies of a Bitmap share their pixels.
type Bitmap struct {
	pix    []byte
	size   image.Point
	planes int
	stride int
	clip   image.Rectangle
}

// Screen returns the bitmap that the shifter is now set to show. Call it again
// after changing the resolution or the base.
func Screen(bus cartridge.Bus) Bitmap {
	mode := video.Read(bus)
	base := int(bus.Read8(cartridge.VideoBaseHigh))<<16 | int(bus.Read8(cartridge.VideoBaseMid))<<8
	return BitmapIn(bus.RAM()[base:], mode.Size.X, mode.Size.Y, mode.Planes)
}

// NewBitmap returns a bitmap off the screen. Its width is a multiple of 16, and it
// has 1, 2 or 4 planes.
func NewBitmap(width, height, planes int) Bitmap {
	return BitmapIn(make([]byte, width/8*planes*height), width, height, planes)
}

// BitmapIn is like NewBitmap, but uses the start of memory, such as a part of RAM.
func BitmapIn(memory []byte, width, height, planes int) Bitmap {
	if width%16 != 0 || planes != 1 && planes != 2 && planes != 4 {
		panic(fmt.Sprintf("gfx: a bitmap cannot be %d wide with %d planes", width, planes))
	}
	stride := width / 8 * planes
	return Bitmap{memory[:stride*height], image.Pt(width, height), planes, stride, image.Rect(0, 0, width, height)}
}

// Bounds returns the part of the bitmap that drawing can reach.
func (b Bitmap) Bounds() image.Rectangle { return b.clip }

// Clip returns the same bitmap, with drawing confined to r.
func (b Bitmap) Clip(r image.Rectangle) Bitmap {
	b.clip = b.clip.Intersect(r)
	return b
}

// A group is 16 pixels of four planes, with plane 0 in its top word.
type group uint64

// everyPlane repeats a word in all four planes.
func everyPlane(word uint16) group { return group(word) * 0x0001_0001_0001_0001 }

// solid returns 16 pixels of one ink.
func solid(ink Ink) group {
	i := group(ink)
	return (i&1<<48 | i&2<<31 | i&4<<14 | i&8>>3) * 0xFFFF
}

// inkAt returns the ink of pixel 0 to 15.
func (g group) inkAt(x int) Ink {
	g >>= 15 - x
	return Ink(g>>48&1 | g>>31&2 | g>>14&4 | g<<3&8)
}

// columnMask returns the pixels of a column of groups that lie within r.
func columnMask(column int, r image.Rectangle) group {
	from, to := max(r.Min.X-16*column, 0), min(r.Max.X-16*column, 16)
	return everyPlane(0xFFFF >> from &^ (0xFFFF >> to))
}

func (b *Bitmap) offset(column, y int) int { return y*b.stride + column*2*b.planes }

// merge clears some bits of a group, then flips some.
func (b *Bitmap) merge(offset int, clear, flip group) {
	be := binary.BigEndian
	switch b.planes {
	case 4:
		p := b.pix[offset : offset+8]
		be.PutUint64(p, be.Uint64(p)&^uint64(clear)^uint64(flip))
	case 2:
		p := b.pix[offset : offset+4]
		be.PutUint32(p, be.Uint32(p)&^uint32(clear>>32)^uint32(flip>>32))
	default:
		p := b.pix[offset : offset+2]
		be.PutUint16(p, be.Uint16(p)&^uint16(clear>>48)^uint16(flip>>48))
	}
}

// At returns the ink of a pixel, or 0 outside the bitmap.
func (b Bitmap) At(x, y int) Ink {
	if !image.Pt(x, y).In(image.Rectangle{Max: b.size}) {
		return 0
	}
	return b.groupAt(x/16, y).inkAt(x % 16)
}

// groupAt returns 0 for a column that is outside the bitmap.
func (b *Bitmap) groupAt(column, y int) group {
	var words [8]byte
	if column >= 0 && 16*column < b.size.X {
		copy(words[:2*b.planes], b.pix[b.offset(column, y):])
	}
	return group(binary.BigEndian.Uint64(words[:]))
}

// Set colours one pixel.
func (b Bitmap) Set(x, y int, ink Ink) {
	if image.Pt(x, y).In(b.clip) {
		mask := everyPlane(0x8000 >> (x % 16))
		b.merge(b.offset(x/16, y), mask, solid(ink)&mask)
	}
}

// Paste copies the whole of src, which has the same width and planes, with its top
// at row y. It is the fastest way to draw, and is clipped above and below only.
func (b Bitmap) Paste(src Bitmap, y int) {
	if src.size.X != b.size.X || src.planes != b.planes {
		panic("gfx: Paste needs bitmaps of the same width and planes")
	}
	if top, bottom := max(y, b.clip.Min.Y), min(y+src.size.Y, b.clip.Max.Y); top < bottom {
		copy(b.pix[top*b.stride:bottom*b.stride], src.pix[(top-y)*b.stride:])
	}
}
