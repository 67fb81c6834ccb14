package capture

import (
	"math"
	"sync"

	"github.com/vconsole/vconsole/internal/portable"
)

const (
	oversampling = 4
	peakTaps     = 32
)

// betweenSamples has a windowed sinc for each point between the two middle samples of a stretch.
var betweenSamples = sync.OnceValue(func() (rows *[oversampling - 1][peakTaps]float32) {
	rows = new([oversampling - 1][peakTaps]float32)
	for row := range rows {
		for tap := range peakTaps {
			x := math.Pi * (float64(tap-(peakTaps/2-1)) - float64(float64(row+1)/oversampling))
			rows[row][tap] = float32(portable.Sin(x) / x * (1 + portable.Cos(math.Abs(x)/(peakTaps/2))) / 2)
		}
	}
	return rows
})

// A peakMeter finds the highest point of the wave that runs through some samples.
type peakMeter struct {
	peak   float32
	recent []float32
}

// watch takes every stride'th sample.
func (p *peakMeter) watch(samples []float32, stride int) {
	if p.recent == nil {
		p.recent = make([]float32, peakTaps-1)
	}
	for i := 0; i < len(samples); i += stride {
		p.recent = append(p.recent, samples[i])
	}
	rows := betweenSamples()
	for i := 0; i+peakTaps <= len(p.recent); i++ {
		stretch := (*[peakTaps]float32)(p.recent[i:])
		nearer := max(abs(stretch[peakTaps/2-1]), abs(stretch[peakTaps/2]))
		if nearer <= p.peak/2 { // The chip's sound does not double between two samples.
			continue
		}
		var first, second, third float32
		for tap, sample := range stretch {
			first += float32(sample * rows[0][tap])
			second += float32(sample * rows[1][tap])
			third += float32(sample * rows[2][tap])
		}
		p.peak = max(p.peak, nearer, abs(first), abs(second), abs(third))
	}
	p.recent = p.recent[:copy(p.recent, p.recent[len(p.recent)-(peakTaps-1):])]
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }
