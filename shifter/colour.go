package shifter

import (
	"encoding/binary"
	"image"
	"image/color"
)

// RGBA returns the colour of a palette word on a plain ST.
func RGBA(colour uint16) color.RGBA { return stPixels.rgba(colour) }

// STERGBA returns the colour of a palette word on an STE. Bit 3 of each gun is its lowest,
// so $777 is one step short of white.
func STERGBA(colour uint16) color.RGBA { return stePixels.rgba(colour) }

// A pixelTable holds each palette word as the four bytes of a pixel, in little-endian order.
type pixelTable [steColourMask + 1]uint32

var (
	stPixels  = newPixelTable(func(gun uint32) uint32 { return (gun&7*255 + 3) / 7 })
	stePixels = newPixelTable(func(gun uint32) uint32 { return (gun&7<<1 | gun>>3) * 17 })
)

func newPixelTable(level func(gun uint32) uint32) *pixelTable {
	table := new(pixelTable)
	for colour := range uint32(len(table)) {
		table[colour] = level(colour>>8) | level(colour>>4&15)<<8 | level(colour&15)<<16 | 0xFF<<24
	}
	return table
}

func (t *pixelTable) pixel(colour uint16) uint32 { return t[colour&steColourMask] }

func (t *pixelTable) rgba(colour uint16) color.RGBA {
	p := t.pixel(colour)
	return color.RGBA{uint8(p), uint8(p >> 8), uint8(p >> 16), 0xFF}
}

// mediumLag is how many pixels later a colour changes in medium resolution.
const mediumLag = 3

func (f *Frame) renderColour(dst *image.RGBA, view image.Rectangle, zoom int) {
	p := painter{pixels: stPixels}
	if f.ste {
		p.pixels = stePixels
	}
	for i, colour := range f.firstPalette {
		p.palette[i] = p.pixels.pixel(colour)
	}
	top := f.timing.firstLine + view.Min.Y
	for _, c := range f.changesAbove(top) {
		p.apply(c)
	}

	// Column 0 of indices is at x = -margin, so that the widest line fits.
	const margin = 64
	var indices [2*margin + len(rowIndices{})]uint8
	visible := indices[(margin+view.Min.X)*zoom:]
	width := view.Dx() * zoom

	for y := range view.Dy() {
		data, l := f.shown(top + y)
		clear(visible[:width])
		if len(data) > 0 {
			decode(indices[(margin+int(l.on)-f.timing.displayOn)*zoom:], data, l.res, zoom)
		}
		row, changes := dst.Pix[y*dst.Stride:][:4*width], f.changesOn(top+y)
		if len(changes) == 0 {
			p.paint(row, visible)
			continue
		}
		cycleZero := -(f.timing.displayOn + pixelDelay + view.Min.X) * zoom
		if l.res == Medium && zoom == 2 {
			cycleZero += mediumLag
		}
		x := p.paintUntilLast(changes, (*rowIndices)(visible), columns{cycleZero, zoom, width})
		p.paint(p.scratch[4*x:4*(width+3)], visible[x:])
		copy(row, p.scratch[:])
	}
}

// columns places the cycles of a scan line in a row of the picture.
type columns struct{ cycleZero, perCycle, width int }

func (c columns) at(cycle int) int { return min(max(c.cycleZero+cycle*c.perCycle, 0), c.width) }

// columnMask leaves every column as it is, and spares the bounds checks on it.
const columnMask = 1023

// rowIndices has room to read four pixels from any column.
type rowIndices [columnMask + 4]uint8

// A painter turns colour indices into pixels, four at a time.
type painter struct {
	pixels  *pixelTable
	palette [256]uint32 // Only 16 are used, but a byte needs no bounds check in 256.
	scratch [4 * len(rowIndices{})]byte
}

func (p *painter) apply(c change) { p.palette[c.index()] = p.pixels.pixel(c.colour()) }

// paint fills dst with whole groups of four pixels.
func (p *painter) paint(dst []byte, indices []uint8) {
	for ; len(dst) >= 16 && len(indices) >= 4; dst, indices = dst[16:], indices[4:] {
		p.paintFour((*[16]byte)(dst), (*[4]uint8)(indices))
	}
}

// paintUntilLast applies a line's changes, paints the row up to the last, and returns its column.
//
// Each stretch is rounded up to four pixels, and the next one paints over the excess. That may
// run past the row's end, so the pixels go to scratch.
func (p *painter) paintUntilLast(changes []change, indices *rowIndices, columns columns) (x int) {
	for _, c := range changes {
		end := columns.at(c.cycle())
		for ; x < end; x += 4 {
			x &= columnMask
			p.paintFour((*[16]byte)(p.scratch[4*x:]), (*[4]uint8)(indices[x:]))
		}
		x = end
		p.apply(c)
	}
	return x
}

func (p *painter) paintFour(dst *[16]byte, indices *[4]uint8) {
	binary.LittleEndian.PutUint32(dst[0:], p.palette[indices[0]])
	binary.LittleEndian.PutUint32(dst[4:], p.palette[indices[1]])
	binary.LittleEndian.PutUint32(dst[8:], p.palette[indices[2]])
	binary.LittleEndian.PutUint32(dst[12:], p.palette[indices[3]])
}
