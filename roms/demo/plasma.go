package demo

// Hundreds of colours. Nothing stops a program from rewriting the palette while a
// line is being drawn. A colour written at cycle c shows from pixel c - 83 on, and a
// write takes 4 cycles, so 80 writes back to back paint a line in strips of 4 pixels.
//
// In memory the plasma is a rectangle of one ink. Whatever is drawn over it in other
// inks keeps its own colours. An interrupt within the run would shift all the rest,
// so interrupts get their turn between lines.

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

const (
	plasmaTop    = 38
	plasmaBottom = 184

	stripWidth = 4 // pixels, and the cycles of a write
	strips     = width / stripWidth
)

type plasma struct {
	*demo
	across [strips][3]int // Each gun has a wave along a row.
}

func (p *plasma) draw() {
	t := p.age
	for x := range p.across {
		p.across[x] = [3]int{
			11*x + sin(9*x+5*t, 90) + 3*t,
			-15*x + sin(13*x-4*t, 110) + 5*t,
			4*x + sin(17*x+3*t, 120) - 4*t,
		}
	}
	p.rasters.gradient(inkBack, firstRow, plasmaTop, black, 0x001, 0x103)
	p.rasters.gradient(inkBack, plasmaBottom, endRow, 0x103, 0x001, black)
	for _, y := range [...]int{plasmaTop - 3, plasmaBottom} {
		p.rasters.gradient(inkBack, y, y+3, 0x445, white, 0x334, 0x112)
	}
	p.screen.Fill(image.Rect(0, plasmaTop, width, plasmaBottom), inkA)
	p.drawRing(p.screen, image.Pt(width/2, (plasmaTop+plasmaBottom)/2), image.Pt(110, 52), 10)
	p.drawCaptions(p.screen, image.Point{}, "HUNDREDS OF COLOURS", "One ink, recoloured 80 times along every line.")
}

// race is the trick.
func (p *plasma) race(y int) {
	if y < plasmaTop || y >= plasmaBottom {
		return
	}
	t := p.age
	down := [3]int{4*y + sin(8*y+6*t, 130), 3*y + sin(6*y-5*t, 150), -9*y + sin(7*y+4*t, 110)}
	p.beam.wait(y, pixelCycle)
	for x, across := range p.across {
		var c gfx.Colour
		for gun := range across {
			// Rounding up and down by turns suggests levels between the eight.
			level := (30 + sin(across[gun]+down[gun], 29) + (x+y)%2*4) / 8
			c = c<<4 | gfx.Colour(level)
		}
		gfx.SetColour(p.bus, inkA, p.faded(inkA, c))
	}
}
