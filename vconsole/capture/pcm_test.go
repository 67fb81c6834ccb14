package capture

import (
	"encoding/binary"
	"testing"
)

func TestSamplesRoundAndClipWhereverTheyStand(t *testing.T) {
	const step = 1.0 / 32768
	for sample, want := range map[float32]int16{
		0: 0, 0.5: 16384, -1: -32768, 1: 32767, 3: 32767, -3: -32768,
		0.4 * step: 0, 0.6 * step: 1, 1.5 * step: 2, 2.5 * step: 2, -0.6 * step: -1,
	} {
		for place := range 19 {
			samples, out := make([]float32, 19), make([]byte, 2*19)
			samples[place] = sample
			putIntegers(out, samples)
			if got := int16(binary.LittleEndian.Uint16(out[2*place:])); got != want {
				t.Errorf("%g at %d became %d, want %d", sample, place, got, want)
			}
		}
	}
}
