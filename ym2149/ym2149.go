// Package ym2149 models the ST's sound chip: three square waves, one noise source
// and one envelope, rendered free of aliases at any clock and sample rate.
//
//	R0-R5    tone period, 12 bits a channel; pitch = clock / (16 * period)
//	R6       noise period, 5 bits
//	R7       mixer; a set bit switches its source off
//	R8-R10   volume, 4 bits a channel, or bit 4 for the envelope
//	R11-R12  envelope period; a ramp lasts 256 * period clocks
//	R13      envelope shape; any write restarts the envelope
//
// Start with [New], give the chip each [Write], and take samples from [Chip.Render].
// A game plays scores with package cartridge/music instead.
//
// A period of 0 acts as 1. Time is counted in the chip's clocks, and each write is
// heard at its own time, so timer effects such as SID voices and sampled drums
// need nothing special.
//
// The three outputs are tied together as in an ST, so they do not simply add.
// Not modelled: ports A and B. Sources: the behaviour of Hatari and MAME, and
// Paulo Simões's measurements of an ST's volume curve.
package ym2149

import (
	"fmt"
)

// Reg is the number of a register.
type Reg uint8

// Registers, numbered as in the data sheet.
const (
	RegToneAFine Reg = iota
	RegToneACoarse
	RegToneBFine
	RegToneBCoarse
	RegToneCFine
	RegToneCCoarse
	RegNoise
	RegMixer
	RegVolumeA
	RegVolumeB
	RegVolumeC
	RegEnvelopeFine
	RegEnvelopeCoarse
	RegEnvelopeShape
)

// UseEnvelope in a volume register makes the channel follow the envelope.
const UseEnvelope = 0x10

// Registers holds a value for each sound register.
type Registers [14]uint8

var masks = Registers{0xFF, 0x0F, 0xFF, 0x0F, 0xFF, 0x0F, 0x1F, 0xFF, 0x1F, 0x1F, 0x1F, 0xFF, 0xFF, 0x0F}

// Set stores the bits of v that a register has. The ports are ignored.
func (r *Registers) Set(reg Reg, v uint8) {
	if reg <= RegEnvelopeShape {
		r[reg] = v & masks[reg]
	}
}

// TonePeriod returns the period of channel 0, 1 or 2.
func (r *Registers) TonePeriod(channel int) int { return int(r[2*channel+1])<<8 | int(r[2*channel]) }

// EnvelopePeriod returns the envelope's period.
func (r *Registers) EnvelopePeriod() int {
	return int(r[RegEnvelopeCoarse])<<8 | int(r[RegEnvelopeFine])
}

// A Write sets a register at a time, in the chip's clocks.
type Write struct {
	Time  int64
	Reg   Reg
	Value uint8
	Hz    float32 // This is for RegCrystal alone.
}

// Model tells the two kinds of chip apart.
type Model uint8

// The models.
const (
	YM2149 Model = iota // YM2149 has 32 envelope steps and the ST's volume curve.
	AY8910              // AY8910 has 16 envelope steps and its own curve.
)

// String returns the name that is printed on the chip.
func (m Model) String() string {
	if m == AY8910 {
		return "AY-3-8910"
	}
	return "YM2149"
}

// STClock is the chip's clock in a PAL ST, in Hz: a quarter of the CPU's.
const STClock = 8_021_247.0 / 4

// The limits of a Config, in Hz.
const (
	MinClock      = 100_000
	MaxClock      = 10_000_000
	MinSampleRate = 8_000
	MaxSampleRate = 192_000
)

// Config describes a chip. Its zero value is an ST's, heard at 44.1 kHz.
type Config struct {
	Clock      float64 // The unit is Hz.
	SampleRate int     // The unit is Hz.
	Model      Model
	LowPass    bool    // LowPass adds the 7.7 kHz filter that follows the chip in an ST.
	Mute       [3]bool // Mute leaves channels out.
}

// Chip is a YM2149 and the samples that it has made.
type Chip struct {
	generators
	curve *curve
	mute  [3]bool
	tick  int64
	out   synth

	crystal crystal
}

// New returns a chip at time 0 with every register clear.
func New(cfg Config) (*Chip, error) {
	if cfg.Clock == 0 {
		cfg.Clock = STClock
	}
	if cfg.SampleRate == 0 {
		cfg.SampleRate = 44100
	}
	switch {
	case !(cfg.Clock >= MinClock && cfg.Clock <= MaxClock):
		return nil, fmt.Errorf("a chip clock of %.0f Hz is outside %d to %d", cfg.Clock, MinClock, MaxClock)
	case cfg.SampleRate < MinSampleRate || cfg.SampleRate > MaxSampleRate:
		return nil, fmt.Errorf("a sample rate of %d Hz is outside %d to %d", cfg.SampleRate, MinSampleRate, MaxSampleRate)
	case cfg.Model > AY8910:
		return nil, fmt.Errorf("unknown chip model %d", cfg.Model)
	}
	c := &Chip{generators: newGenerators(), curve: &curves[cfg.Model], mute: cfg.Mute, crystal: newCrystal(cfg)}
	c.out.init(cfg)
	return c, nil
}

// Write sets a register. A time before that of the last call counts as that time.
func (c *Chip) Write(w Write) {
	if w.Reg == RegCrystal {
		c.changeCrystal(w.Time, float64(w.Hz))
	}
	if w.Reg > RegEnvelopeShape || w.Reg != RegEnvelopeShape && c.regs[w.Reg] == w.Value {
		return
	}
	c.runTo(c.crystal.tickAt(w.Time))
	c.set(w.Reg, w.Value)
}

// Registers returns what the registers hold.
func (c *Chip) Registers() Registers { return c.regs }

// Render runs the chip up to a time, and returns the samples since the last
// Render. They lie within -1..1, and are valid until the next call on the chip.
// The band-limiting delays them by 16 samples.
func (c *Chip) Render(until int64) []float32 {
	c.runTo(c.crystal.tickAt(until))
	return c.out.take()
}

func (c *Chip) runTo(tick int64) {
	for c.tick < tick {
		n := c.out.reserve(tick - c.tick)
		c.play(n)
		c.skip(n)
		c.out.advance(n)
		c.tick += int64(n)
	}
}
