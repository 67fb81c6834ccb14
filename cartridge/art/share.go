package art

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

const inks = 16

// stColours is the length of a table that any colour of the ST can index.
const stColours = 0x777 + 1

// A File is the pictures that have one name: one, or the frames of an animation.
type File struct {
	Name   string
	Images []image.Image
}

// A Shared is one palette for some files.
type Shared struct {
	Palette gfx.Palette
	// Report says how far colours moved, and in which file most. It is empty if they all fitted.
	Report string

	reserved     int
	keepsIndices bool
	matcher      *matcher // It is nil if the colours fitted.
}

// Share gives some files one palette of up to 16 inks. It starts with the reserved colours, of which there
// can be 15. The files leave those inks alone, so a game can change them.
//
// Colours that fit are taken as package gfx takes them, in the order of their first pixels. If nothing is
// reserved and the files are indexed with one palette of up to 16, they keep it and their indices.
// If they do not fit, colours are chosen for them, and a large file counts for less than its size.
func Share(reserved gfx.Palette, files ...File) *Shared {
	s := &Shared{reserved: min(len(reserved), inks-1)}
	s.Palette = slices.Clone(reserved[:s.reserved])
	if palette, ok := commonPalette(files); ok && s.reserved == 0 {
		s.Palette, s.keepsIndices = palette, true
		return s
	}
	used, room := coloursIn(files), inks-s.reserved
	if len(used) <= room {
		s.Palette = append(s.Palette, used...)
		return s
	}

	h := newHistogram(fineBits)
	for _, f := range files {
		weight := f.weight()
		for _, img := range f.Images {
			h.addImage(img, weight)
		}
	}
	chosen := choose(ST, room, h.finish())
	for _, c := range chosen {
		s.Palette = append(s.Palette, gfx.ColourOf(c))
	}
	s.matcher = newMatcher(chosen)
	s.Report = fmt.Sprintf("%d colours share %d inks, and %s", len(used), room, movement(files, chosen))
	return s
}

// weight makes a file count as the root of its pixels, so that a backdrop cannot take all of a hero's inks.
func (f File) weight() int64 {
	var pixels int64
	for _, img := range f.Images {
		eachRow(img, func(_ int, row []byte) {
			for ; len(row) >= 4; row = row[4:] {
				if row[3] >= halfOpaque {
					pixels++
				}
			}
		})
	}
	root := int64(1)
	for root*root < pixels {
		root++
	}
	return max(1<<16/root, 1)
}

func movement(files []File, palette color.Palette) string {
	var all, most Drift
	var mostName string
	for _, f := range files {
		var d Drift
		for _, img := range f.Images {
			d = d.Plus(Moved(img, palette))
		}
		all = all.Plus(d)
		if d.Pixels > 0 && (most.Pixels == 0 || d.Squares/d.Pixels > most.Squares/most.Pixels) {
			most, mostName = d, f.Name
		}
	}
	if len(files) == 1 {
		return fmt.Sprintf("those of %s moved by %v", mostName, all)
	}
	return fmt.Sprintf("moved by %v; those of %s moved most, by %v", all, mostName, most)
}

// commonPalette returns the palette that all the pictures are indexed with, if it fits.
func commonPalette(files []File) (common gfx.Palette, ok bool) {
	for _, f := range files {
		for _, img := range f.Images {
			indexed, isIndexed := img.(*image.Paletted)
			if !isIndexed || len(indexed.Palette) > inks {
				return nil, false
			}
			palette := gfx.Must(gfx.PaletteOf(img))
			if ok && !slices.Equal(palette, common) {
				return nil, false
			}
			common, ok = palette, true
		}
	}
	return common, ok
}

// topBits is gfx.ColourOf for a pixel of a row.
func topBits(pixel []byte) gfx.Colour {
	return gfx.Colour(pixel[0]>>5)<<8 | gfx.Colour(pixel[1]>>5)<<4 | gfx.Colour(pixel[2]>>5)
}

func coloursIn(files []File) (used gfx.Palette) {
	var seen [stColours]bool
	for _, f := range files {
		for _, img := range f.Images {
			eachRow(img, func(_ int, row []byte) {
				for ; len(row) >= 4; row = row[4:] {
					if c := topBits(row); row[3] >= halfOpaque && !seen[c] {
						seen[c], used = true, append(used, c)
					}
				}
			})
		}
	}
	return used
}

// SpriteOf turns one of the files' pictures, or a part of one, into a sprite in the palette.
func (s *Shared) SpriteOf(img image.Image) *gfx.Sprite {
	bounds, pixelAt := img.Bounds(), pixelReader(img)
	indexed, isIndexed := img.(*image.Paletted)
	var seen [stColours]bool
	var inkOf [stColours]gfx.Ink
	return gfx.NewSprite(bounds.Dx(), bounds.Dy(), func(x, y int) (gfx.Ink, bool) {
		x, y = bounds.Min.X+x, bounds.Min.Y+y
		c := pixelAt(x, y)
		pixel := []byte{c.R, c.G, c.B}
		switch {
		case c.A < halfOpaque:
			return 0, false
		case s.keepsIndices && isIndexed:
			return gfx.Ink(indexed.ColorIndexAt(x, y)), true
		case s.matcher != nil:
			return gfx.Ink(s.reserved) + gfx.Ink(s.matcher.nearest(pixel)), true
		}
		colour := topBits(pixel)
		if !seen[colour] {
			seen[colour], inkOf[colour] = true, gfx.Ink(s.reserved)+s.Palette[s.reserved:].Nearest(colour)
		}
		return inkOf[colour], true
	})
}
