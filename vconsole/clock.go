package vconsole

import (
	"math"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/mfp"
)

const never = math.MaxInt64

// schedule is the clock, and what happens next. All are in CPU cycles.
type schedule struct {
	now  int64
	next int64 // This is the earliest of the times below and the MFP's.

	vbl     int64
	hbl     int64 // It is never if there is no handler.
	display int64 // Timer B's input changes then. It is never unless the timer uses its input.
	serial  int64 // Something happens then on the keyboard's line or on MIDI's.

	frameStart int64 // The last VBL was at this time.
}

// advance lets time pass without taking interrupts. Whatever is due at the very
// end happens too, so a register access sees it.
func (c *Console) advance(to int64) {
	if to > c.deadline && to > c.busySince+int64(c.shifter.FrameCycles()) { // The mode may have changed.
		panic(c.overrun())
	}
	for c.next <= to {
		c.now = c.next
		c.shifter.Run(c.now)
		c.mfp.Run(c.now)
		if c.now == c.serial {
			c.runSerial()
		}
		if c.now == c.hbl {
			c.hblPending = true
		}
		if c.now == c.vbl {
			c.vblPending = true
			c.endFrame()
		}
		c.replan()
	}
	c.now = to
	c.shifter.Run(to)
}

// quietFor reports whether nothing falls due within so many cycles.
func (c *Console) quietFor(cycles int) bool { return int64(cycles) < min(c.next, c.deadline)-c.now }

// skip is a faster advance, for cycles that are quiet.
func (c *Console) skip(cycles int) {
	c.now += int64(cycles)
	c.shifter.Run(c.now)
}

// runSerial brings both ends of the serial lines up to now.
func (c *Console) runSerial() {
	c.ikbd.Run(c.now)
	c.keyboard.Run(c.now)
	c.midi.Run(c.now)
	c.cable.run(c.now, c.midi)
}

// replan passes signals between the chips, and asks each what comes next. It
// follows everything that may have changed an answer.
func (c *Console) replan() {
	c.mfp.SetPins(c.pins())
	displaying, until := c.shifter.Displaying()
	c.mfp.SetDisplay(displaying)

	c.vbl, c.hbl, c.display = c.shifter.NextVBL(), never, never
	if c.handlers[cartridge.HBL] != nil {
		c.hbl = c.shifter.NextHBL()
	}
	if c.mfp.WatchesDisplay() {
		c.display = until
	}
	c.serial = min(c.ikbd.Next(), c.keyboard.Next(), c.midi.Next(), c.cable.next())
	c.next = min(c.vbl, c.hbl, c.display, c.serial, c.mfp.Next())
}

// pins returns the levels on the MFP's inputs. Those with nothing attached are high.
func (c *Console) pins() uint8 {
	pins := uint8(0xFF)
	if c.shifter.Mono() {
		pins &^= mfp.PinColour
	}
	if c.keyboard.Requesting() || c.midi.Requesting() {
		pins &^= mfp.PinACIA
	}
	if c.cable.state == CablePlugged || c.cable.state == CableConnected {
		pins &^= mfp.PinClearToSend
	}
	if c.cable.state == CableConnected {
		pins &^= mfp.PinCarrier
	}
	return pins
}
