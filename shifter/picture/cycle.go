package picture

import (
	"encoding/binary"
	"slices"

	"github.com/vconsole/vconsole/shifter"
)

// A Cycle is a range of the palette whose colours move round, which makes water flow.
type Cycle struct {
	First, Last int
	Down        bool  // Each colour moves to the next lower index, not the next higher.
	StepMicros  int64 // So many microseconds lie between two moves.
}

const (
	second = 1_000_000

	// FrameMicros is the length of a frame at 50 Hz, by which NEOchrome times its cycling.
	FrameMicros = second / 50
)

func (c Cycle) fits(colours int) bool {
	return 0 <= c.First && c.First < c.Last && c.Last < colours && c.StepMicros > 0
}

// PaletteAfter returns the palette once the picture has shown for so many microseconds.
func (p *Picture) PaletteAfter(micros int64) [16]uint16 {
	palette := p.Palette
	for _, c := range p.Cycles {
		if !c.fits(len(palette)) {
			continue
		}
		colours := palette[c.First : c.Last+1]
		newFirst := int(max(micros, 0) / c.StepMicros % int64(len(colours)))
		if !c.Down {
			newFirst = len(colours) - newFirst
		}
		copy(colours, slices.Concat(colours[newFirst:], colours[:newFirst]))
	}
	return palette
}

// addCycle leaves out a range that could move nothing.
func (p *Picture) addCycle(c Cycle) {
	if c.fits(len(p.Palette)) && p.Resolution != shifter.High {
		p.Cycles = append(p.Cycles, c)
	}
}

// Degas Elite has four ranges. It stores their first colours, then their last, their directions and their speeds.
const (
	degasRanges  = 4
	degasDown    = 0
	degasOff     = 1
	degasUp      = 2
	degasFastest = 128 // Each speed below it waits another 60th of a second.
)

func (p *Picture) readDegasCycles(block []byte) {
	for i := range degasRanges {
		field := func(n int) int { return int(binary.BigEndian.Uint16(block[2*(n*degasRanges+i):])) }
		if direction := field(2); direction == degasDown || direction == degasUp {
			sixtieths := int64(max(degasFastest-field(3), 1))
			p.addCycle(Cycle{field(0), field(1), direction == degasDown, sixtieths * second / 60})
		}
	}
}

func (p *Picture) degasCycles() []byte {
	block := make([]byte, cyclingSize)
	for i := range degasRanges {
		fields := [...]int{0, 0, degasOff, 0}
		if i < len(p.Cycles) {
			c := p.Cycles[i]
			sixtieths := int(min(max((c.StepMicros*60+second/2)/second, 1), degasFastest))
			fields = [...]int{c.First, c.Last, degasUp, degasFastest - sixtieths}
			if c.Down {
				fields[2] = degasDown
			}
		}
		for n, field := range fields {
			binary.BigEndian.PutUint16(block[2*(n*degasRanges+i):], uint16(field))
		}
	}
	return block
}

// NEOchrome has one range, in a word, and then its speed in another. Both start with this bit if it is on.
const neoOn = 0x80

func (p *Picture) readNEOCycle(fields []byte) {
	if fields[0]&fields[2]&neoOn != 0 {
		frames := int64(int8(fields[3]))
		p.addCycle(Cycle{int(fields[1] >> 4), int(fields[1] & 15), frames < 0, max(frames, -frames) * FrameMicros})
	}
}

func (p *Picture) neoCycle() []byte {
	if len(p.Cycles) == 0 {
		return nil
	}
	c := p.Cycles[0]
	frames := min(max((c.StepMicros+FrameMicros/2)/FrameMicros, 1), 127)
	if c.Down {
		frames = -frames
	}
	return []byte{neoOn, byte(c.First<<4 | c.Last&15), neoOn, byte(frames)}
}

// MaxCycles returns how many of a picture's Cycles [Encode] keeps in the format.
func (f Format) MaxCycles() int {
	switch f {
	case Degas, DegasElite:
		return degasRanges
	case NEOchrome:
		return 1
	}
	return 0
}
