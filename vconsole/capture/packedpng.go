package capture

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"io"
	"slices"
	"sync"
)

// This file writes the PNGs that have several pixels to a byte, which most frames do.
// Package png makes a method call for each such pixel, and that takes longer than
// compressing them. The format is that of https://www.w3.org/TR/png-3/.

const (
	pngSignature = "\x89PNG\r\n\x1A\n"
	pngIndexed   = 3 // This is the header's colour type.
	pngNoFilter  = 0 // A row starts with the number of its filter.

	packGroup        = 8 // So many pixels are packed at once.
	compressionLevel = 4
)

// isPackable reports whether a picture has 1 to 16 opaque colours and rows of whole groups.
func isPackable(picture *image.Paletted) bool {
	isTranslucent := func(c color.Color) bool {
		_, _, _, alpha := c.RGBA()
		return alpha != 0xFFFF
	}
	colours := len(picture.Palette)
	return colours >= 1 && colours <= 16 && !slices.ContainsFunc(picture.Palette, isTranslucent) &&
		!picture.Rect.Empty() && picture.Rect.Dx()%packGroup == 0
}

func writePacked(w io.Writer, picture *image.Paletted) error {
	depth := 1
	for 1<<depth < len(picture.Palette) {
		depth *= 2
	}
	header := binary.BigEndian.AppendUint32(nil, uint32(picture.Rect.Dx()))
	header = binary.BigEndian.AppendUint32(header, uint32(picture.Rect.Dy()))
	header = append(header, uint8(depth), pngIndexed, 0, 0, 0) // Deflate, standard filters, no interlace.

	var palette []byte
	for _, c := range picture.Palette {
		r, g, b, _ := c.RGBA()
		palette = append(palette, uint8(r>>8), uint8(g>>8), uint8(b>>8))
	}

	file := []byte(pngSignature)
	file = appendChunk(file, "IHDR", header)
	file = appendChunk(file, "PLTE", palette)
	file = appendChunk(file, "IDAT", compress(packRows(picture, depth)))
	file = appendChunk(file, "IEND", nil)
	_, err := w.Write(file)
	return err
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}

// packRows returns a picture's rows with depth bits to a pixel, the leftmost highest.
func packRows(picture *image.Paletted, depth int) []byte {
	size := picture.Rect.Size()
	rows := make([]byte, 0, (1+size.X*depth/8)*size.Y)
	for y := range size.Y {
		rows = append(rows, pngNoFilter)
		for row := picture.Pix[y*picture.Stride:][:size.X]; len(row) >= packGroup; row = row[packGroup:] {
			packed := pack(binary.BigEndian.Uint64(row), depth)
			for i := depth - 1; i >= 0; i-- {
				rows = append(rows, uint8(packed>>(8*i)))
			}
		}
	}
	return rows
}

// pack closes the gaps between eight pixels that have a byte each: within pairs, within fours, and
// between the two fours.
func pack(pixels uint64, depth int) uint32 {
	const evenBytes, evenWords = 0x00FF00FF00FF00FF, 0x0000FFFF0000FFFF
	pairs := pixels>>8&evenBytes<<depth | pixels&evenBytes
	fours := pairs>>16&evenWords<<(2*depth) | pairs&evenWords
	return uint32(fours>>32)<<(4*depth) | uint32(fours)
}

// compressors saves setting one up for every file.
var compressors = sync.Pool{New: func() any {
	z, _ := zlib.NewWriterLevel(nil, compressionLevel) // The level is valid.
	return z
}}

func compress(data []byte) []byte {
	z := compressors.Get().(*zlib.Writer)
	defer compressors.Put(z)
	var compressed bytes.Buffer // Writing to it cannot fail.
	z.Reset(&compressed)
	z.Write(data)
	z.Close()
	return compressed.Bytes()
}
