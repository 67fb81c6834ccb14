// Package capture writes what a console shows and plays to files. It makes PNG, GIF and WAV
// itself, and gives package tune the stream that becomes YM or VGM.
//
// For a picture start with [Snapshot] and [WritePNG], for a clip with [NewGIF], and for
// sound with [Listen] and [WriteWAV].
package capture

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"io"
	"sync"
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
	// A console's colours differ in the top three bits of some gun, so those make
	// a perfect hash. Other pictures may collide, and stay as they are.
	var slots [512]struct {
		pixel uint32
		index uint8
		used  bool
	}
	src := picture.Pix
	for i := range dst.Pix {
		pixel := binary.LittleEndian.Uint32(src[4*i:])
		slot := &slots[colourCode(pixel)&511]
		if slot.pixel != pixel || !slot.used {
			if slot.used || len(dst.Palette) == 256 {
				return nil
			}
			slot.pixel, slot.index, slot.used = pixel, uint8(len(dst.Palette)), true
			dst.Palette = append(dst.Palette, color.RGBA{src[4*i], src[4*i+1], src[4*i+2], src[4*i+3]})
		}
		dst.Pix[i] = slot.index
	}
	return dst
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

// pngBuffers saves setting a compressor up for every file.
type pngBuffers struct{ sync.Pool }

func (p *pngBuffers) Put(b *png.EncoderBuffer) { p.Pool.Put(b) }

func (p *pngBuffers) Get() *png.EncoderBuffer {
	b, _ := p.Pool.Get().(*png.EncoderBuffer)
	return b
}

var pngEncoder = png.Encoder{BufferPool: new(pngBuffers)}

// WritePNG writes a Snapshot. Several calls may run at once.
func WritePNG(w io.Writer, snapshot image.Image) error { return pngEncoder.Encode(w, snapshot) }
