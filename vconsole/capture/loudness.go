package capture

// Loudness and true peak are those of ITU-R BS.1770, which EBU R 128 uses.

import (
	"math"

	"github.com/vconsole/vconsole/internal/portable"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// A Level is how loud a sound is. Both fields are minus infinity for silence.
type Level struct {
	Loudness float64 // The unit is LUFS. It is the whole sound's, less its quiet stretches.
	Peak     float64 // The unit is dBTP: it counts the peaks between samples too.
}

// Measure plays a stream as WriteWAV would, and returns its level. With stems, the peak
// is the highest of the whole sound's and of theirs, so that one gain can suit all four.
func Measure(info tune.Info, stream tune.Stream, r Rendering, stems bool) (Level, error) {
	tracks, err := r.tracks(info, 1)
	if err == nil && stems {
		var more []track
		more, err = r.tracks(info, stemCount)
		tracks = append(tracks, more...)
	}
	if err != nil {
		return Level{}, err
	}
	meters := make([]*meter, len(tracks))
	for i, t := range tracks {
		meters[i] = newMeter(t.format.SampleRate, t.format.Channels)
		tracks[i].sink = meters[i]
	}
	if err := r.render(info, stream, tracks); err != nil {
		return Level{}, err
	}
	level := meters[0].level()
	for _, m := range meters[1:] {
		level.Peak = max(level.Peak, m.level().Peak)
	}
	return level, nil
}

const (
	stepsPerSecond = 10
	stepsPerBlock  = 4

	absoluteGate = -70 // Blocks below so many LUFS do not count.
	relativeGate = -10 // Nor do those that are this far below the mean of the rest.
	loudestBlock = 10
	binsPerLU    = 20
)

// A meter is a sink that measures. It sorts blocks into bins by their loudness, so its memory does not grow.
type meter struct {
	sampleRate int
	channels   []meterChannel

	time, stepsDone int64
	steps           [stepsPerBlock]energy // These are the present step and those before it, in a ring.
	bins            [(loudestBlock - absoluteGate) * binsPerLU]energy
}

type meterChannel struct {
	shelf, highPass biquad
	peakMeter
}

// An energy is a sum of squares, or of mean squares.
type energy struct {
	sum   float64
	count int64
}

func (e *energy) add(more energy) { e.sum, e.count = e.sum+more.sum, e.count+more.count }
func (e energy) mean() float64    { return e.sum / float64(max(e.count, 1)) }
func (e energy) loudness() float64 {
	return -0.691 + float64(10*portable.Log10(e.mean()))
}

func newMeter(sampleRate, channels int) *meter {
	m := &meter{sampleRate: sampleRate, channels: make([]meterChannel, channels)}
	for ch := range m.channels {
		m.channels[ch].shelf, m.channels[ch].highPass = kWeighting(float64(sampleRate))
	}
	return m
}

// Write measures the next samples.
func (m *meter) Write(samples []float32) error {
	stride := len(m.channels)
	for ch := range m.channels {
		m.channels[ch].watch(samples[min(ch, len(samples)):], stride)
	}
	for len(samples) > 0 {
		stepEnd := (m.stepsDone + 1) * int64(m.sampleRate) / stepsPerSecond
		n := min(int(stepEnd-m.time), len(samples)/stride)
		step := &m.steps[m.stepsDone%stepsPerBlock]
		for ch := range m.channels {
			step.sum += m.channels[ch].weigh(samples[ch:n*stride], stride)
		}
		step.count, m.time, samples = step.count+int64(n), m.time+int64(n), samples[n*stride:]
		if m.time < stepEnd {
			break
		}
		m.stepsDone++
		if m.stepsDone >= stepsPerBlock {
			m.endBlock()
			m.steps[m.stepsDone%stepsPerBlock] = energy{}
		}
	}
	return nil
}

func (m *meter) endBlock() {
	var block energy
	for _, step := range m.steps {
		block.add(step)
	}
	if loudness := block.loudness(); loudness > absoluteGate {
		m.bins[min(int((loudness-absoluteGate)*binsPerLU), len(m.bins)-1)].add(energy{block.mean(), 1})
	}
}

// Close takes a sound that is shorter than a block for one.
func (m *meter) Close() error {
	if m.stepsDone < stepsPerBlock {
		m.endBlock()
	}
	for ch := range m.channels {
		m.channels[ch].watch(make([]float32, peakTaps), 1)
	}
	return nil
}

func (m *meter) level() Level {
	var audible, counted energy
	for _, bin := range m.bins {
		audible.add(bin)
	}
	for _, bin := range m.bins {
		if bin.loudness() > audible.loudness()+relativeGate {
			counted.add(bin)
		}
	}
	var peak float32
	for _, c := range m.channels {
		peak = max(peak, c.peak)
	}
	return Level{Loudness: counted.loudness(), Peak: 20 * portable.Log10(float64(peak))}
}

// weigh returns the sum of the squares of every stride'th sample, as the ear weighs them.
func (c *meterChannel) weigh(samples []float32, stride int) (sum float64) {
	// An offset, which the high-pass takes out again, keeps silence from decaying into slow, denormal numbers.
	const offset = 1e-9
	for i := 0; i < len(samples); i += stride {
		y := c.highPass.filter(c.shelf.filter(float64(samples[i]) + offset))
		sum += float64(y * y)
	}
	return sum
}

type biquad struct {
	b0, b1, b2, a1, a2 float64
	first, second      float64 // These are its memory.
}

func (f *biquad) filter(x float64) float64 {
	y := float64(f.b0*x) + f.first
	f.first, f.second = float64(f.b1*x)-float64(f.a1*y)+f.second, float64(f.b2*x)-float64(f.a2*y)
	return y
}

// kWeighting returns the standard's two filters. It gives them for 48 kHz alone; these are
// the corners and gains of the analogue filters that come out as those.
func kWeighting(sampleRate float64) (shelf, highPass biquad) {
	const (
		shelfHz, shelfQ, shelfDB = 1681.97445, 0.70717524, 3.99984385
		shelfMiddle              = 0.49966677
		highPassHz, highPassQ    = 38.13547088, 0.50032704
	)
	k := portable.Tan(math.Pi * shelfHz / sampleRate)
	high := portable.Pow10(shelfDB / 20)
	middle := portable.Pow10(shelfMiddle*shelfDB/20) * k / shelfQ
	shelf, a0 := poles(k, shelfQ)
	shelf.b0, shelf.b1, shelf.b2 = (high+middle+float64(k*k))/a0, 2*(float64(k*k)-high)/a0, (high-middle+float64(k*k))/a0

	highPass, _ = poles(portable.Tan(math.Pi*highPassHz/sampleRate), highPassQ)
	highPass.b0, highPass.b1, highPass.b2 = 1, -2, 1
	return shelf, highPass
}

// poles returns a filter with no zeros yet, and what its coefficients have been divided by.
func poles(k, q float64) (f biquad, a0 float64) {
	a0 = 1 + k/q + float64(k*k)
	return biquad{a1: 2 * (float64(k*k) - 1) / a0, a2: (1 - k/q + float64(k*k)) / a0}, a0
}
