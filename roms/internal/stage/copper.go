package stage

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
)

// A Copper changes the colours between rows, so that a screen has more than 16. Give
// it a frame's changes from the top down, and then Race.
type Copper struct{ changes []change }

type change struct {
	y       int
	palette gfx.Palette // or nil for ink 0 alone
	sky     gfx.Colour
}

// Palette shows a palette from a row on.
func (c *Copper) Palette(y int, p gfx.Palette) {
	c.changes = append(c.changes, change{y: y, palette: p})
}

// Sky shows a palette between two rows, with ink 0 shading through some colours.
func (c *Copper) Sky(top, bottom int, p gfx.Palette, sky []gfx.Colour) {
	c.Palette(top, p)
	height, last := bottom-top, gfx.Colour(0)
	for row := range height {
		// An ST has few shades, so each gives way to the next in alternating lines.
		along := max(0, min(row+row%2*height/48, height-1)) * (len(sky) - 1)
		stop := along / height
		colour := sky[stop].Mix(sky[min(stop+1, len(sky)-1)], along%height, height)
		if row == 0 || colour != last {
			c.changes, last = append(c.changes, change{y: top + row, sky: colour}), colour
		}
	}
}

const (
	pastRow    = 324 // an x just right of the screen
	firstPoll  = -56
	pollPeriod = 8 // rows
)

// Race follows the beam down the screen, and makes the changes. It ends the frame's work.
func (c *Copper) Race(bus cartridge.Bus, in *input.Driver) {
	// The keyboard's interrupt would make a write late, so it is polled instead.
	beam, mask, polled := gfx.NewBeam(bus), bus.Read8(cartridge.IMRB), firstPoll
	bus.Write8(cartridge.IMRB, mask&^cartridge.IntACIA)
	for _, ch := range c.changes {
		if ch.y > 0 {
			for ; polled < ch.y; polled += pollPeriod {
				beam.WaitPixel(0, polled)
				in.Poll()
			}
			beam.WaitPixel(pastRow, ch.y-1)
		}
		if ch.palette != nil {
			ch.palette.Show(bus)
		} else {
			gfx.SetColour(bus, skyInk, ch.sky)
		}
	}
	bus.Write8(cartridge.IMRB, mask)
	c.changes = c.changes[:0]
}
