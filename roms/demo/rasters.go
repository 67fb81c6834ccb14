package demo

// Rasters. The shifter looks up each pixel's colour as it draws it, so a palette
// rewritten between two lines gives every line colours of its own. Ink 0 is also
// the border, which is why the bars reach the monitor's edges with no pixel drawn.
//
// Writes are out of sight from cycle 452 of one line to cycle 32 of the next. A game
// with other work to do lets Timer B count lines, and writes from its handler, which
// starts in that gap. But Timer B does not count the border's lines, so here we wait.

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

const (
	blankCycle = 452 // the beam leaves the right border
	rasterInks = 6   // so many are rewritten on every line, at 4 cycles each
)

// rasters holds the colours of the first few inks on every row.
type rasters [endRow - firstRow][rasterInks]gfx.Colour

// showRasters is the trick: it sets a row's colours as the row above ends.
func (d *demo) showRasters(y int) {
	d.beam.wait(y-1, blankCycle)
	for ink := range gfx.Ink(rasterInks) {
		gfx.SetColour(d.bus, ink, d.faded(ink, d.rasters[y-firstRow][ink]))
	}
}

func (r *rasters) reset() {
	for i := range r {
		r[i] = [rasterInks]gfx.Colour{inkText: white}
	}
}

func (r *rasters) set(ink gfx.Ink, y int, c gfx.Colour) {
	if firstRow <= y && y < endRow {
		r[y-firstRow][ink] = c
	}
}

// gradient takes an ink through two or more colours, evenly, from top to bottom.
func (r *rasters) gradient(ink gfx.Ink, top, bottom int, stops ...gfx.Colour) {
	rows := bottom - top
	for i := range rows {
		// Odd rows run a little ahead, which blurs the steps between eight levels.
		along := min(i+i%2*(rows/24), rows-1) * (len(stops) - 1)
		stop := along / rows
		r.set(ink, top+i, stops[stop].Mix(stops[stop+1], along%rows, rows))
	}
}

// bars is the part that shows rasters: a drum of bars that turns behind the logo.
type bars struct{ *demo }

func (b bars) draw() {
	hues := [...]gfx.Colour{0x701, 0x730, 0x760, 0x270, 0x064, 0x057, 0x127, 0x407, 0x705}
	const middle, radius = 110, 64
	spread := 84 + sin(2*b.age, 28) // the bars bunch up and draw apart

	b.rasters.gradient(inkBack, firstRow, endRow, 0x103, 0x001, black, black, black, 0x001, 0x103)
	for depth := -4; depth <= 4; depth++ { // far bars first
		for i, hue := range hues {
			angle := 5*b.age + i*spread
			if cos(angle, 4) == depth {
				hue, shine := black.Mix(hue, depth+8, 11), hue.Mix(white, depth+4, 8)
				y, half := middle+sin(angle, radius), 7+depth/2
				dark := black.Mix(hue, 1, 4)
				b.rasters.gradient(inkBack, y-half, y+half, dark, hue, hue.Mix(shine, depth+6, 10), hue, hue.Mix(dark, 1, 2), dark)
			}
		}
	}
	b.drawStars(b.screen, inkA)
	for y := range height {
		// Stars are as dark as the sky wherever a bar hides them.
		row := &b.rasters[y-firstRow]
		row[inkA] = row[inkBack]
		if row[inkBack] <= 0x001 {
			row[inkA] = 0x556
		}
	}
	b.drawLogo(b.screen, image.Point{}, sin(4*b.age, 10), middle-36+sin(7*b.age, 8))
	b.drawCaptions(b.screen, image.Point{}, "RASTER BARS", "The background is one ink, recoloured on every line.")
}

func (bars) race(int) {}
