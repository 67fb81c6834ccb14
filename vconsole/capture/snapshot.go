package capture

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
)

// Snapshot returns a copy of a picture that outlives the console's next Step, so
// many times as large. It is indexed unless it has more than 256 colours.
func Snapshot(picture *image.RGBA, scale int) image.Image {
	if indexed := index(picture); indexed != nil {
		indexed.Pix, indexed.Stride, indexed.Rect = enlarge(indexed.Pix, indexed.Rect, 1, scale)
		return indexed
	}
	var direct image.RGBA
	direct.Pix, direct.Stride, direct.Rect = enlarge(append([]byte(nil), picture.Pix...), picture.Rect, 4, scale)
	return &direct
}

// index returns the picture with a palette of its own colours, or nil if that
// takes more than 256.
func index(picture *image.RGBA) *image.Paletted {
	dst := image.NewPaletted(picture.Rect, nil)
	var colours colourTable
	// Flat areas and fill patterns repeat, and to copy a group of pixels costs less than to look it up.
	const group = 16
	for at := 0; at < len(dst.Pix); at += group {
		indices := dst.Pix[at:min(at+group, len(dst.Pix))]
		pixels := picture.Pix[4*at:][:4*len(indices)]
		if at > 0 && bytes.HasPrefix(picture.Pix[4*(at-group):], pixels) {
			copy(indices, dst.Pix[at-group:])
		} else if !colours.lookUp(indices, pixels) {
			return nil
		}
	}
	dst.Palette = colours.palette
	return dst
}

// A colourTable numbers colours as it meets them. A console's colours differ in the top four
// bits of some gun, so those make a perfect hash. Those of other pictures may collide.
type colourTable struct {
	palette color.Palette
	slots   [4096]struct {
		pixel uint32
		index uint8
		used  bool
	}
}

// lookUp gives the index of each RGBA pixel. It reports false if the table cannot hold a colour.
func (t *colourTable) lookUp(indices []uint8, pixels []byte) bool {
	for i := range indices {
		pixel := binary.LittleEndian.Uint32(pixels[4*i : 4*i+4])
		slot := &t.slots[topFourBits(pixel)]
		if slot.pixel != pixel || !slot.used {
			if slot.used || len(t.palette) == 256 {
				return false
			}
			slot.pixel, slot.index, slot.used = pixel, uint8(len(t.palette)), true
			t.palette = append(t.palette, color.RGBA{uint8(pixel), uint8(pixel >> 8), uint8(pixel >> 16), uint8(pixel >> 24)})
		}
		indices[i] = slot.index
	}
	return true
}

func enlarge(pix []byte, r image.Rectangle, pixelSize, scale int) ([]byte, int, image.Rectangle) {
	stride := r.Dx() * pixelSize
	if scale <= 1 {
		return pix, stride, r
	}
	large := make([]byte, 0, len(pix)*scale*scale)
	for ; len(pix) > 0; pix = pix[stride:] {
		start := len(large)
		for x := 0; x < stride; x += pixelSize {
			for range scale {
				large = append(large, pix[x:x+pixelSize]...)
			}
		}
		for range scale - 1 {
			large = append(large, large[start:start+stride*scale]...)
		}
	}
	return large, stride * scale, image.Rect(0, 0, r.Dx()*scale, r.Dy()*scale)
}
