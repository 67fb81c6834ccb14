package gfx

import (
	"cmp"
	"slices"

	"github.com/vconsole/vconsole/cartridge"
)

// Rasters changes colours between one row and the next, so that the colour monitor shows
// more than 16 at once. In each frame, say what changes and then call Show. The zero
// value is ready to use.
type Rasters struct {
	changes []change
	lastSky sky // Most programs ask for the same one in every frame.
}

type sky struct {
	top, bottom int
	colours     []Colour
	changes     []change
}

type change struct {
	y       int
	palette Palette // With nil, only ink 0 changes.
	sky     Colour
}

// Sky shades ink 0, which is also the border, evenly through some colours: the first at
// row top, and the last from just above row bottom on.
func (r *Rasters) Sky(top, bottom int, colours ...Colour) {
	if len(colours) == 0 {
		return
	}
	s := &r.lastSky
	if s.top != top || s.bottom != bottom || !slices.Equal(s.colours, colours) {
		s.shade(top, bottom, colours)
	}
	r.changes = append(r.changes, s.changes...)
}

func (s *sky) shade(top, bottom int, colours []Colour) {
	*s = sky{top, bottom, append(s.colours[:0], colours...), s.changes[:0]}
	height, last := bottom-top, len(colours)-1
	var above Colour
	for row := range height {
		// An ST has few shades. Odd rows run a little ahead, which blurs the steps.
		const blurShare = 48
		along := min(row+row%2*height/blurShare, height-1) * last
		stop := along / height
		colour := colours[stop].Mix(colours[min(stop+1, last)], along%height, height)
		if row == 0 || colour != above {
			s.changes = append(s.changes, change{y: top + row, sky: colour})
		}
		above = colour
	}
}

// Palette shows a palette from row y on. It stays into the next frame, so give row 0 one too.
func (r *Rasters) Palette(y int, p Palette) {
	if len(p) > 0 {
		r.changes = append(r.changes, change{y: y, palette: p})
	}
}

// Show follows the beam down the screen, makes the changes and forgets them. Of two on
// one row, the later wins. It returns when the beam has reached the last, so call it at
// the end of the VBL handler. Other interrupts are served meanwhile.
func (r *Rasters) Show(bus cartridge.Bus) {
	const rows = 200
	slices.SortStableFunc(r.changes, func(a, b change) int { return cmp.Compare(a.y, b.y) })
	beam := NewBeam(bus)
	for _, c := range r.changes {
		if c.y > rows {
			break
		}
		if c.y > 0 {
			beam.waitAboveRow(c.y)
		}
		if c.palette != nil {
			c.palette.Show(bus)
		} else {
			SetColour(bus, 0, c.sky)
		}
	}
	r.changes = r.changes[:0]
}

// waitAboveRow returns as the beam leaves the right border of the row above y. An
// interrupt just before then would make it late, so those are held back for the last
// stretch; a masked request stays pending.
func (b Beam) waitAboveRow(y int) {
	const (
		pastBorder = 372 // an x
		lastPixels = 200 // a cycle each: time for a short handler to end
	)
	if b.cyclesToPixel(pastBorder, y-1) <= 0 {
		return
	}
	b.WaitPixel(pastBorder-lastPixels, y-1)
	maskA, maskB := b.bus.Read8(cartridge.IMRA), b.bus.Read8(cartridge.IMRB)
	b.bus.Write8(cartridge.IMRA, 0)
	b.bus.Write8(cartridge.IMRB, 0)
	b.WaitPixel(pastBorder, y-1)
	b.bus.Write8(cartridge.IMRA, maskA)
	b.bus.Write8(cartridge.IMRB, maskB)
}
