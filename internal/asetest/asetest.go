// Package asetest writes Aseprite files for tests, field by field as Aseprite's specification lists them.
package asetest

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/binary"
	"image"
	"image/color"
	"slices"
)

func word(n int) []byte        { return binary.LittleEndian.AppendUint16(nil, uint16(n)) }
func long(n int) []byte        { return binary.LittleEndian.AppendUint32(nil, uint32(n)) }
func gap(n int) []byte         { return make([]byte, n) }
func text(s string) []byte     { return append(word(len(s)), s...) }
func sized(body []byte) []byte { return append(long(4+len(body)), body...) }

func packed(data []byte) []byte {
	var b bytes.Buffer
	w := zlib.NewWriter(&b)
	w.Write(data)
	w.Close()
	return b.Bytes()
}

// A Header starts a file.
type Header struct {
	Width, Height int
	Depth         int // With 0 it is 32.
	ComposeGroups bool
	ClearIndex    byte
}

// File returns a whole file. A frame of 0 milliseconds lasts 70.
func (h Header) File(frames ...[]byte) []byte {
	flags := 1
	if h.ComposeGroups {
		flags |= 2
	}
	return sized(slices.Concat(word(0xA5E0), word(len(frames)), word(h.Width), word(h.Height), word(cmp.Or(h.Depth, 32)),
		long(flags), word(70), gap(8), []byte{h.ClearIndex}, gap(99), slices.Concat(frames...)))
}

// Frame returns a frame with some chunks.
func Frame(milliseconds int, chunks ...[]byte) []byte {
	return sized(slices.Concat(word(0xF1FA), word(len(chunks)), word(milliseconds), gap(2), long(len(chunks)), slices.Concat(chunks...)))
}

// Chunk returns a chunk of any type.
func Chunk(kind int, fields ...[]byte) []byte {
	return sized(append(word(kind), slices.Concat(fields...)...))
}

// A Layer is visible and opaque unless it says otherwise. A tilemap uses tile set 0.
type Layer struct {
	Name                          string
	Hidden, Background, Reference bool
	Group, Tilemap                bool
	Depth, Blend                  int
	Opacity                       byte
}

func bit(on bool, value int) int {
	if on {
		return value
	}
	return 0
}

// Chunk returns the layer's chunk.
func (l Layer) Chunk() []byte {
	flags := bit(!l.Hidden, 1) | bit(l.Background, 8) | bit(l.Reference, 64)
	return Chunk(0x2004, word(flags), word(bit(l.Group, 1)|bit(l.Tilemap, 2)), word(l.Depth), gap(4), word(l.Blend),
		[]byte{cmp.Or(l.Opacity, 255)}, gap(3), text(l.Name), gap(bit(l.Tilemap, 4)))
}

// A Cel is opaque unless it says otherwise.
type Cel struct {
	Layer, X, Y, Z int
	Opacity        byte
}

func (c Cel) chunk(kind int, fields ...[]byte) []byte {
	return Chunk(0x2005, word(c.Layer), word(c.X), word(c.Y), []byte{cmp.Or(c.Opacity, 255)}, word(kind), word(c.Z), gap(5), slices.Concat(fields...))
}

// Raw returns the chunk of a cel with pixels that are not packed.
func (c Cel) Raw(width, height int, pixels []byte) []byte {
	return c.chunk(0, word(width), word(height), pixels)
}

// Linked returns the chunk of a cel that repeats another frame's.
func (c Cel) Linked(frame int) []byte { return c.chunk(1, word(frame)) }

// Packed returns the chunk of a cel as Aseprite saves it.
func (c Cel) Packed(width, height int, pixels []byte) []byte {
	return c.chunk(2, word(width), word(height), packed(pixels))
}

// The flags of a tilemap's cell.
const (
	FlipX        = 1 << 31
	FlipY        = 1 << 30
	FlipDiagonal = 1 << 29
)

// Tiles returns the chunk of a tilemap's cel.
func (c Cel) Tiles(columns int, cells ...uint32) []byte {
	masks, _ := binary.Append(nil, binary.LittleEndian, []uint32{FlipDiagonal - 1, FlipX, FlipY, FlipDiagonal})
	data, _ := binary.Append(nil, binary.LittleEndian, cells)
	return c.chunk(3, word(columns), word(len(cells)/columns), word(32), masks, gap(10), packed(data))
}

// TileSet returns the chunk of tile set 0, whose tile 0 is empty. With nil its pixels are in another file.
func TileSet(count, width, height int, pixels []byte) []byte {
	flags, place := 4|1, gap(8)
	if pixels != nil {
		flags, place = 4|2, append(long(len(packed(pixels))), packed(pixels)...)
	}
	return Chunk(0x2023, long(0), long(flags), long(count), word(width), word(height), gap(16), text("tiles"), place)
}

// RGBA returns the bytes of some pixels of depth 32.
func RGBA(colours ...color.NRGBA) (pixels []byte) {
	for _, c := range colours {
		pixels = append(pixels, c.R, c.G, c.B, c.A)
	}
	return pixels
}

// Palette returns a palette's chunk, in which each entry has a name.
func Palette(colours ...color.NRGBA) []byte {
	fields := [][]byte{long(len(colours)), long(0), long(len(colours) - 1), gap(8)}
	for _, c := range colours {
		fields = append(fields, word(1), RGBA(c), text("ink"))
	}
	return Chunk(0x2019, fields...)
}

// A Tag names some frames.
type Tag struct {
	Name                            string
	First, Last, Direction, Repeats int
}

// Tags returns the chunk of a file's tags.
func Tags(tags ...Tag) []byte {
	fields := [][]byte{word(len(tags)), gap(8)}
	for _, t := range tags {
		fields = append(fields, word(t.First), word(t.Last), []byte{byte(t.Direction)}, word(t.Repeats), gap(10), text(t.Name))
	}
	return Chunk(0x2018, fields...)
}

// A Key places a slice from a frame on. Its pivot counts from the slice's corner.
type Key struct {
	Frame  int
	Bounds image.Rectangle
	Pivot  image.Point
}

// Slice returns a slice's chunk, which also has a centre for nine-patch scaling.
func Slice(name string, hasPivot bool, keys ...Key) []byte {
	fields := [][]byte{long(len(keys)), long(1 | bit(hasPivot, 2)), gap(4), text(name)}
	for _, k := range keys {
		fields = append(fields, long(k.Frame), long(k.Bounds.Min.X), long(k.Bounds.Min.Y), long(k.Bounds.Dx()), long(k.Bounds.Dy()), gap(16))
		if hasPivot {
			fields = append(fields, long(k.Pivot.X), long(k.Pivot.Y))
		}
	}
	return Chunk(0x2022, fields...)
}
