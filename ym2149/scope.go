package ym2149

// A Scope follows the three channels' levels without making any sound, for displays.
// It uses integers alone, so it gives the same on every platform.
type Scope struct {
	generators
	tick int64
}

// NewScope returns a scope at time 0 with every register clear.
func NewScope() *Scope { return &Scope{generators: newGenerators()} }

// Write sets a register, as on a Chip.
func (s *Scope) Write(w Write) {
	s.runTo(w.Time)
	s.set(w.Reg, w.Value)
}

// Registers returns what the registers hold.
func (s *Scope) Registers() Registers { return s.regs }

// Levels runs up to a time, and returns each channel's level then, from 0 to 31.
func (s *Scope) Levels(time int64) (levels [3]uint8) {
	s.runTo(time)
	mixer := uint(s.regs[RegMixer])
	open := (s.toneBits | mixer) & (-uint(s.noiseBits&1) | mixer>>3)
	for ch := range levels {
		switch volume := s.regs[RegVolumeA+Reg(ch)]; {
		case open>>ch&1 == 0 || volume == 0:
		case volume&UseEnvelope != 0:
			levels[ch] = s.envelope.level()
		default:
			levels[ch] = 2*volume + 1
		}
	}
	return levels
}

func (s *Scope) runTo(time int64) {
	for s.tick < time/tickClocks {
		n := min(time/tickClocks-s.tick, 1<<20)
		s.skip(int(n))
		s.tick += n
	}
}

// Trace fills trace with the levels at even steps between two times, making the
// writes, which lie between them, on the way.
func (s *Scope) Trace(trace [][3]uint8, writes []Write, from, to int64) {
	for i := range trace {
		time := from + (to-from)*int64(i)/int64(len(trace))
		for ; len(writes) > 0 && writes[0].Time <= time; writes = writes[1:] {
			s.Write(writes[0])
		}
		trace[i] = s.Levels(time)
	}
	for _, w := range writes {
		s.Write(w)
	}
}

// Trigger returns where to start showing so many points of a channel's trace, so
// that a steady wave stands still: at its steepest early rise.
func Trigger(trace [][3]uint8, channel, points int) (start int) {
	steepest := 0
	for i := 1; i+points <= len(trace); i++ {
		if rise := int(trace[i][channel]) - int(trace[i-1][channel]); rise > steepest {
			start, steepest = i, rise
		}
	}
	return start
}
