package demo

// Racing the beam. At 50 Hz a frame is 313 lines of 512 cycles, and a register
// write takes effect wherever the beam then is. The VBL handler follows it down the
// screen, waiting for the cycle at which each write belongs.
//
// An interrupt just before that cycle would make the write late. Masking them for
// the whole frame would lose keys and stall the music's timers. So they stay masked
// but for the early part of each long wait, when there is time for one to finish.

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
)

// Rows count from the top of the ordinary screen.
const (
	width, height = 320, 200

	firstRow = -29 // of an opened top border
	endRow   = 247 // below an opened bottom border

	screenLine = 63 // the scan line of row 0
	lineCycles = 512
	pixelCycle = 83 // a colour written at this cycle shows from x = 0

	// safeCycles covers an interrupt's 60 cycles of entry, the slowest handler (a
	// voice's, as it changes its timer's divider) and the writes that mask them again. A wait
	// that is not longer admits nothing, so every line needs one that is: the plasma's has 119 cycles.
	safeCycles = 108
	maskCycles = 8 // two writes
)

type beam struct {
	bus   cartridge.Bus
	exact gfx.Beam
}

func newBeam(bus cartridge.Bus) beam { return beam{bus, gfx.NewBeam(bus)} }

// wait returns at exactly a cycle of row y. Interrupts must be on hold.
func (b beam) wait(y, cycle int) {
	line := screenLine + y
	nowLine, nowCycle := b.bus.Beam()
	if spare := (line-nowLine)*lineCycles + cycle - nowCycle; spare > maskCycles+safeCycles {
		admitInterrupts(b.bus)
		b.exact.WaitLine(line, cycle-safeCycles)
		holdInterrupts(b.bus)
	}
	b.exact.WaitLine(line, cycle)
}

// write sets a byte register at a cycle of row y.
func (b beam) write(y, cycle int, register uint32, v uint8) {
	b.wait(y, cycle)
	b.bus.Write8(register, v)
}

// holdInterrupts loses none: a masked request stays pending until it is admitted.
func holdInterrupts(bus cartridge.Bus) {
	bus.Write8(cartridge.IMRA, 0)
	bus.Write8(cartridge.IMRB, 0)
}

func admitInterrupts(bus cartridge.Bus) {
	bus.Write8(cartridge.IMRA, cartridge.IntTimerA)
	bus.Write8(cartridge.IMRB, cartridge.IntACIA|cartridge.IntTimerC|cartridge.IntTimerD)
}
