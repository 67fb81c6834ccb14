package ym2149

import (
	"math"
	"math/cmplx"
	"testing"
)

func steadyTone(t testing.TB, cfg Config, period int) []float32 {
	cfg.Clock = 2e6
	c := newChip(t, cfg)
	for reg, v := range map[Reg]int{RegToneAFine: period & 0xFF, RegToneACoarse: period >> 8, RegMixer: 0x3E, RegVolumeA: 15} {
		c.Write(Write{Time: 0, Reg: reg, Value: uint8(v)})
	}
	c.Render(1e6) // the DC blocker settles
	return c.Render(2e6)
}

// level returns the strength of one frequency, in dB, through a window that leaks
// less than -150 dB.
func level(samples []float32, rate int, hz float64) float64 {
	var sum complex128
	var weight float64
	for i, v := range samples {
		x := 2*float64(i)/float64(len(samples)) - 1
		w := besselI0(20 * math.Sqrt(1-x*x))
		sum, weight = sum+cmplx.Rect(w*float64(v), 2*math.Pi*hz*float64(i)/float64(rate)), weight+w
	}
	return 20 * math.Log10(2*cmplx.Abs(sum)/weight)
}

func TestTrebleIsFlatAndAliasesAreFarDown(t *testing.T) {
	for _, rate := range []int{44100, 48000} {
		cfg := Config{SampleRate: rate}
		reference := level(steadyTone(t, cfg, 284), rate, 125000.0/284)
		if treble := level(steadyTone(t, cfg, 7), rate, 125000.0/7); math.Abs(treble-reference) > 0.6 {
			t.Errorf("%d Hz: 17.9 kHz is %.2f dB off", rate, treble-reference)
		}
		for _, period := range []int{11, 7, 3} {
			samples := steadyTone(t, cfg, period)
			for harmonic := 1.0; harmonic < 12; harmonic += 2 {
				hz := harmonic * 125000 / float64(period)
				folded := math.Abs(math.Remainder(hz, float64(rate)))
				if alias := level(samples, rate, folded) - reference; hz > 20000 && folded < 19000 && alias > -100 {
					t.Errorf("%d Hz, period %d: harmonic %g folds to %.0f Hz at %.1f dB", rate, period, harmonic, folded, alias)
				}
			}
		}
	}
}

func TestLowPassIsThreeDecibelsDownAtItsCorner(t *testing.T) {
	const period, hz = 16, 125000.0 / 16
	for _, rate := range []int{44100, 192000} {
		loss := level(steadyTone(t, Config{SampleRate: rate}, period), rate, hz) - level(steadyTone(t, Config{SampleRate: rate, LowPass: true}, period), rate, hz)
		if math.Abs(loss-3.07) > 0.1 {
			t.Errorf("%d Hz: 7.8 kHz loses %.2f dB", rate, loss)
		}
	}
}

func TestAYHasSixteenEnvelopeSteps(t *testing.T) {
	for level := 0; level < 32; level += 2 {
		if curves[AY8910][level] != curves[AY8910][level+1] {
			t.Errorf("levels %d and %d differ", level, level+1)
		}
	}
	if ratio := mix(curves[AY8910][2*12+1]) / mix(curves[AY8910][31]); math.Abs(float64(ratio)-0.493) > 1e-4 {
		t.Errorf("volume 12 gives %g of full output, want 0.493", ratio)
	}
}

func TestScopeShowsEachChannel(t *testing.T) {
	var trace [6][3]uint8
	NewScope().Trace(trace[:], []Write{{Time: 0, Reg: RegToneAFine, Value: 2}, {Time: 0, Reg: RegMixer, Value: 0x3E}, {Time: 0, Reg: RegVolumeA, Value: 15}, {Time: 0, Reg: RegVolumeC, Value: UseEnvelope}, {Time: 24, Reg: RegVolumeB, Value: 4}}, 0, 48)
	if want := [6][3]uint8{{0, 0, 31}, {0, 0, 30}, {31, 0, 29}, {31, 9, 28}, {0, 9, 27}, {0, 9, 26}}; trace != want {
		t.Errorf("got %v, want %v", trace, want)
	}
	if got := Trigger(trace[:], 0, 3); got != 2 {
		t.Errorf("Trigger = %d, want 2", got)
	}
}

// BenchmarkWorstCase has every generator audible, and at its fastest.
func BenchmarkWorstCase(b *testing.B) {
	writes := []Write{{Time: 0, Reg: RegVolumeA, Value: 15}, {Time: 0, Reg: RegVolumeB, Value: UseEnvelope}, {Time: 0, Reg: RegVolumeC, Value: UseEnvelope}, {Time: 0, Reg: RegEnvelopeShape, Value: 10}, {Time: 0, Reg: RegMixer, Value: 0x14}}
	const clocks = 2e6 / 50
	cfg := Config{Clock: 2e6, SampleRate: 44100}
	run := func(name string, frame func()) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				frame()
			}
			b.ReportMetric(float64(b.N)/50/b.Elapsed().Seconds(), "x-real-time")
		})
	}
	c := newChip(b, cfg)
	for _, w := range writes {
		c.Write(w)
	}
	run("fast", func() { c.Render(c.tick*tickClocks + clocks) })
	run("tick-by-tick-baseline", func() { renderSlowly(cfg, writes, clocks) })
}
