package gallery

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/shifter/picture"
)

const (
	passPixels = 160 // one pass over the 16 registers takes this long
	offScreen  = 372 // an x past the right border
)

// race makes the palette changes within a frame: a Spectrum 512 picture's for its
// first rows, and then the caption's.
func (v *viewer) race(rows int) {
	switch {
	case v.picture.Rows != nil:
		v.raceSpectrum(rows)
	case rows < v.picture.Size().Y:
		v.rasters.Palette(rows, captionPalette)
		v.rasters.Show(v.bus)
	}
}

// raceSpectrum leaves no time for the keyboard's interrupt, so it polls instead.
func (v *viewer) raceSpectrum(rows int) {
	v.beam.WaitPixel(0, -1)
	mask := v.bus.Read8(cartridge.IMRB)
	v.bus.Write8(cartridge.IMRB, mask&^cartridge.IntACIA)
	for y := 1; y < rows; y++ {
		// The first set goes in while the beam is between two rows.
		sets := &v.picture.Rows[y]
		v.pass(&sets[0], 2*passPixels, y-1)
		v.in.Poll()
		v.pass(&sets[1], 0, y)
		v.pass(&sets[2], passPixels, y)
	}
	v.beam.WaitPixel(offScreen, rows-1)
	captionPalette.Show(v.bus)
	v.bus.Write8(cartridge.IMRB, mask)
}

// pass writes 16 colours, each at the pixel where Spectrum 512's own viewer did.
func (v *viewer) pass(set *[16]uint16, x, y int) {
	for ink, colour := range set {
		if ink%2 == 0 { // an odd one follows by itself, 4 cycles later
			v.beam.WaitPixel(x+picture.SecondSetFrom(ink), y)
		}
		gfx.SetColour(v.bus, gfx.Ink(ink), gfx.Colour(colour))
	}
}
