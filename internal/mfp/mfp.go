// Package mfp models the MC68901: four timers, eight input pins and an interrupt
// controller with sixteen channels.
//
// Registers are given by their offset from $FFFA00, and time in CPU cycles. Not
// modelled: the USART, whose registers only hold what is written, and the
// timers' output pins. Sources: the behaviour of Hatari, MAME and MiSTer.
package mfp

import (
	"math"
	"math/bits"
)

const (
	regGPIP  = 0x01
	regAER   = 0x03
	regDDR   = 0x05
	regIERA  = 0x07
	regIERB  = 0x09
	regIPRA  = 0x0B
	regIPRB  = 0x0D
	regISRA  = 0x0F
	regISRB  = 0x11
	regIMRA  = 0x13
	regIMRB  = 0x15
	regVR    = 0x17
	regTACR  = 0x19
	regTBCR  = 0x1B
	regTCDCR = 0x1D
	regTADR  = 0x1F
	regTBDR  = 0x21
	regTCDR  = 0x23
	regTDDR  = 0x25
	regSCR   = 0x27
	regTSR   = 0x2D

	// Size is the length of the register block.
	Size = 0x30

	softwareEnd = 0x08 // This is a bit of VR.
	bufferEmpty = 0x80 // This is a bit of TSR.
)

// Channels is a set of interrupt channels. A higher bit has the higher priority.
type Channels uint16

// The channels that the ST wires to something we model.
const (
	TimerD Channels = 1 << 4
	TimerC Channels = 1 << 5
	ACIA   Channels = 1 << 6
	TimerB Channels = 1 << 8
	TimerA Channels = 1 << 13
)

// Input pins, as bits of GPIP.
const (
	PinCarrier     = 1 << 1 // This and the next are RS-232's, and are low when active.
	PinClearToSend = 1 << 2
	PinACIA        = 1 << 4 // It is low while an ACIA requests.
	PinColour      = 1 << 7
)

// pinChannels gives each pin's channel.
var pinChannels = [8]Channels{1 << 0, 1 << 1, 1 << 2, 1 << 3, ACIA, 1 << 7, 1 << 14, 1 << 15}

// Chip is an MFP.
type Chip struct {
	now int64

	pins, outputs, edges, directions uint8

	enabled, pending, inService, unmasked Channels
	vector                                uint8

	timers [4]timer
	usart  [5]uint8
}

// New returns a chip with its timers stopped and its channels disabled.
func New(pins uint8) *Chip {
	return &Chip{pins: pins, timers: [4]timer{
		{channel: TimerA, pin: 4, input: true}, // Its input is the busy line of an absent printer.
		{channel: TimerB, pin: 3},
		{channel: TimerC},
		{channel: TimerD},
	}}
}

// Run counts the timers on to the given time, at which later calls happen.
func (c *Chip) Run(now int64) {
	if now == c.now {
		return
	}
	c.now = now
	tick := tickAt(now)
	for i := range c.timers {
		if t := &c.timers[i]; t.run(tick) {
			c.signal(t.channel)
		}
	}
}

// Next returns when a timer will next make its channel pending.
func (c *Chip) Next() int64 {
	next := int64(math.MaxInt64)
	for i := range c.timers {
		if t := &c.timers[i]; t.running && t.channel&c.enabled&^c.pending != 0 {
			next = min(next, t.timeout())
		}
	}
	if next == math.MaxInt64 {
		return next
	}
	return cycleOf(next)
}

func (c *Chip) signal(ch Channels) { c.pending |= ch & c.enabled }

// Requests returns those of the given channels that are pending and unmasked.
func (c *Chip) Requests(among Channels) Channels { return c.pending & c.unmasked & among }

// Acknowledge takes the most urgent request among the given channels, or
// returns 0 if there is none.
func (c *Chip) Acknowledge(now int64, among Channels) Channels {
	requests := c.Requests(among)
	if bits.Len16(uint16(requests)) <= bits.Len16(uint16(c.inService)) {
		return 0
	}
	c.Run(now) // The timeouts so far have merged with the request.
	ch := Channels(1) << (bits.Len16(uint16(requests)) - 1)
	c.pending &^= ch
	if c.vector&softwareEnd != 0 {
		c.inService |= ch
	}
	return ch
}

