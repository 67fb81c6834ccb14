// Package acia models the MC6850 serial port, of which the ST has one for the
// keyboard and one for MIDI.
//
// Time is in CPU cycles. The far end always speaks 8N1 at one speed: a chip set
// otherwise gets framing errors, and what it sends is lost. Not modelled: parity,
// the modem lines and sending a break. Sources: the behaviour of Hatari and MAME.
package acia

import "math"

const (
	controlDivider   = 0x03
	controlReset     = 0x03
	controlFormat    = 0x1C
	controlTransmit  = 0x60
	controlInterrupt = 0x80 // This bit asks for an interrupt when a byte is received.

	transmitInterrupt = 0x20

	statusReceived = 0x01
	statusCanSend  = 0x02
	statusFraming  = 0x10
	statusOverrun  = 0x20
	statusRequest  = 0x80

	bitsPerByte = 10
	never       = math.MaxInt64
)

// bitCycles is the length of a bit for each divider.
var bitCycles = [4]int64{16, 256, 1024}

// Chip is an ACIA.
type Chip struct {
	farEnd  uint8 // This control value suits the far end.
	deliver func(byte)

	now     int64
	control uint8
	status  uint8

	received   byte
	lost       bool // A byte was lost. The status tells so once the old one is read.
	statusRead bool

	waiting, shifting byte
	busy              bool  // A byte is on the wire.
	next              int64 // At this time the byte on the wire ends, or the waiting one starts.
}

// New returns a chip set up with control, which suits its far end. It calls
// deliver as each byte that it sends ends.
func New(control uint8, deliver func(byte)) *Chip {
	return &Chip{farEnd: control, control: control, deliver: deliver, status: statusCanSend, next: never}
}

// Next returns when the transmitter next changes.
func (c *Chip) Next() int64 { return c.next }

// Run moves on to the given time, at which later calls happen.
func (c *Chip) Run(now int64) {
	for c.next <= now {
		if c.busy && c.matchesFarEnd() {
			c.deliver(c.shifting)
		}
		c.busy = c.status&statusCanSend == 0
		if c.busy {
			c.shifting = c.waiting
			c.status |= statusCanSend
			c.next += bitsPerByte * bitCycles[c.control&controlDivider]
		} else {
			c.next = never
		}
	}
	c.now = now
}

func (c *Chip) inReset() bool       { return c.control&controlDivider == controlReset }
func (c *Chip) matchesFarEnd() bool { return (c.control^c.farEnd)&(controlDivider|controlFormat) == 0 }

// Receive takes a byte that has just ended on the wire.
func (c *Chip) Receive(b byte) {
	switch {
	case c.inReset():
	case c.status&statusReceived != 0:
		c.lost = true
	default:
		c.received = b
		c.status = c.status&^statusFraming | statusReceived
		if !c.matchesFarEnd() {
			c.status |= statusFraming
		}
	}
}

// Requesting reports whether the interrupt line is active.
func (c *Chip) Requesting() bool {
	return c.control&controlInterrupt != 0 && c.status&statusReceived != 0 ||
		c.control&controlTransmit == transmitInterrupt && c.status&statusCanSend != 0 && !c.inReset()
}

// ReadStatus reads the status register.
func (c *Chip) ReadStatus() uint8 {
	c.statusRead = true
	if c.Requesting() {
		return c.status | statusRequest
	}
	return c.status
}

// ReadData takes the received byte.
func (c *Chip) ReadData() byte {
	c.status &^= statusReceived
	if c.statusRead {
		c.status &^= statusOverrun
	}
	if c.lost {
		c.status |= statusOverrun
	}
	c.lost, c.statusRead = false, false
	return c.received
}

// WriteControl sets the control register.
func (c *Chip) WriteControl(v uint8) {
	c.control = v
	if c.inReset() {
		c.status, c.lost, c.busy, c.next = statusCanSend, false, false, never
	}
}

// WriteData hands over a byte to send, replacing one that still waits.
func (c *Chip) WriteData(b byte) {
	if c.inReset() {
		return
	}
	c.waiting = b
	c.status &^= statusCanSend
	if c.next == never {
		c.next = c.now + bitCycles[c.control&controlDivider]
	}
}
