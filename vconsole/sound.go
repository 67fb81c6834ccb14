package vconsole

import (
	"cmp"
	"fmt"

	"github.com/vconsole/vconsole/ym2149"
)

// ymDivider is how many CPU cycles make one of the sound chip's clocks.
const ymDivider = 4

// soundPort is the sound chip as the bus sees it. Writes are gathered with their
// times, and the chip plays a frame of them at once.
type soundPort struct {
	chip *ym2149.Chip

	selected uint8
	regs     ym2149.Registers
	ports    [2]uint8
	latch    uint8 // A read gives this value.

	crystal float32 // It is 0 until a cartridge changes it.

	time          int64 // The last frame ended at this time.
	pending, done []ym2149.Write
	samples       []float32
}

func (s *soundPort) choose(reg uint8) {
	s.selected = reg
	switch port := int(reg) - len(s.regs); {
	case port < 0:
		s.latch = s.regs[reg]
	case port < len(s.ports):
		s.latch = s.ports[port]
	default:
		s.latch = floating
	}
}

// read gives all eight bits of a value just written, until the next selection.
func (s *soundPort) read() uint8 { return s.latch }

func (s *soundPort) write(time int64, v uint8) {
	switch port := int(s.selected) - len(s.regs); {
	case port < 0:
		reg := ym2149.Reg(s.selected)
		s.regs.Set(reg, v)
		s.pending = append(s.pending, ym2149.Write{Time: time, Reg: reg, Value: s.regs[reg]})
	case port < len(s.ports):
		s.ports[port] = v
	default:
		return
	}
	s.latch = v
}

// clock returns the rate of the chip's crystal, in Hz.
func (s *soundPort) clock() float32 { return cmp.Or(s.crystal, ym2149.STClock) }

func (s *soundPort) useClock(time int64, hz int) {
	if hz != 0 && (hz < ym2149.MinClock || hz > ym2149.MaxClock) {
		panic(fmt.Sprintf("a sound clock of %d Hz is outside %d to %d; give 0 for the ST's own", hz, ym2149.MinClock, ym2149.MaxClock))
	}
	if crystal := cmp.Or(float32(hz), ym2149.STClock); crystal != s.clock() {
		s.changeCrystal(time, crystal)
	}
}

func (s *soundPort) changeCrystal(time int64, hz float32) {
	s.crystal = hz
	s.pending = append(s.pending, ym2149.Write{Time: time, Reg: ym2149.RegCrystal, Hz: hz})
}

// playFrame plays the writes so far, up to a time in CPU cycles.
func (s *soundPort) playFrame(end int64) {
	s.done, s.pending, s.time = s.pending, s.done[:0], end/ymDivider
	for _, w := range s.done {
		s.chip.Write(w)
	}
	s.samples = s.chip.Render(s.time)
}

// reset clears the registers by writes, so that a log of those stays true.
func (s *soundPort) reset() {
	s.pending, s.ports = s.pending[:0], [2]uint8{}
	if s.crystal != 0 {
		s.changeCrystal(s.time, ym2149.STClock)
	}
	for s.selected = 0; int(s.selected) < len(s.regs); s.selected++ {
		s.write(s.time, 0)
	}
	s.choose(0)
}
