package gallery

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/shifter/picture"
)

// Spectrum 512's own viewer wrote the colours in pairs, three passes over the 16 to a row.
// A pixel lasts one cycle.
const (
	passPixels = 160 // One pass takes this long.
	pairGap    = 12  // So many cycles lie between two pairs, which take 8 each.
	offScreen  = 372 // This x is past the right border.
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
	firstWrite := picture.SecondSetFrom(0)
	v.beam.WaitPixel(2*passPixels+firstWrite, 0)
	for y := 1; y < rows; y++ {
		// The first set goes in while the beam is between two rows.
		sets := &v.picture.Rows[y]
		writeSet(v.bus, &sets[0])
		v.in.Poll()
		v.beam.WaitPixel(firstWrite, y)
		writeSet(v.bus, &sets[1])
		v.bus.Wait(pairGap)
		writeSet(v.bus, &sets[2])
		v.bus.Wait(pairGap)
	}
	v.beam.WaitPixel(offScreen, rows-1)
	captionPalette.Show(v.bus)
	v.bus.Write8(cartridge.IMRB, mask)
}

// writeSet makes one pass. It counts cycles, so nothing may interrupt it.
func writeSet(bus cartridge.Bus, set *[16]uint16) {
	for ink := gfx.Ink(0); ink < 16; ink += 2 {
		if ink > 0 {
			bus.Wait(pairGap)
		}
		gfx.SetColour(bus, ink, gfx.Colour(set[ink]))
		gfx.SetColour(bus, ink+1, gfx.Colour(set[ink+1]))
	}
}
