package capture

import (
	"bytes"
	"cmp"
	"compress/lzw"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"math"
	"math/bits"
	"slices"
)

// A gifEncoder writes the file. image/gif would need the whole clip in memory.
type gifEncoder struct {
	w           io.Writer
	shown       []uint16
	pending     []byte // The last picture waits here, since its delay may still grow.
	transparent bool   // The pending picture has a transparent index.
	hundredths  int

	compressor lzw.Writer
	indices    []byte
}

func (e *gifEncoder) encode(stills *pipe[still]) error {
	for s := range stills.receive {
		if e.shown == nil {
			header := binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16([]byte("GIF89a"), uint16(s.size.X)), uint16(s.size.Y))
			if _, err := e.w.Write(append(header, "\x70\x00\x00!\xFF\x0BNETSCAPE2.0\x03\x01\x00\x00\x00"...)); err != nil {
				return err
			}
			e.shown = slices.Repeat([]uint16{math.MaxUint16}, len(s.pixels))
		}
		box := e.changed(s)
		if box.Empty() && e.hundredths+s.hundredths >= math.MaxUint16 && len(s.pixels) > 0 {
			box = image.Rect(0, 0, 1, 1) // The longest delay is used up.
		}
		if !box.Empty() {
			if err := e.flush(); err != nil {
				return err
			}
			// Leaving unchanged pixels out usually packs better, but not when everything moves.
			e.pending, e.transparent = e.picture(s, box, true), true
			if whole := e.picture(s, box, false); len(whole) < len(e.pending) {
				e.pending, e.transparent = whole, false
			}
			copy(e.shown, s.pixels)
		}
		e.hundredths += s.hundredths
	}
	if e.shown == nil {
		return errors.New("a GIF needs at least one frame")
	}
	if err := e.flush(); err != nil {
		return err
	}
	_, err := e.w.Write([]byte(";"))
	return err
}

// flush writes the pending picture, now that its delay is known.
func (e *gifEncoder) flush() error {
	if e.pending == nil {
		return nil
	}
	const keep, transparent = 1 << 2, 1
	flags := byte(keep)
	if e.transparent {
		flags |= transparent
	}
	_, err := e.w.Write(append([]byte{'!', 0xF9, 4, flags, byte(e.hundredths), byte(e.hundredths >> 8), 0, 0}, e.pending...))
	e.hundredths = 0
	return err
}

func (e *gifEncoder) changed(s *still) (box image.Rectangle) {
	for y := range len(s.pixels) / max(s.size.X, 1) {
		now, before := s.pixels[y*s.size.X:][:s.size.X], e.shown[y*s.size.X:][:s.size.X]
		left, right := 0, len(now)
		for left < right && now[left] == before[left] {
			left++
		}
		for left < right && now[right-1] == before[right-1] {
			right--
		}
		box = box.Union(image.Rect(left, y, right, y+1))
	}
	return box
}

// picture encodes a part of a still. If onlyChanges, index 0 is transparent and stands
// for every pixel that stays as it is.
func (e *gifEncoder) picture(s *still, box image.Rectangle, onlyChanges bool) []byte {
	const unchanged = allCodes
	rows := func(visit func(code uint16)) {
		for y := box.Min.Y; y < box.Max.Y; y++ {
			before := e.shown[y*s.size.X+box.Min.X:]
			for x, code := range s.pixels[y*s.size.X+box.Min.X:][:box.Dx()] {
				if onlyChanges && code == before[x] {
					code = unchanged
				}
				visit(code)
			}
		}
	}
	var counts [unchanged + 1]int
	rows(func(code uint16) { counts[code]++ })
	palette, indexOf := choosePalette(counts[:unchanged], onlyChanges)
	e.indices = e.indices[:0]
	rows(func(code uint16) { e.indices = append(e.indices, indexOf[code]) })

	const ownPalette = 0x80
	depth, out := max(bits.Len(uint(len(palette)-1)), 1), []byte{','}
	for _, n := range []int{box.Min.X, box.Min.Y, box.Dx(), box.Dy()} {
		out = binary.LittleEndian.AppendUint16(out, uint16(n))
	}
	out = append(out, ownPalette|byte(depth-1))
	for _, code := range append(palette, make([]uint16, 1<<depth-len(palette))...) {
		c := colourOfCode(code)
		out = append(out, c.R, c.G, c.B)
	}

	var packed bytes.Buffer
	e.compressor.Reset(&packed, lzw.LSB, max(depth, 2))
	e.compressor.Write(e.indices) // It writes to memory, which cannot fail.
	e.compressor.Close()
	out = append(out, byte(max(depth, 2)))
	for block := range slices.Chunk(packed.Bytes(), 255) {
		out = append(append(out, byte(len(block))), block...)
	}
	return append(out, 0)
}

// choosePalette keeps the commonest colours, and gives each of the rest the nearest.
func choosePalette(counts []int, reserveZero bool) (palette []uint16, indexOf [allCodes + 1]byte) {
	var used []uint16
	for code, n := range counts {
		if n > 0 {
			used = append(used, uint16(code))
		}
	}
	slices.SortStableFunc(used, func(a, b uint16) int { return cmp.Compare(counts[b], counts[a]) })
	if reserveZero {
		palette = []uint16{0}
	}
	kept := used[:min(len(used), 256-len(palette))]
	for _, code := range kept {
		indexOf[code], palette = byte(len(palette)), append(palette, code)
	}
	for _, code := range used[len(kept):] {
		wanted := colourOfCode(code)
		distance := func(other uint16) int {
			c := colourOfCode(other)
			r, g, b := int(c.R)-int(wanted.R), int(c.G)-int(wanted.G), int(c.B)-int(wanted.B)
			return r*r + g*g + b*b
		}
		indexOf[code] = indexOf[slices.MinFunc(kept, func(a, b uint16) int { return distance(a) - distance(b) })]
	}
	return palette, indexOf
}
