package shifter

import (
	"encoding/binary"
	"image"
)

// A Frame is what the chip fetched, and how the palette changed, from one VBL to
// the next.
type Frame struct {
	timing       *timing
	lines        [maxLines]line
	data         []byte
	size         int
	firstPalette [16]uint16
	changes      []change
	ste          bool // Its colours are an STE's.
}

type line struct {
	offset     int32 // Its bytes start here in Frame.data.
	changesEnd int32 // Its changes end here in Frame.changes.
	address    uint32
	size       uint8
	on         uint8 // Display enable came on at this cycle, unless size is 0.
	res        Resolution
}

// A change is a write to the palette. A frame may have ten thousand, and they are kept
// small to stay in the processor's cache.
type change uint32

func newChange(cycle int, index uint8, colour uint16) change {
	return change(cycle)<<20 | change(index)<<16 | change(colour)
}

func (c change) cycle() int     { return int(c >> 20) }
func (c change) index() uint8   { return uint8(c >> 16 & 15) }
func (c change) colour() uint16 { return uint16(c) }

// changesAbove returns the changes from the VBL to the start of a scan line.
func (f *Frame) changesAbove(y int) []change { return f.changes[:f.lines[y-1].changesEnd] }

// changesOn returns the changes within a scan line.
func (f *Frame) changesOn(y int) []change {
	if y >= f.timing.lines { // At 60 Hz the bottom border reaches past the frame's end.
		return nil
	}
	return f.changes[f.lines[y-1].changesEnd:f.lines[y].changesEnd]
}

func newFrame() *Frame {
	return &Frame{data: make([]byte, maxLines*maxLineSize+len(lineBytes{}))}
}

func (f *Frame) begin(t *timing, palette [16]uint16) {
	f.timing, f.firstPalette, f.size, f.changes = t, palette, 0, f.changes[:0]
}

// unfilled returns where the current line's bytes go.
func (f *Frame) unfilled() []byte { return f.data[f.size:] }

// shown returns the bytes of a scan line that reach the screen.
func (f *Frame) shown(y int) ([]byte, line) {
	l := f.lines[y]
	if y >= f.timing.blankLine || l.res > High || (l.res == High) != f.timing.mono() {
		return nil, l
	}
	return f.data[l.offset:][:l.size], l
}

// The border that Render can add to a colour frame, in low-resolution pixels.
const (
	borderSide   = 48
	borderTop    = 29
	borderBottom = 47
)

// view returns the part of the frame that a picture shows, in low-resolution
// pixels from the screen's corner, and how many of its own pixels each is wide.
func (f *Frame) view(border bool) (r image.Rectangle, zoom int) {
	if f.timing.mono() {
		return image.Rect(0, 0, 640, 400), 1
	}
	r = image.Rect(0, 0, 320, 200)
	if border {
		r = image.Rect(-borderSide, -borderTop, 320+borderSide, 200+borderBottom)
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		if data, l := f.shown(f.timing.firstLine + y); len(data) > 0 && l.res == Medium {
			return r, 2
		}
	}
	return r, 1
}

// Screen returns where the ordinary screen lies in the picture that Render makes.
func (f *Frame) Screen(border bool) image.Rectangle {
	if f.timing.mono() {
		return image.Rect(0, 0, 640, 400)
	}
	view, zoom := f.view(border)
	return image.Rect(0, 0, 320*zoom, 200).Sub(image.Pt(view.Min.X*zoom, view.Min.Y))
}

// PixelSource returns the colour index of a pixel of the picture that Render makes, and
// the address of its word in plane 0. It reports false for the border.
func (f *Frame) PixelSource(at image.Point, border bool) (index uint8, address uint32, ok bool) {
	view, zoom := f.view(border)
	if at.X < 0 || at.Y < 0 || at.Y >= view.Dy() {
		return 0, 0, false
	}
	data, l := f.shown(f.timing.firstLine + view.Min.Y + at.Y)
	x, planes := at.X+(view.Min.X+f.timing.displayOn-int(l.on))*zoom, 4>>l.res
	if l.res == Low {
		x >>= zoom - 1
	}
	offset := x / 16 * 2 * planes
	if x < 0 || len(data) == 0 || offset+2*planes > len(data) {
		return 0, 0, false
	}
	for plane := range planes {
		index |= uint8(binary.BigEndian.Uint16(data[offset+2*plane:])>>(15-x%16)&1) << plane
	}
	return index, (l.address + uint32(offset)) & addressMask, true
}

// Render makes dst the frame's picture, reusing its memory: 320x200, or 640x200 if
// any line is in medium resolution, or 640x400 in mono. With the border, a colour
// picture is 416x276 or 832x276.
func (f *Frame) Render(dst *image.RGBA, border bool) {
	view, zoom := f.view(border)
	resize(dst, view.Dx()*zoom, view.Dy())
	if f.timing.mono() {
		f.renderMono(dst)
	} else {
		f.renderColour(dst, view, zoom)
	}
}

func resize(img *image.RGBA, width, height int) {
	size := 4 * width * height
	if cap(img.Pix) < size {
		img.Pix = make([]byte, size)
	}
	img.Pix, img.Stride, img.Rect = img.Pix[:size], 4*width, image.Rect(0, 0, width, height)
}
