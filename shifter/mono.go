package shifter

import (
	"encoding/binary"
	"image"
)

func (f *Frame) renderMono(dst *image.RGBA) {
	const rowSize, pixelsPerCycle = 80, 4
	// White is a pixel's bit XOR bit 0 of colour 0.
	paper := f.firstPalette[0]
	for _, c := range f.changesAbove(f.timing.firstLine) {
		if c.index() == 0 {
			paper = c.colour()
		}
	}
	for y := range dst.Rect.Dy() {
		scanLine := f.timing.firstLine + y
		data, _ := f.shown(scanLine)
		var bits [rowSize]byte
		copy(bits[:], data)

		invert := -uint8(paper & 1)
		for _, c := range f.changesOn(scanLine) {
			if c.index() == 0 && (c.colour()^paper)&1 != 0 {
				invertFrom(bits[:], (c.cycle()-f.timing.displayOn-pixelDelay)*pixelsPerCycle)
				paper = c.colour()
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

// paintMono is unrolled, as it has little to do but store.
func paintMono(dst *[80 * 32]byte, bits *[80]byte, invert uint8) {
	put := func(out []byte, b uint8) {
		pixels := &monoPixels[b^invert]
		*(*[16]byte)(out[:16]) = pixels[0]
		*(*[16]byte)(out[16:32]) = pixels[1]
	}
	for i := 0; i <= len(bits)-4; i += 4 {
		out := (*[128]byte)(dst[32*i:])
		put(out[0:], bits[i])
		put(out[32:], bits[i+1])
		put(out[64:], bits[i+2])
		put(out[96:], bits[i+3])
	}
}

// monoPixels holds the eight RGBA pixels of each byte, a set bit being white. They
// are in halves, because 16 bytes are one move.
var monoPixels = func() (table [256][2][16]byte) {
	for b := range table {
		for x := range 8 {
			binary.LittleEndian.PutUint32(table[b][x/4][x%4*4:], stPixels.pixel(uint16(b>>(7-x)&1)*colourMask))
		}
	}
	return table
}()
