package demo

// The SID voice. The sound chip makes only square waves, high for half of each
// cycle. Let a timer switch a channel's volume off and on at twice the note's pitch,
// and a second square wave gates the first: sound comes out while both are high.
// Tune the gate slightly flat and the two drift past each other, so the pulse narrows
// and widens, as on the Commodore 64's SID chip.
//
// The handler takes 68 cycles with its entry, about a thousand times a second. The
// music player knows nothing of it: each frame we look at what it wrote, and follow.

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/ym2149"
)

const (
	// The lead is channel A.
	leadVolume = cartridge.YMVolume
	leadFine   = cartridge.YMToneFine
	leadCoarse = cartridge.YMToneCoarse

	toneHz     = cartridge.ClockHz / 64 // a tone's pitch is this over its period
	maxTimer   = 255
	gateDetune = 1 // added to the timer's data, or a gate in antiphase could stay so
)

type sid struct {
	bus      cartridge.Bus
	volume   uint8 // The music asks for this.
	gateOpen bool
	period   int // This is the tone's.
	ticks    int // So many of the timer's pass between two interrupts.
}

func newSID(bus cartridge.Bus) *sid {
	s := &sid{bus: bus}
	bus.Handle(cartridge.TimerA, s.flip)
	bus.Write8(cartridge.IERA, cartridge.IntTimerA)
	return s
}

// flip is the trick, and Timer A's handler.
func (s *sid) flip() {
	s.gateOpen = !s.gateOpen
	s.writeVolume()
}

func (s *sid) writeVolume() {
	var v uint8
	if s.gateOpen {
		v = s.volume
	}
	s.bus.Write8(cartridge.YMSelect, leadVolume)
	s.bus.Write8(cartridge.YMData, v)
}

// follow tunes the timer to the note that the player has just written.
func (s *sid) follow(regs ym2149.Registers) {
	if regs[leadVolume] != s.volume {
		s.volume = regs[leadVolume]
		s.writeVolume() // the player's write may have opened a shut gate
	}
	if s.volume == 0 {
		s.bus.Write8(cartridge.TACR, cartridge.TimerStop)
		return
	}
	s.period = int(regs[leadCoarse])<<8 | int(regs[leadFine])
	halfCycle := int(int64(s.period) * cartridge.TimerHz / (2 * toneHz))
	mode, data, divider := timerFor(halfCycle)
	s.ticks = data * divider
	// A running timer takes new data when it next runs out, so the gate never stumbles.
	s.bus.Write8(cartridge.TADR, uint8(data))
	s.bus.Write8(cartridge.TACR, mode)
}

// timerFor returns the setting for a little over so many ticks. The smallest divider
// that will do gives the finest tuning.
func timerFor(ticks int) (mode uint8, data, divider int) {
	for i, by := range [...]int{4, 10, 16, 50, 64, 100, 200} {
		mode, data, divider = cartridge.TimerDiv4+uint8(i), (ticks+by/2)/by+gateDetune, by
		if data <= maxTimer {
			break
		}
	}
	return mode, min(data, maxTimer), divider
}
