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
	spectrum := v.picture.Rows
	if spectrum == nil && rows == 200 {
		return
	}
	// The keyboard's interrupt would make a write late, so it is polled instead.
	mask := v.bus.Read8(cartridge.IMRB)
	v.bus.Write8(cartridge.IMRB, mask&^cartridge.IntACIA)

	for y := -62; y < rows; y++ {
		if spectrum != nil && y > 0 {
			// The first set goes in while the beam is between two rows.
			v.pass(&spectrum[y][0], 2*passPixels, y-1)
			v.in.Poll()
			v.pass(&spectrum[y][1], 0, y)
			v.pass(&spectrum[y][2], passPixels, y)
		} else if y%8 == 0 {
			v.beam.WaitPixel(0, y)
			v.in.Poll()
		}
	}
	v.beam.WaitPixel(offScreen, rows-1)
	captionPalette.Show(v.bus)

	v.bus.Write8(cartridge.IMRB, mask)
}

// pass writes 16 colours, each at the pixel where Spectrum 512's own viewer did.
func (v *viewer) pass(set *[16]uint16, x, y int) {
	for ink, colour := range set {
		if ink%2 == 0 { // an odd one follows by itself, 4 cycles later
			v.beam.WaitPixel(x+picture.SetChange(ink), y)
		}
		gfx.SetColour(v.bus, gfx.Ink(ink), gfx.Colour(colour))
	}
}
