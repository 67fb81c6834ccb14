package ym2149

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func newChip(t testing.TB, cfg Config) *Chip {
	t.Helper()
	c, err := New(cfg)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// slowChip follows the fact sheet to the letter, one tick at a time.
type slowChip struct {
	regs       Registers
	toneCounts [3]int
	tones      [3]bool
	ticks      int
	noiseCount int
	noise      uint32
	envCount   int
	envSteps   int
}

func (s *slowChip) write(w Write) {
	s.regs.Set(w.Reg, w.Value)
	if w.Reg == RegEnvelopeShape {
		s.envCount, s.envSteps = 0, 0
	}
}

func (s *slowChip) tick() {
	steps := func(count *int, period int) bool {
		*count++
		if *count < period {
			return false
		}
		*count = 0
		return true
	}
	for ch := range s.tones {
		s.tones[ch] = s.tones[ch] != steps(&s.toneCounts[ch], s.regs.TonePeriod(ch))
	}
	s.ticks++
	if s.ticks%2 == 0 && steps(&s.noiseCount, int(s.regs[RegNoise])) {
		s.noise = s.noise>>1 | (s.noise^s.noise>>3)&1<<16
	}
	if steps(&s.envCount, s.regs.EnvelopePeriod()) {
		s.envSteps++
	}
}

func (s *slowChip) envelopeLevel() int {
	// Each shape's first three ramps: down, up, low or high.
	ramps := [16]string{
		"dll", "dll", "dll", "dll", "ull", "ull", "ull", "ull",
		"ddd", "dll", "dud", "dhh", "uuu", "uhh", "udu", "ull",
	}[s.regs[RegEnvelopeShape]]
	ramp := s.envSteps / 32
	if ramp > 2 {
		ramp = 2 - ramp%2
	}
	return map[byte]int{'d': 31 - s.envSteps%32, 'u': s.envSteps % 32, 'l': 0, 'h': 31}[ramps[ramp]]
}

func (s *slowChip) load(cfg Config) float32 {
	var load float32
	for ch := range 3 {
		mixer, volume := s.regs[RegMixer]>>ch, s.regs[RegVolumeA+Reg(ch)]
		level := 2*int(volume) + 1
		if volume&UseEnvelope != 0 {
			level = s.envelopeLevel()
		}
		if (s.tones[ch] || mixer&1 != 0) && (s.noise&1 != 0 || mixer&8 != 0) && !cfg.Mute[ch] {
			load += curves[cfg.Model][level]
		}
	}
	return load
}

func renderSlowly(cfg Config, writes []Write, until int64) []float32 {
	s := slowChip{noise: 1}
	var out synth
	out.init(cfg)
	for tick := range until / tickClocks {
		for ; len(writes) > 0 && writes[0].Time/tickClocks == tick; writes = writes[1:] {
			s.write(writes[0])
		}
		out.reserve(1)
		out.set(0, s.load(cfg))
		out.addStairs()
		out.advance(1)
		s.tick()
	}
	return out.take()
}

func randomWrites(rng *rand.Rand, count int) (writes []Write, end int64) {
	for range count {
		end += rng.Int64N([]int64{4, 200, 5000}[rng.IntN(3)])
		w := Write{Time: end, Reg: Reg(rng.IntN(16)), Value: uint8(rng.IntN([]int{2, 8, 256}[rng.IntN(3)]))}
		if w.Reg == RegMixer || w.Reg >= RegVolumeA && w.Reg <= RegVolumeC || w.Reg == RegEnvelopeShape {
			w.Value = uint8(rng.IntN(256))
		}
		writes = append(writes, w)
	}
	return writes, end + 1000
}

func TestFastPathMatchesTickByTickModel(t *testing.T) {
	for seed := range uint64(24) {
		rng := rand.New(rand.NewPCG(seed, 1))
		cfg := Config{
			Clock:      []float64{STClock, 1e6, 1773400}[seed%3],
			SampleRate: []int{44100, 48000, 8000, 192000}[seed%4],
			Model:      Model(seed / 4 % 2),
			LowPass:    seed%5 == 0,
			Mute:       [3]bool{seed%7 == 0, false, seed%11 == 0},
		}
		writes, end := randomWrites(rng, 500)
		c := newChip(t, cfg)
		var got []float32
		for _, w := range writes {
			c.Write(w)
			if rng.IntN(20) == 0 {
				got = append(got, c.Render(w.Time)...)
			}
		}
		got = append(got, c.Render(end)...)

		want := renderSlowly(cfg, writes, end)
		if len(got) != len(want) || slices.Max(want) < 0.01 {
			t.Fatalf("seed %d: %d samples, want %d; the model's peak is %g", seed, len(got), len(want), slices.Max(want))
		}
		for i := range got {
			if math.Abs(float64(got[i]-want[i])) > 1e-5 {
				t.Fatalf("seed %d: sample %d = %g, want %g", seed, i, got[i], want[i])
			}
		}
	}
}

func TestNoiseRepeatsAfter131071Steps(t *testing.T) {
	r, steps := noiseRegister(1).shift(1), 1
	for ; r != 1; steps++ {
		r = r.shift(1)
	}
	if steps != 131071 {
		t.Errorf("the noise repeats after %d steps", steps)
	}
}

func TestSampleCountDoesNotDrift(t *testing.T) {
	c, samples := newChip(t, Config{Clock: 2e6}), 0
	for frame := range int64(600 * 200) {
		samples += len(c.Render((frame + 1) * 2e6 / 200)) // 220.5 samples each
	}
	if samples != 600*44100 {
		t.Errorf("ten minutes gave %d samples, want %d", samples, 600*44100)
	}
}

// The loudest signal there can be is on wherever the filter's response is positive.
func TestNothingCanClip(t *testing.T) {
	var positive, previous float64
	for at := range taps << phaseBits {
		var step float64
		for _, d := range sharedKernel()[1<<phaseBits-at%(1<<phaseBits)][:at>>phaseBits+1] {
			step += float64(d)
		}
		positive, previous = positive+max(step-previous, 0), step
	}
	for model, c := range curves {
		if peak := positive * float64(mix(3*c[31])); peak >= 1 {
			t.Errorf("model %d can reach %g", model, peak)
		}
	}
}

func TestNearestVolume(t *testing.T) {
	// Volumes 15, 14, 12 and 8 give 1, 0.665, 0.301 and 0.074 of full output.
	for amplitude, want := range map[uint8]uint8{255: 15, 213: 15, 211: 14, 170: 14, 77: 12, 19: 8, 0: 0} {
		if got := NearestVolume(amplitude); got != want {
			t.Errorf("NearestVolume(%d) = %d, want %d", amplitude, got, want)
		}
	}
}

func TestNewRefusesAbsurdConfigs(t *testing.T) {
	for _, cfg := range []Config{{Clock: 1}, {Clock: math.NaN()}, {Clock: 4e9}, {SampleRate: -1}, {SampleRate: 1e6}, {Model: 7}} {
		if _, err := New(cfg); err == nil {
			t.Errorf("New(%+v) succeeded", cfg)
		}
	}
}
