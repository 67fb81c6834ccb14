package vconsole

import "github.com/vconsole/vconsole/ym2149"

// ymDivider is how many CPU cycles make one of the sound chip's clocks.
const ymDivider = 4

// soundPort is the sound chip as the bus sees it. Writes are gathered with their
// times, and the chip plays a frame of them at once.
type soundPort struct {
	chip *ym2149.Chip

	selected uint8
	regs     ym2149.Registers
	ports    [2]uint8
	latch    uint8 // what a read gives

	started bool
	origin  int64 // the first VBL, from which the chip's time counts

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

func (s *soundPort) write(now int64, v uint8) {
	switch port := int(s.selected) - len(s.regs); {
	case port < 0:
		w := ym2149.Write{Reg: ym2149.Reg(s.selected), Value: v}
		if s.started {
			w.Time = (now - s.origin) / ymDivider
		}
		s.regs.Set(w.Reg, v)
		w.Value = s.regs[w.Reg]
		s.pending = append(s.pending, w)
	case port < len(s.ports):
		s.ports[port] = v
	default:
		return
	}
	s.latch = v
}

func (s *soundPort) endFrame(now int64) {
	if !s.started {
		s.started, s.origin = true, now
		return
	}
	s.done, s.pending = s.pending, s.done[:0]
	for _, w := range s.done {
		s.chip.Write(w)
	}
	s.samples = s.chip.Render((now - s.origin) / ymDivider)
}
