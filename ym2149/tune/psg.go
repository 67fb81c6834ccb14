package tune

// A PSG file is a ZX Spectrum emulator's log of an AY-3-8910, frame by frame.
// Source: the manual of Sergey Bulba's Ay_Emul.

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/vconsole/vconsole/ym2149"
)

const (
	psgSignature  = "PSG\x1A"
	psgHeaderSize = 16
	psgVersionAt  = 4
	psgRateAt     = 5 // Versions from psgHasRate on have this field.
	psgHasRate    = 10

	// Any other byte is a register's number, and a value follows it.
	psgFrame  = 0xFF
	psgFrames = 0xFE // A quarter of their number follows.
	psgEnd    = 0xFD

	spectrumClock = 1_773_400
	maxPSGFrames  = MaxYMSize / len(Frame{})
)

func isPSG(data []byte) bool { return bytes.HasPrefix(data, []byte(psgSignature)) }

func readPSG(data []byte) (*Tune, error) {
	y := &ymData{version: '3', clock: spectrumClock, rate: 50, loop: NoLoop}
	var log []byte
	switch {
	case len(data) > psgVersionAt && data[psgVersionAt] == psgFrame: // Some have no more header than the signature.
		log = data[psgVersionAt:]
	case len(data) < psgHeaderSize:
		return nil, errors.New("the file is cut short, within its header")
	default:
		log = data[psgHeaderSize:]
		if data[psgVersionAt] >= psgHasRate && data[psgRateAt] != 0 {
			y.rate = int64(data[psgRateAt])
		}
	}

	count := 0
	if err := walkPSG(log, func(frames int) { count += frames }, func(ym2149.Reg, uint8) {}); err != nil {
		return nil, err
	}
	if count > maxPSGFrames {
		return nil, fmt.Errorf("the file has %d frames; the limit is %d", count, maxPSGFrames)
	}
	y.stored = make([]Frame, 0, count)
	var regs ym2149.Registers
	first := Frame{ym2149.RegEnvelopeShape: KeepShape}
	frame := &first // Writes before the first mark belong to the first frame.
	walkPSG(log, func(frames int) {
		for range frames {
			y.stored = append(y.stored, *frame)
			frame = &y.stored[len(y.stored)-1]
			if len(y.stored) > 1 {
				frame[ym2149.RegEnvelopeShape] = KeepShape
			}
		}
	}, func(reg ym2149.Reg, value uint8) {
		regs.Set(reg, value)
		frame[reg] = regs[reg]
	})
	return y.finish(&Tune{Format: "PSG", Info: Info{Model: ym2149.AY8910}})
}

// walkPSG tells of the frames that begin, and of the writes to the sound registers.
func walkPSG(log []byte, begin func(frames int), write func(ym2149.Reg, uint8)) error {
	for len(log) > 0 && log[0] != psgEnd {
		if log[0] == psgFrame {
			begin(1)
			log = log[1:]
			continue
		}
		switch {
		case len(log) < 2:
			return errors.New("the file is cut short, within a write")
		case log[0] == psgFrames:
			begin(4 * int(log[1]))
		case log[0] <= uint8(ym2149.RegEnvelopeShape):
			write(ym2149.Reg(log[0]), log[1])
		}
		log = log[2:]
	}
	return nil
}