// SetPins sets the levels on the input pins.
func (c *Chip) SetPins(pins uint8) { c.setInputs(pins, c.edges) }

// setInputs fires each pin that comes to equal its active-edge bit, whichever of
// the two has changed.
func (c *Chip) setInputs(pins, edges uint8) {
	fired := (c.pins ^ c.edges) &^ (pins ^ edges) &^ c.directions
	c.pins, c.edges = pins, edges
	for i := range c.timers[:2] {
		if t := &c.timers[i]; t.measuresPulses() {
			fired &^= 1 << t.pin
		}
	}
	for ; fired != 0; fired &= fired - 1 {
		c.signal(pinChannels[bits.TrailingZeros8(fired)])
	}
}

// WatchesDisplay reports whether Timer B is in a mode that uses its input.
func (c *Chip) WatchesDisplay() bool { return c.timers[1].mode >= modeEvents }

// SetDisplay sets Timer B's input. While WatchesDisplay is false, it need only
// be called before a register access.
func (c *Chip) SetDisplay(on bool) {
	if t := &c.timers[1]; t.input != on {
		t.input = on
		c.gate(t)
	}
}

// gate follows a change of a timer's input or of its active edge.
func (c *Chip) gate(t *timer) {
	active := t.input == (c.edges>>t.pin&1 != 0)
	if active == t.active {
		return
	}
	t.active = active
	switch {
	case t.mode == modeEvents && active:
		if t.count(1) {
			c.signal(t.channel)
		}
	case t.measuresPulses():
		t.restart(c.now)
		if !active {
			c.signal(pinChannels[t.pin])
		}
	}
}

// Read returns the register at an odd offset below Size.
func (c *Chip) Read(reg uint8) uint8 {
	switch reg {
	case regGPIP:
		return c.pins&^c.directions | c.outputs&c.directions
	case regAER:
		return c.edges
	case regDDR:
		return c.directions
	case regIERA, regIERB:
		return uint8(c.enabled >> half(reg))
	case regIPRA, regIPRB:
		return uint8(c.pending >> half(reg))
	case regISRA, regISRB:
		return uint8(c.inService >> half(reg))
	case regIMRA, regIMRB:
		return uint8(c.unmasked >> half(reg))
	case regVR:
		return c.vector
	case regTACR, regTBCR:
		return c.timers[(reg-regTACR)/2].mode
	case regTCDCR:
		return c.timers[2].mode<<4 | c.timers[3].mode
	case regTADR, regTBDR, regTCDR, regTDDR:
		return c.timers[(reg-regTADR)/2].counter
	case regTSR:
		return c.usart[(reg-regSCR)/2] | bufferEmpty
	}
	return c.usart[(reg-regSCR)/2]
}

// Write sets the register at an odd offset below Size.
func (c *Chip) Write(reg, v uint8) {
	set, others := Channels(v)<<half(reg), ^(Channels(0xFF) << half(reg))
	switch reg {
	case regGPIP:
		c.outputs = v
	case regAER:
		c.setInputs(c.pins, v)
		c.gate(&c.timers[0])
		c.gate(&c.timers[1])
	case regDDR:
		c.directions = v
	case regIERA, regIERB:
		c.enabled = c.enabled&others | set
		c.pending &= c.enabled
	case regIPRA, regIPRB:
		c.pending &= others | set
	case regISRA, regISRB:
		c.inService &= others | set
	case regIMRA, regIMRB:
		c.unmasked = c.unmasked&others | set
	case regVR:
		c.vector = v & 0xF8
		if v&softwareEnd == 0 {
			c.inService = 0
		}
	case regTACR, regTBCR:
		t := &c.timers[(reg-regTACR)/2]
		t.active = t.input == (c.edges>>t.pin&1 != 0)
		t.setMode(v&0x0F, c.now)
	case regTCDCR:
		c.timers[2].setMode(v>>4&7, c.now)
		c.timers[3].setMode(v&7, c.now)
	case regTADR, regTBDR, regTCDR, regTDDR:
		c.timers[(reg-regTADR)/2].setData(v)
	default:
		c.usart[(reg-regSCR)/2] = v
	}
}

// half returns where an A or B interrupt register lies in a Channels.
func half(reg uint8) uint8 {
	if reg%4 == regIERA%4 {
		return 8
	}
	return 0
}
