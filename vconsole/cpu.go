package vconsole

import (
	"fmt"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/mfp"
)

// What takes emulated time, in cycles.
const (
	accessCycles    = 4
	interruptCycles = 60
)

// A level is a 68000 interrupt level. Only a higher one interrupts a handler.
type level uint8

const (
	hblLevel  level = 2
	vblLevel  level = 4
	mfpLevel  level = 6
	bootLevel level = 7
)

// mfpChannels gives the channel of each interrupt that comes through the MFP.
var mfpChannels = [...]mfp.Channels{
	cartridge.TimerA: mfp.TimerA,
	cartridge.TimerB: mfp.TimerB,
	cartridge.TimerC: mfp.TimerC,
	cartridge.TimerD: mfp.TimerD,
	cartridge.ACIA:   mfp.ACIA,
}

// cpu is what is left of the 68000: the taking of interrupts.
type cpu struct {
	handlers [len(mfpChannels)]func()
	handled  mfp.Channels // These have handlers. The others stay pending, for polling.

	vblPending, hblPending bool

	level               level
	busySince, deadline int64 // The outermost running handler began, and must end, at these times.
	poweredOff          bool
}

func (c *Console) handle(irq cartridge.Interrupt, fn func()) {
	if int(irq) >= len(c.handlers) {
		panic(fmt.Sprintf("Handle: there is no interrupt %d", irq))
	}
	c.handlers[irq] = fn
	c.handled &^= mfpChannels[irq]
	if fn != nil {
		c.handled |= mfpChannels[irq]
	}
	c.mfp.Run(c.now)
	c.replan()
}

// idle serves one interrupt, or else waits for the next event or the given time.
func (c *Console) idle(until int64) {
	if irq, at, ok := c.acknowledge(); ok {
		c.advance(c.now + interruptCycles)
		c.call(at, c.handlers[irq])
		return
	}
	c.advance(min(c.next, until))
}

// acknowledge takes the most urgent request that outranks the running code.
func (c *Console) acknowledge() (irq cartridge.Interrupt, at level, ok bool) {
	if c.level >= mfpLevel || c.poweredOff {
		return 0, 0, false
	}
	if ch := c.mfp.Acknowledge(c.now, c.handled); ch != 0 {
		for mfpChannels[irq] != ch {
			irq++
		}
		c.next = min(c.next, c.mfp.Next())
		return irq, mfpLevel, true
	}
	c.vblPending = c.vblPending && c.handlers[cartridge.VBL] != nil
	c.hblPending = c.hblPending && c.handlers[cartridge.HBL] != nil
	switch {
	case c.vblPending && c.level < vblLevel:
		c.vblPending = false
		return cartridge.VBL, vblLevel, true
	case c.hblPending && c.level < hblLevel:
		c.hblPending = false
		return cartridge.HBL, hblLevel, true
	}
	return 0, 0, false
}

// call runs cartridge code at a level, with one frame's time at most.
func (c *Console) call(at level, fn func()) {
	outerLevel, outerDeadline := c.level, c.deadline
	c.level = at
	if outerLevel == 0 {
		c.busySince, c.deadline = c.now, c.now+int64(c.shifter.FrameCycles())
	}
	fn()
	c.level, c.deadline = outerLevel, outerDeadline
}

// wait lets time pass, and serves the interrupts that outrank the running code.
func (c *Console) wait(cycles int) {
	// No wait can succeed for longer, and the sum must not overflow.
	until := c.now + int64(min(cycles, cartridge.ClockHz))
	for c.now < until {
		c.idle(until)
	}
}

func (c *Console) interruptPending() bool {
	return c.vblPending || c.hblPending || c.mfp.Requests(c.handled) != 0
}
