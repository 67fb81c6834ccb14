package ym2149

import "math"

const never = math.MaxInt32

// A walk goes through a span in which no register changes, from one step of an audible
// generator to the next. It works on copies of them: skip moves the real ones, heard or not.
type walk struct {
	// Each of these is the tick of a generator's next step, or never.
	nextA, nextB, nextC, nextNoise, nextEnvelope int

	periodA, periodB, periodC, noisePeriod, envelopePeriod int

	tones, toneOff, noiseOff uint
	noise                    noiseRegister
	noiseRun                 int // Only the steps that flip the noise matter, so it goes from run to run.
	envelope                 envelope
	envelopeLoad             float32
	curve                    *curve

	// For each set of open channels, the load is fixed + shaped * the envelope's.
	fixed, shaped [8]float32
}

// play hands the synth every change of the output in the next n ticks.
func (c *Chip) play(n int) {
	var w walk
	w.start(c)
	for t := 0; t < n; {
		t = w.run(&c.out, t, n)
		if c.out.isFull() {
			c.out.addStairs()
		}
	}
}

func (w *walk) start(c *Chip) {
	w.toneOff, w.noiseOff = uint(c.regs[RegMixer]&7), uint(c.regs[RegMixer]>>3&7)
	w.tones, w.noise, w.noiseRun, w.envelope, w.curve = c.toneBits, c.noiseBits, c.noiseBits.run(), c.envelope, c.curve
	w.periodA, w.periodB, w.periodC = c.toneCounters[0].period, c.toneCounters[1].period, c.toneCounters[2].period
	w.noisePeriod, w.envelopePeriod = 2*c.noiseCounter.period, c.envelopeCounter.period
	w.nextNoise, w.nextEnvelope, w.envelopeLoad = never, never, c.curve[c.envelope.level()]

	nextTone := [3]int{never, never, never}
	for ch := range 3 {
		var fixed, shaped float32
		switch volume := c.regs[RegVolumeA+Reg(ch)]; {
		case c.mute[ch]:
		case volume&UseEnvelope == 0:
			fixed = c.curve[2*volume+1]
		case c.envelope.holding():
			fixed = w.envelopeLoad
		default:
			shaped, w.nextEnvelope = 1, c.envelopeCounter.wait()
		}
		for open := range 1 << ch {
			w.fixed[open|1<<ch], w.shaped[open|1<<ch] = w.fixed[open]+fixed, w.shaped[open]+shaped
		}
		audible := fixed+shaped != 0
		if audible && w.toneOff>>ch&1 == 0 {
			nextTone[ch] = c.toneCounters[ch].wait()
		}
		if audible && w.noiseOff>>ch&1 == 0 {
			w.nextNoise = c.noiseWait() + (w.noiseRun-1)*w.noisePeriod
		}
	}
	w.nextA, w.nextB, w.nextC = nextTone[0], nextTone[1], nextTone[2]
}

// run goes on from a tick until the end, or until the synth is full. It returns the tick that it has reached.
func (w *walk) run(out *synth, t, end int) int {
	nextTone := min(w.nextA, w.nextB, w.nextC)
	for t < end && !out.isFull() {
		open := (w.tones | w.toneOff) & (-uint(w.noise&1) | w.noiseOff) & 7
		out.set(t, w.fixed[open]+float32(w.shaped[open]*w.envelopeLoad))

		t = min(nextTone, w.nextNoise, w.nextEnvelope)
		if nextTone == t {
			a, b, c := isAt(w.nextA, t), isAt(w.nextB, t), isAt(w.nextC, t)
			w.tones ^= uint(a | b<<1 | c<<2)
			w.nextA += a * w.periodA
			w.nextB += b * w.periodB
			w.nextC += c * w.periodC
			nextTone = min(w.nextA, w.nextB, w.nextC)
		}
		if w.nextNoise == t {
			w.noise = w.noise.shift(w.noiseRun)
			w.noiseRun = w.noise.run()
			w.nextNoise += w.noiseRun * w.noisePeriod
		}
		if w.nextEnvelope == t {
			w.envelope.advance(1)
			w.envelopeLoad = w.curve[w.envelope.level()]
			w.nextEnvelope += w.envelopePeriod
			if w.envelope.holding() {
				w.nextEnvelope = never
			}
		}
	}
	return t
}

// isAt gives 1 or 0, since a branch on which tone steps is often mispredicted.
func isAt(next, t int) int {
	if next == t {
		return 1
	}
	return 0
}
