package gfx

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/internal/video"
)

// A Beam times writes within a frame on the colour monitor, for effects that are beyond
// [Rasters].
//
// An interrupt that comes during a wait makes it end late. So race the beam in an
// MFP handler, which nothing interrupts, or mask the MFP's interrupts first; and
// call the input driver's Poll at least every 20 lines.
type Beam struct {
	bus        cartridge.Bus
	lineCycles int
	firstLine  int
	firstPixel int
}

// NewBeam returns a Beam for the sync mode that is now set.
func NewBeam(bus cartridge.Bus) Beam {
	if video.Read(bus).Hz == 60 {
		return Beam{bus, 508, 34, 79}
	}
	return Beam{bus, 512, 63, 83}
}

// WaitLine waits for a cycle of a scan line in this frame, unless that has passed.
// A cycle past the line's end runs on into the next.
func (b Beam) WaitLine(line, cycle int) {
	if cycles := b.cyclesTo(line, cycle); cycles > 0 {
		b.bus.Wait(cycles)
	}
}

func (b Beam) cyclesTo(line, cycle int) int {
	nowLine, nowCycle := b.bus.Beam()
	return (line-nowLine)*b.lineCycles + cycle - nowCycle
}

func (b Beam) cyclesToPixel(x, y int) int { return b.cyclesTo(b.firstLine+y, b.firstPixel+x) }

// WaitPixel waits until a palette write will first colour the low-resolution pixel
// x, y. Either may lie outside the screen, in the border.
func (b Beam) WaitPixel(x, y int) { b.WaitLine(b.firstLine+y, b.firstPixel+x) }
