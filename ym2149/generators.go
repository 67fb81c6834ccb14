package ym2149

import "math/bits"

// tickClocks is the length of a tick. Nothing in the chip moves faster.
const tickClocks = 8

// A counter counts up, and on reaching or passing its period returns to 0 and
// steps its generator.
type counter struct{ count, period int }

// wait returns the number of counts until the next step.
func (c *counter) wait() int { return max(c.period-c.count, 1) }

// run makes n counts and returns the number of steps.
func (c *counter) run(n int) int {
	wait := c.wait()
	if n < wait {
		c.count += n
		return 0
	}
	rest, period := uint32(n-wait), uint32(c.period)
	c.count = int(rest % period)
	return 1 + int(rest/period)
}

// noiseRegister has 17 bits, of which the lowest is the output.
type noiseRegister uint32

// maxShift is how many new bits depend on old ones alone.
const maxShift = 14

func (r noiseRegister) shift(n int) noiseRegister {
	return r>>(n&15) | (r^r>>3)<<((17-n)&31)&(1<<17-1)
}

// run returns the number of steps until the output flips, but at most maxShift.
func (r noiseRegister) run() int { return bits.TrailingZeros32(uint32(r^-(r&1)) | 1<<maxShift) }

// Bits of an envelope shape.
const (
	shapeHold = 1 << iota
	shapeAlternate
	shapeAttack
	shapeContinue
)

const rampSteps = 32

type envelope struct {
	shape uint8
	step  int // It counts through two ramps.
}

func (e *envelope) repeats() bool { return e.shape&(shapeContinue|shapeHold) == shapeContinue }
func (e *envelope) holding() bool { return e.step >= rampSteps && !e.repeats() }

func (e *envelope) advance(steps int) {
	e.step += steps
	if e.repeats() {
		e.step &= 2*rampSteps - 1
	} else {
		e.step = min(e.step, rampSteps)
	}
}

func (e *envelope) level() uint8 { return envelopeLevels[e.shape&15][e.step&(2*rampSteps-1)] & 31 }

var envelopeLevels = func() (levels [16][2 * rampSteps]uint8) {
	for shape := range levels {
		for step := range levels[shape] {
			rising, along := shape&shapeAttack != 0, step%rampSteps
			if step >= rampSteps {
				if shape&shapeContinue == 0 {
					continue
				}
				rising = rising != (shape&shapeAlternate != 0)
				if shape&shapeHold != 0 {
					along = rampSteps - 1
				}
			}
			if !rising {
				along = rampSteps - 1 - along
			}
			levels[shape][step] = uint8(along)
		}
	}
	return levels
}()

// generators is the chip's digital half.
type generators struct {
	regs Registers

	toneCounters [3]counter
	toneBits     uint

	noiseCounter counter // It counts every second tick.
	oddTick      int
	noiseBits    noiseRegister

	envelopeCounter counter
	envelope        envelope
}

func newGenerators() generators {
	g := generators{noiseBits: 1}
	for reg := range g.regs {
		g.set(Reg(reg), 0)
	}
	return g
}

func (g *generators) set(reg Reg, v uint8) {
	g.regs.Set(reg, v)
	switch {
	case reg <= RegToneCCoarse:
		g.toneCounters[reg/2].period = max(g.regs.TonePeriod(int(reg/2)), 1)
	case reg == RegNoise:
		g.noiseCounter.period = max(int(g.regs[RegNoise]), 1)
	case reg == RegEnvelopeFine, reg == RegEnvelopeCoarse:
		g.envelopeCounter.period = max(g.regs.EnvelopePeriod(), 1)
	case reg == RegEnvelopeShape:
		g.envelope, g.envelopeCounter.count = envelope{shape: g.regs[reg]}, 0
	}
}

// noiseWait returns the number of ticks until the noise's next step.
func (g *generators) noiseWait() int { return 2*g.noiseCounter.wait() - g.oddTick }

// skip moves every generator on by n ticks.
func (g *generators) skip(n int) {
	for ch := range g.toneCounters {
		g.toneBits ^= uint(g.toneCounters[ch].run(n)&1) << ch
	}
	g.envelope.advance(g.envelopeCounter.run(n))

	steps := g.noiseCounter.run((n + g.oddTick) / 2)
	g.oddTick ^= n & 1
	for ; steps > maxShift; steps -= maxShift {
		g.noiseBits = g.noiseBits.shift(maxShift)
	}
	g.noiseBits = g.noiseBits.shift(steps)
}
