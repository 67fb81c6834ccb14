package shifter

import (
	"encoding/binary"
	"image"
	"image/color"
)

// A Frame is what the chip fetched, and how the palette changed, from one VBL to
// the next.
type Frame struct {
	timing  *timing
	lines   [maxLines]line
	data    []byte
	size    int
	palette [16]uint16 // at the VBL
	changes []change
}

type line struct {
	offset  int32  // in Frame.data
	address uint32 // in RAM
	size    uint8
	on      uint8 // the cycle of display enable, if size is not 0
	res     Resolution
}

type change struct {
	line, cycle int16
	colour      uint16
	index       uint8
}

func newFrame() *Frame { return &Frame{data: make([]byte, maxLines*maxLineSize)} }

func (f *Frame) begin(t *timing, palette [16]uint16) {
	f.timing, f.palette, f.size, f.changes = t, palette, 0, f.changes[:0]
}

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

func (f *Frame) renderColour(dst *image.RGBA, view image.Rectangle, zoom int) {
	var palette [16]uint32
	for i, colour := range f.palette {
		palette[i] = rgba(colour)
	}
	// Column 0 of indices is at x = -margin, so that the widest line fits.
	const margin = 64
	var indices [2 * 576]uint8
	width := view.Dx() * zoom
	visible := indices[(margin+view.Min.X)*zoom:][:width]
	changes := f.changes

	for y := range view.Dy() {
		scanLine := f.timing.firstLine + view.Min.Y + y
		data, l := f.shown(scanLine)
		clear(visible)
		if len(data) > 0 {
			decode(indices[(margin+int(l.on)-f.timing.displayOn)*zoom:], data, l.res, zoom)
		}

		row, x := dst.Pix[y*dst.Stride:][:4*width], 0
		for ; len(changes) > 0 && int(changes[0].line) <= scanLine; changes = changes[1:] {
			c := changes[0]
			if int(c.line) == scanLine {
				end := (int(c.cycle) - f.timing.displayOn - pixelDelay - view.Min.X) * zoom
				if l.res == Medium && zoom == 2 {
					end += mediumLag
				}
				if end = min(end, width); end > x {
					paint(row[4*x:], visible[x:end], &palette)
					x = end
				}
			}
			palette[c.index&15] = rgba(c.colour)
		}
		paint(row[4*x:], visible[x:], &palette)
	}
}

// mediumLag is how many pixels later a colour changes in medium resolution.
const mediumLag = 3

func (f *Frame) renderMono(dst *image.RGBA) {
	const rowSize, pixelsPerCycle = 80, 4
	changes, paper := f.changes, f.palette[0]
	for y := range dst.Rect.Dy() {
		scanLine := f.timing.firstLine + y
		data, _ := f.shown(scanLine)
		var bits [rowSize]byte
		copy(bits[:], data)

		// White is a pixel's bit XOR bit 0 of colour 0.
		for ; len(changes) > 0 && int(changes[0].line) < scanLine; changes = changes[1:] {
			if changes[0].index == 0 {
				paper = changes[0].colour
			}
		}
		invert := -uint8(paper & 1)
		for ; len(changes) > 0 && int(changes[0].line) == scanLine; changes = changes[1:] {
			if c := changes[0]; c.index == 0 {
				if (c.colour^paper)&1 != 0 {
					invertFrom(bits[:], (int(c.cycle)-f.timing.displayOn-pixelDelay)*pixelsPerCycle)
				}
				paper = c.colour
			}
		}
		paintMono((*[rowSize * 32]byte)(dst.Pix[y*dst.Stride:]), &bits, invert)
	}
}

func invertFrom(bits []byte, x int) {
	for x = max(x, 0); x < 8*len(bits); x = x&^7 + 8 {
		bits[x/8] ^= 0xFF >> (x % 8)
	}
}

// RGBA returns the colour of a palette word.
func RGBA(colour uint16) color.RGBA {
	p := rgba(colour)
	return color.RGBA{uint8(p), uint8(p >> 8), uint8(p >> 16), 0xFF}
}

// levels spreads a gun's three bits over 0-255.
var levels = [8]uint32{0, 36, 73, 109, 146, 182, 219, 255}

// rgba returns a palette word as the four bytes of a pixel, in little-endian order.
func rgba(colour uint16) uint32 {
	return levels[colour>>8&7] | levels[colour>>4&7]<<8 | levels[colour&7]<<16 | 0xFF<<24
}

func paint(dst []byte, indices []uint8, palette *[16]uint32) {
	for len(indices) >= 4 && len(dst) >= 16 {
		binary.LittleEndian.PutUint32(dst, palette[indices[0]&15])
		binary.LittleEndian.PutUint32(dst[4:], palette[indices[1]&15])
		binary.LittleEndian.PutUint32(dst[8:], palette[indices[2]&15])
		binary.LittleEndian.PutUint32(dst[12:], palette[indices[3]&15])
		indices, dst = indices[4:], dst[16:]
	}
	for x, i := range indices {
		binary.LittleEndian.PutUint32(dst[4*x:], palette[i&15])
	}
}
