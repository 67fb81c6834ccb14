package sndh

import (
	"encoding/binary"
	"errors"
	"math/bits"
)

// ErrNeedsSTE is the end of a tune that starts the STE's sampled sound.
var ErrNeedsSTE = errors.New("it needs the STE's DMA sound, which an ST does not have")

// The STE's sound registers, as offsets in their page.
const (
	dmaControl    = 0x01
	microwireData = 0x22
	microwireMask = 0x24
	steSize       = 0x26
)

// A steSound is enough of the STE's sound hardware for a tune to set the volume, and to show that it wants more.
type steSound struct {
	regs    [steSize]uint8
	sent    int64 // The microwire began to send at this cycle.
	touched bool
	started bool
}

func (s *steSound) write(offset, v uint8, now int64) {
	s.touched = true
	if offset < steSize {
		s.regs[offset] = v
	}
	switch offset {
	case dmaControl:
		s.started = s.started || v&1 != 0
	case microwireData + 1:
		s.sent = now
	}
}

// read lets a tune wait for the microwire, which shifts its data out and turns its mask once round.
func (s *steSound) read(offset uint8, now int64) uint8 {
	const cyclesPerBit = 8
	shifted := int(min((now-s.sent)/cyclesPerBit, 16))
	var word uint16
	switch offset &^ 1 {
	case microwireData:
		word = binary.BigEndian.Uint16(s.regs[microwireData:]) << shifted
	case microwireMask:
		word = bits.RotateLeft16(binary.BigEndian.Uint16(s.regs[microwireMask:]), shifted)
	default:
		if offset >= steSize {
			return openBus
		}
		return s.regs[offset]
	}
	return uint8(word >> (8 * (^offset & 1)))
}

func (s *steSound) check() error {
	if s.started {
		return ErrNeedsSTE
	}
	return nil
}
