package ym2149

import (
	"math"
	"slices"
	"sync"

	"github.com/vconsole/vconsole/internal/portable"
)

// The chip's output is a staircase, so the synth pays for each stair, not for each
// tick: it adds a band-limited impulse at the stair's exact place in a buffer of
// differences, and the running sum of that buffer is the sound.
// The conversions of products to their own type are needed; package portable says why.
const (
	taps      = 32
	phaseBits = 8 // The kernel has a row for each 1/256 of a sample.
	beta      = 9
	cutoff    = 20000.0 / 44100 // The response is -6 dB at this share of the sample rate.

	fractionBits = 40 // A position in samples has so many bits after the point.
	blockSamples = 1024

	dcBlockerHz = 11 // The chip's output is never negative, so it needs centring.
	lowPassHz   = 7700
)

type kernel [1<<phaseBits + 1][taps]float32

// sharedKernel holds, for each place between two samples, the differences of a
// band-limited step. Rows of plain sinc samples would lift the treble once summed.
var sharedKernel = sync.OnceValue(func() *kernel {
	const phases = 1 << phaseBits
	const points = taps * phases

	// step integrates a windowed sinc that is one tap narrower than a row.
	var step [points + phases + 1]float64
	const width = points - phases
	for i := range width / 2 {
		x := (float64(i) + 0.5 - width/2) / phases
		edge := x * phases / (width / 2)
		v := portable.Sin(2*math.Pi*cutoff*x) / x * besselI0(beta*math.Sqrt(1-float64(edge*edge)))
		step[phases+1+i], step[points-i] = v, v
	}
	for i := range step[1:] {
		step[i+1] += step[i]
	}

	var k kernel
	for phase := range k {
		for tap := range taps {
			at := (tap+1)*phases - phase
			k[phase][tap] = float32((step[at+phases] - step[at]) / step[len(step)-1])
		}
	}
	return &k
})

func besselI0(x float64) float64 {
	sum, term := 1.0, 1.0
	for k := 1.0; term > 1e-12*sum; k++ {
		term = float64(term * (x * x / (4 * k * k)))
		sum += term
	}
	return sum
}

type diffs [blockSamples + taps]float32

// A stair is a change of the channels' load. Stairs are gathered and then turned into
// sound together, since two tight loops are faster than one that does both.
type stair struct {
	position uint64
	load     float32
}

const stairsAtOnce = 256

type synth struct {
	kernel   *kernel
	perTick  uint64 // A tick lasts this many samples, in fixed point.
	position uint64 // The current tick falls here in diffs.
	level    float32
	diffs    diffs

	stairs     [stairsAtOnce]stair
	stairCount int
	load       float32

	leak, sum           float64
	smoothing, smoothed float64 // These make the low-pass filter, which is off if smoothing is 0.
	ready               []float32
}

func (s *synth) init(cfg Config) {
	rate := float64(cfg.SampleRate)
	s.kernel = sharedKernel()
	s.setClock(rate, cfg.Clock)
	s.leak = portable.Exp(-2 * math.Pi * dcBlockerHz / rate)
	if cfg.LowPass {
		// The pole that is 3 dB down at the corner, or as near as the rate allows.
		b := 2 - portable.Cos(2*math.Pi*min(lowPassHz/rate, 0.5))
		s.smoothing = b - math.Sqrt(float64(b*b)-1)
	}
}

func (s *synth) setClock(sampleRate, clock float64) {
	s.perTick = uint64(math.Ceil(sampleRate * tickClocks / clock * (1 << fractionBits)))
}

// reserve makes room for some of the ticks, and returns how many.
func (s *synth) reserve(ticks int64) int {
	if s.position >= blockSamples/2<<fractionBits {
		s.flush()
	}
	room := blockSamples<<fractionBits - 1 - s.position
	if ticks < 1<<16 && uint64(ticks)*s.perTick <= room {
		return int(ticks)
	}
	return int(min(uint64(ticks), room/s.perTick))
}

func (s *synth) advance(ticks int) { s.position += uint64(ticks) * s.perTick }

// set notes the load at so many ticks from now, if it has changed. The stairs must have room.
// The test is on bits, so that it needs no branch: one here is often mispredicted.
func (s *synth) set(tick int, load float32) {
	count := s.stairCount
	s.stairs[uint8(count)] = stair{s.position + uint64(tick)*s.perTick, load}
	if math.Float32bits(load) != math.Float32bits(s.load) {
		count++
	}
	s.stairCount, s.load = count, load
}

func (s *synth) isFull() bool { return s.stairCount == stairsAtOnce }

func (s *synth) addStairs() {
	const restBits = fractionBits - phaseBits
	var impulses [stairsAtOnce]impulse
	level := s.level
	for i, st := range s.stairs[:s.stairCount] {
		before := level
		level = mix(st.load)
		change := level - before
		late := float32(change * (float32(uint32(st.position)>>8) / (1 << (restBits - 8))))
		impulses[i] = impulse{uint32(st.position >> fractionBits), uint32(uint8(st.position >> restBits)), change - late, late}
	}
	addImpulses(&s.diffs, s.kernel, impulses[:s.stairCount])
	s.level, s.stairCount = level, 0
}

// flush turns the differences that no later step can touch into samples.
func (s *synth) flush() {
	s.addStairs()
	n := int(s.position >> fractionBits)
	start := len(s.ready)
	s.ready = slices.Grow(s.ready, n)[:start+n]
	out := s.ready[start:]

	// Letting the sum leak makes it the DC blocker too.
	// It goes two samples at a time, because each sum must wait for the one before.
	sum, leak, diffs := s.sum, s.leak, s.diffs[:len(out)]
	for i, leakTwice := 1, leak*leak; i < len(out); i += 2 {
		first := float64(diffs[i-1])
		out[i-1] = float32(float64(sum*leak) + first)
		sum = float64(sum*leakTwice) + (float64(first*leak) + float64(diffs[i]))
		out[i] = float32(sum)
	}
	if n%2 == 1 {
		sum = float64(sum*leak) + float64(diffs[n-1])
		out[n-1] = float32(sum)
	}
	s.sum = settle(sum)
	if s.smoothing != 0 {
		for i, v := range out {
			s.smoothed += float64((float64(v) - s.smoothed) * (1 - s.smoothing))
			out[i] = float32(s.smoothed)
		}
		s.smoothed = settle(s.smoothed)
	}

	copy(s.diffs[:taps], s.diffs[n:])
	clear(s.diffs[taps : n+taps])
	s.position -= uint64(n) << fractionBits
}

// settle ends a decay before it reaches the slow, denormal numbers.
func settle(v float64) float64 {
	if math.Abs(v) < 1e-12 {
		return 0
	}
	return v
}

func (s *synth) take() []float32 {
	s.flush()
	samples := s.ready
	s.ready = s.ready[:0]
	return samples
}
