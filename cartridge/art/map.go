package art

import (
	"fmt"
	"image"
	"image/color"
	"slices"
)

// Map returns a picture in a palette's colours, each pixel in the nearest, with no dither. Of twins
// it takes the first. The palette has up to 256 colours, and keeps its order.
//
// Pixels that are less than half opaque get the palette's first such entry. If it has none, a clear one is
// added at its end; if it is full too, they get entry 0.
func Map(img image.Image, palette color.Palette) *image.Paletted {
	m := newMatcher(palette)
	mapped := image.NewPaletted(img.Bounds(), slices.Clone(palette))
	clearIndex := slices.IndexFunc(palette, isClear)
	eachRow(img, func(y int, row []byte) {
		out := mapped.Pix[y*mapped.Stride:][:len(row)/4]
		for x := range out {
			if pixel := row[4*x:][:4]; pixel[3] >= halfOpaque && len(m.colours) > 0 {
				out[x] = m.indices[m.nearest(pixel)]
				continue
			}
			if clearIndex < 0 && len(palette) < 256 {
				clearIndex, mapped.Palette = len(palette), append(mapped.Palette, color.NRGBA{})
			}
			out[x] = uint8(max(clearIndex, 0))
		}
	})
	return mapped
}

func isClear(c color.Color) bool {
	_, _, _, alpha := c.RGBA()
	return alpha>>8 < halfOpaque
}

// A matcher finds the nearest of a palette's opaque colours, and remembers its latest answers.
type matcher struct {
	colours []rgb
	indices []uint8      // Each colour has this index in the palette.
	recent  [4096]uint32 // An entry is a colour's three bytes and then its answer.
}

func newMatcher(palette color.Palette) *matcher {
	m := &matcher{}
	for i, c := range palette[:min(len(palette), 256)] {
		if !isClear(c) {
			m.colours, m.indices = append(m.colours, rgbOf(c)), append(m.indices, uint8(i))
		}
	}
	// An empty entry would be taken for black's, so that one is made true.
	black, _ := nearest(m.colours, &rgb{})
	m.recent[0] = uint32(black)
	return m
}

func (m *matcher) nearest(pixel []byte) uint8 {
	key := uint32(pixel[0])<<16 | uint32(pixel[1])<<8 | uint32(pixel[2])
	entry := &m.recent[key*0x9E3779B1>>20]
	if *entry>>8 != key {
		best, _ := nearest(m.colours, &rgb{int32(pixel[0]), int32(pixel[1]), int32(pixel[2])})
		*entry = key<<8 | uint32(best)
	}
	return uint8(*entry)
}

// A Drift says how far colours have moved, in levels from 0 to 255. One of the ST's steps is 36.
type Drift struct {
	Pixels  int64 // So many pixels show.
	Squares int64 // This is the sum of the squared change in each gun of each of them.
	Worst   int   // No gun of any pixel changed by more.
}

// Moved returns how far the colours of a picture move when it is mapped to a palette.
func Moved(img image.Image, palette color.Palette) (d Drift) {
	m := newMatcher(palette)
	eachRow(img, func(_ int, row []byte) {
		for ; len(row) >= 4 && len(m.colours) > 0; row = row[4:] {
			if row[3] < halfOpaque {
				continue
			}
			d.Pixels++
			for gun, level := range m.colours[m.nearest(row)] {
				change := int(level) - int(row[gun])
				d.Squares += int64(change * change)
				d.Worst = max(d.Worst, change, -change)
			}
		}
	})
	return d
}

// Plus returns the drift of two pictures together.
func (d Drift) Plus(other Drift) Drift {
	return Drift{d.Pixels + other.Pixels, d.Squares + other.Squares, max(d.Worst, other.Worst)}
}

// Mean returns the root mean square of the change in a gun, to the nearest level.
func (d Drift) Mean() (levels int) {
	// Each turn asks whether the root is at least levels + 1/2.
	for n := int64(1); d.Pixels > 0 && 3*d.Pixels*n*n <= 4*d.Squares; n += 2 {
		levels++
	}
	return levels
}

// String returns words such as "12 of 255 on average, and 40 at most".
func (d Drift) String() string {
	return fmt.Sprintf("%d of 255 on average, and %d at most", d.Mean(), d.Worst)
}
