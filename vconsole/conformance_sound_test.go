package vconsole_test

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/cmplx"
	"os"
	"path/filepath"
	"testing"

	cart "github.com/vconsole/vconsole/cartridge"
)

const (
	sampleRate = 44100
	settling   = 4410 // samples that a measurement skips
)

// record runs setup at a VBL, and returns the sound of so many frames from there.
func record(t *testing.T, frames int, setup func(r *rig)) (samples []float64) {
	r := colourRig(t)
	r.atVBL = func() { setup(r) }
	for range frames {
		r.frames(1)
		for _, v := range r.console.Sound() {
			samples = append(samples, float64(v))
		}
	}
	return samples
}

func (r *rig) tone(period int, volume uint8) {
	r.ym(cart.YMMixer, 0xFE)
	r.ym(cart.YMToneFine, uint8(period))
	r.ym(cart.YMToneCoarse, uint8(period>>8))
	r.ym(cart.YMVolume, volume)
}

func (r *rig) envelope(period int, shape uint8) {
	r.ym(cart.YMEnvelopeFine, uint8(period))
	r.ym(cart.YMEnvelopeCoarse, uint8(period>>8))
	r.ym(cart.YMEnvelopeShape, shape)
	r.ym(cart.YMVolume, cart.YMUseEnvelope)
}

func (r *rig) noise(period uint8) {
	r.ym(cart.YMMixer, 0xF7)
	r.ym(cart.YMNoise, period)
	r.ym(cart.YMVolume, 15)
}

func meanAndRMS(samples []float64) (mean, rms float64) {
	samples = samples[settling:]
	for _, v := range samples {
		mean += v / float64(len(samples))
	}
	for _, v := range samples {
		rms += (v - mean) * (v - mean) / float64(len(samples))
	}
	return mean, math.Sqrt(rms)
}

func rms(samples []float64) float64 {
	_, rms := meanAndRMS(samples)
	return rms
}

func frequency(samples []float64) float64 {
	mean, rms := meanAndRMS(samples)
	var rises []int
	high := true
	for i, v := range samples[settling:] {
		if high && v < mean-rms/4 {
			high = false
		} else if !high && v > mean+rms/4 {
			high, rises = true, append(rises, i)
		}
	}
	return float64(len(rises)-1) * sampleRate / float64(rises[len(rises)-1]-rises[0])
}

// envelopeLevels returns the amplitude at 1002.66 Hz in each of 30 frames.
func envelopeLevels(t *testing.T, shape uint8) (levels [30]float64) {
	samples := record(t, 32, func(r *rig) {
		r.tone(125, 0)
		r.envelope(1565, shape)
	})
	for f := range levels {
		var sum complex128
		for i, v := range samples[int(math.Round(float64(f)*sampleRate*160256/cart.ClockHz)):][:881] {
			hann := 1 - math.Cos(2*math.Pi*float64(i)/881)
			sum += cmplx.Rect(v*hann, -2*math.Pi*1002.66*float64(i)/sampleRate)
		}
		levels[f] = 2 * cmplx.Abs(sum) / 881
	}
	return levels
}

