package picture

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"
)

// The values of an IFF header's Packing.
const (
	notPacked       = 0
	packedByRows    = 1
	packedByColumns = 2
)

// layout returns how many parts an unpacked row has, and the size of each. They are its planes and its mask.
func (f *iffFile) layout() (parts, partSize int) {
	width := int(f.Width)
	if f.chunky {
		return 1, width + width%2
	}
	parts = int(f.Planes)
	if f.Masking == maskPlane {
		parts++
	}
	return parts, (width + 15) / 16 * 2
}

func (f *iffFile) unpackBody(body []byte) (rows []byte, err error) {
	parts, partSize := f.layout()
	size := int(f.Height) * parts * partSize
	switch f.Packing {
	case notPacked:
		if len(body) < size {
			return nil, fmt.Errorf("the file is cut short: its pixels end after %d of %d bytes", len(body), size)
		}
		return body[:size], nil
	case packedByRows:
		rows, _, err = unpack(body, size, 257)
		return rows, err
	}
	rows = make([]byte, size)
	for part := range parts {
		var c chunk
		c, body = nextChunk(body)
		if c.kind != "VDAT" {
			return nil, fmt.Errorf("the file is cut short or damaged: plane %d has no chunk VDAT", part)
		}
		columns, err := unpackWords(c.data, size/parts)
		if err != nil {
			return nil, err
		}
		for word := range len(columns) / 2 {
			column, y := word/int(f.Height), word%int(f.Height)
			copy(rows[(y*parts+part)*partSize+2*column:], columns[2*word:][:2])
		}
	}
	return rows, nil
}

// unpackWords undoes the packing of Deluxe Paint ST. A list of commands comes first, and
// then the words that they copy or repeat.
func unpackWords(packed []byte, size int) ([]byte, error) {
	errShort := errors.New("the file is cut short or damaged: a plane's columns end early")
	if len(packed) < 2 {
		return nil, errShort
	}
	wordsAt := int(binary.BigEndian.Uint16(packed))
	if wordsAt < 2 || wordsAt > len(packed) {
		return nil, errShort
	}
	var out []byte
	words := packed[wordsAt:]
	for _, b := range packed[2:wordsAt] {
		if len(out) >= size || len(words) < 2 {
			break
		}
		command := int(int8(b))
		count := max(command, -command)
		if command == 0 || command == 1 {
			count, words = int(binary.BigEndian.Uint16(words)), words[2:]
		}
		taken, repeats := 2, count
		if command <= 0 {
			taken, repeats = 2*count, 1
		}
		taken = min(taken, len(words))
		out, words = append(out, slices.Repeat(words[:taken], repeats)...), words[taken:]
	}
	if len(out) < size {
		return nil, errShort
	}
	return out[:size], nil
}

// values returns what the planes of an unpacked row hold for each pixel. A mask is the highest bit.
func (f *iffFile) values(row []byte) []uint32 {
	values := make([]uint32, f.Width)
	if f.chunky {
		for x := range values {
			values[x] = uint32(row[x]) & (1<<f.Planes - 1)
		}
		return values
	}
	parts, partSize := f.layout()
	for part := range parts {
		bits := row[part*partSize:]
		for x := range values {
			values[x] |= uint32(bits[x/8]>>(7-x%8)&1) << part
		}
	}
	return values
}

// paint makes the image of the unpacked rows. It is indexed if that loses nothing.
func (f *iffFile) paint(rows []byte) {
	bounds := image.Rect(0, 0, int(f.Width), int(f.Height))
	var values []uint32
	for row := range slices.Chunk(rows, len(rows)/bounds.Dy()) {
		values = append(values, f.values(row)...)
	}
	opaque, hasMask := uint32(1)<<f.Planes, f.Masking == maskPlane && !f.chunky
	hidesPixels := hasMask && slices.Min(values) < opaque
	if f.Planes == trueColourPlanes || f.holdsAndModifies() || hidesPixels {
		f.image = f.directImage(bounds, values, hasMask)
		return
	}
	img := image.NewPaletted(bounds, nil)
	for i, value := range values {
		img.Pix[i] = uint8(value &^ opaque)
	}
	img.Palette = f.palette(int(slices.Max(img.Pix)) + 1)
	if f.Masking == maskColour && int(f.Transparent) < len(img.Palette) {
		hidden := img.Palette[f.Transparent].(color.NRGBA)
		hidden.A = 0
		img.Palette[f.Transparent] = hidden
	}
	f.image = img
}

func (f *iffFile) holdsAndModifies() bool {
	return f.amigaMode&holdAndModify != 0 && (f.Planes == 6 || f.Planes == 8)
}

func (f *iffFile) directImage(bounds image.Rectangle, values []uint32, hasMask bool) *image.NRGBA {
	img, palette := image.NewNRGBA(bounds), f.palette(1<<min(f.Planes, 8))
	opaque := uint32(1) << f.Planes
	for y := range bounds.Dy() {
		c := palette[0].(color.NRGBA)
		for x, value := range values[y*bounds.Dx():][:bounds.Dx()] {
			switch {
			case f.Planes == trueColourPlanes:
				c = color.NRGBA{uint8(value), uint8(value >> 8), uint8(value >> 16), 0xFF}
			case f.holdsAndModifies():
				c = modify(c, value&^opaque, f.Planes-2, palette)
			default:
				c = palette[value&^opaque].(color.NRGBA)
			}
			c.A = 0xFF
			if hasMask && value < opaque {
				c.A = 0
			}
			img.SetNRGBA(x, y, c)
		}
	}
	return img
}

// modify gives a pixel of an Amiga's HAM mode. Two bits above its level choose between a
// colour of the palette, and the last pixel's with one gun changed.
func modify(last color.NRGBA, value uint32, levelBits uint8, palette color.Palette) color.NRGBA {
	level := uint8(value << (8 - levelBits))
	level |= level >> levelBits
	switch value >> levelBits {
	case 0:
		return palette[value].(color.NRGBA)
	case 1:
		last.B = level
	case 2:
		last.R = level
	case 3:
		last.G = level
	}
	return last
}