func TestConformanceSound(t *testing.T) {
	refs := loadReferences(t, "sound.txt")
	within := func(name string, got, want, fraction float64) {
		if !(math.Abs(got/want-1) <= fraction) {
			t.Errorf("%s = %.2f, want %.2f ± %g%%", name, got, want, 100*fraction)
		}
	}
	decibels := func(name string, got, want, tolerance float64) {
		if off := 20 * math.Log10(got/want); !(math.Abs(off) <= tolerance) {
			t.Errorf("%s is %.2f dB off, want at most %g", name, off, tolerance)
		}
	}

	for _, period := range []int{284, 50, 4095} {
		name := fmt.Sprintf("pitch-%d freq", period)
		within(name, frequency(record(t, 50, func(r *rig) { r.tone(period, 15) })), refs.numbers(name)[0], 0.001)
	}

	volume := func(v uint8) float64 { return rms(record(t, 25, func(r *rig) { r.tone(284, v) })) }
	full, wantFull := volume(15), refs.numbers("volume-15 rms")[0]
	for v := range uint8(15) {
		name := fmt.Sprintf("volume-%d rms", v)
		switch got, want := volume(v)/full, refs.numbers(name)[0]/wantFull; {
		case v >= 4:
			decibels(name, got, want, 1)
		case v >= 1:
			decibels(name, got, want, 2)
		case got >= 0.001:
			t.Errorf("%s is %g of full volume", name, got)
		}
	}

	mix := func(volumes [3]uint8) float64 {
		return rms(record(t, 25, func(r *rig) {
			r.ym(cart.YMMixer, 0xFF)
			var on uint8
			r.Handle(cart.TimerA, func() {
				on ^= 0xFF
				for ch, v := range volumes {
					r.ym(cart.YMVolume+uint8(ch), v&on)
				}
			})
			r.Write8(cart.TADR, 48)
			r.Write8(cart.TACR, cart.TimerDiv64)
		}))
	}
	one, wantOne := mix([3]uint8{15}), refs.numbers("mix-15-0-0 rms")[0]
	for _, v := range [][3]uint8{{0, 15, 0}, {0, 0, 15}, {15, 15, 0}, {15, 15, 15}, {12, 0, 0}, {12, 12, 0}, {12, 12, 12}, {8, 8, 8}, {15, 12, 8}} {
		name := fmt.Sprintf("mix-%d-%d-%d rms", v[0], v[1], v[2])
		decibels(name, mix(v)/one, refs.numbers(name)[0]/wantOne, 1)
	}

	const wantHeld = 11013
	held := envelopeLevels(t, 13)[20]
	for shape := range uint8(16) {
		levels := envelopeLevels(t, shape)
		for f, want := range refs.numbers(fmt.Sprintf("envelope-%d envelope", shape)) {
			name := fmt.Sprintf("envelope-%d frame %d", shape, f)
			switch got := levels[f] / held; {
			case want >= 100:
				decibels(name, got, want/wantHeld, 1.5)
			case got >= 0.015, want == 0 && got >= 0.002:
				t.Errorf("%s is %g of the held level, want %g", name, got, want/wantHeld)
			}
		}
	}

	for _, shape := range []uint8{8, 10} {
		name := fmt.Sprintf("buzz-%d freq", shape)
		within(name, frequency(record(t, 50, func(r *rig) {
			r.ym(cart.YMMixer, 0xFF)
			r.envelope(16, shape)
		})), refs.numbers(name)[0], 0.001)
	}

	for _, period := range []uint8{31, 16} {
		name := fmt.Sprintf("noise-%d noise", period)
		samples, want := record(t, 200, func(r *rig) { r.noise(period) }), refs.numbers(name)
		within(name, frequency(samples), want[0], 0.03)
		decibels(name, rms(samples)/full, want[1]/wantFull, 1)
	}
}

func referenceWAV(t *testing.T, name string) (samples []float64) {
	data, err := os.ReadFile(filepath.Join(referenceFolder, name))
	if err != nil {
		t.Fatal(err)
	}
	for data = data[44:]; len(data) >= 2; data = data[2:] {
		samples = append(samples, float64(int16(binary.LittleEndian.Uint16(data))))
	}
	return samples
}

// noiseBits reads a recording of noise at period 31 back into bits, following
// its edges.
func noiseBits(samples []float64) (bits []bool) {
	const bitSamples = sampleRate * 16 * 31 / (cart.ClockHz / 4.0)
	swing, high, lastEdge := rms(samples), false, -1
	for i := 3; i < len(samples); i++ {
		change := samples[i] - samples[i-3]
		if high && change < -swing || !high && change > swing {
			if lastEdge >= 0 {
				for range int(math.Round(float64(i-lastEdge) / bitSamples)) {
					bits = append(bits, high)
				}
			}
			high, lastEdge = !high, i
		}
	}
	return bits
}

func TestConformanceRecordings(t *testing.T) {
	got, want := frequency(record(t, 25, func(r *rig) { r.tone(284, 15) })), frequency(referenceWAV(t, "tone.wav"))
	if math.Abs(got/want-1) > 0.001 {
		t.Errorf("the tone is %.2f Hz, and tone.wav %.2f", got, want)
	}

	for name, samples := range map[string][]float64{
		"noise.wav": referenceWAV(t, "noise.wav"),
		"our noise": record(t, 25, func(r *rig) { r.noise(31) }),
	} {
		bits := noiseBits(samples)
		if len(bits) < 1900 {
			t.Errorf("%s has only %d bits", name, len(bits))
		}
		for n := 20; n < len(bits); n++ {
			if bits[n] != (bits[n-17] != bits[n-14]) {
				t.Fatalf("%s: bit %d is not bit n-17 xor bit n-14", name, n)
			}
		}
	}
}
