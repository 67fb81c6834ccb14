package music

import (
	"maps"
	"slices"
	"sync"

	"github.com/vconsole/vconsole/cartridge/fixed"
)

// A drum is a recipe for a sample: a skin or two that ring, and a burst of noise.
// Times are in milliseconds, and loudness is in hundredths.
type drum struct {
	length int
	skins  []skin

	noise, noiseHalfLife int
	brightness           int // The noise loses its bass so many times.
	claps                int // The noise starts afresh so many times.
}

// A skin is a sine whose pitch falls as it dies away.
type skin struct {
	loudness, halfLife          int
	fromHz, toHz, pitchHalfLife int
}

var drums = map[string]drum{
	"kick":    {length: 200, skins: []skin{{150, 42, 260, 52, 14}}, noise: 35, noiseHalfLife: 2},
	"snare":   {length: 200, skins: []skin{{75, 22, 300, 180, 8}, {30, 14, 420, 330, 8}}, noise: 85, noiseHalfLife: 36},
	"hat":     {length: 60, noise: 100, noiseHalfLife: 10, brightness: 2},
	"openhat": {length: 300, noise: 100, noiseHalfLife: 60, brightness: 2},
	"crash":   {length: 900, skins: []skin{{12, 120, 3170, 3170, 1}, {10, 160, 4430, 4430, 1}}, noise: 100, noiseHalfLife: 170, brightness: 1},
	"clap":    {length: 200, skins: []skin{{20, 20, 1250, 1100, 10}}, noise: 100, noiseHalfLife: 30, claps: 3},
	"rim":     {length: 50, skins: []skin{{70, 7, 480, 450, 5}, {60, 5, 1750, 1680, 5}}, noise: 30, noiseHalfLife: 2},
	"cowbell": {length: 220, skins: []skin{{65, 38, 560, 560, 1}, {65, 34, 835, 835, 1}, {20, 14, 2505, 2505, 1}}},
	"lowtom":  {length: 320, skins: []skin{{115, 62, 165, 88, 45}}, noise: 22, noiseHalfLife: 8},
	"tom":     {length: 280, skins: []skin{{115, 54, 225, 124, 40}}, noise: 22, noiseHalfLife: 8},
	"hightom": {length: 240, skins: []skin{{115, 46, 300, 172, 35}}, noise: 22, noiseHalfLife: 8},
}

func kitNames() []string { return slices.Sorted(maps.Keys(drums)) }

// kit makes each drum once, when a score first asks for it.
var kit = sync.OnceValue(func() map[string]func() *sample {
	samples := map[string]func() *sample{}
	for name, d := range drums {
		samples[name] = sync.OnceValue(func() *sample { return newSample(d.wave()) })
	}
	return samples
})

func samplesIn(milliseconds int) int { return milliseconds * sampleHz / 1000 }

// decayed returns what is left of a value one sample later.
func decayed(value, halfLife int) int {
	const ln2 = 693 // thousandths
	return value - value*ln2/(1000*samplesIn(halfLife))
}

// wave clips what is too loud, which gives a drum its punch.
func (d drum) wave() []int {
	wave := make([]int, samplesIn(d.length))
	d.addNoise(wave)
	for _, s := range d.skins {
		s.addTo(wave)
	}
	tail := len(wave) / 4
	for i, v := range wave {
		wave[i] = fixed.Clamp(v, -fullScale, fullScale) * min(len(wave)-1-i, tail) / tail
	}
	return wave
}

func (s skin) addTo(wave []int) {
	const fine = 1 << 16
	height, above, phase := s.loudness*fullScale/100, (s.fromHz-s.toHz)*fine, 0
	for i := range wave {
		angle := fixed.Angle(phase * int(fixed.Turn) / (sampleHz * fine))
		wave[i] += height * int(fixed.Sin(angle)) / int(fixed.One)
		phase += s.toHz*fine + above
		height, above = decayed(height, s.halfLife), decayed(above, s.pitchHalfLife)
	}
}

func (d drum) addNoise(wave []int) {
	const clapGap, clapHalfLife = 10, 3
	if d.noise == 0 {
		return
	}
	chance := fixed.NewRand(1, 0)
	noise := make([]int, len(wave))
	for i := range noise {
		noise[i] = chance.IntN(2*fullScale) - fullScale
	}
	for range d.brightness {
		for i := len(noise) - 1; i > 0; i-- {
			noise[i] = (noise[i] - noise[i-1]) * 2 / 3
		}
	}
	height := 0
	for i := range wave {
		clap, halfLife := i/samplesIn(clapGap), d.noiseHalfLife
		if clap <= d.claps && i%samplesIn(clapGap) == 0 {
			height = d.noise * fullScale / 100
		}
		if clap < d.claps {
			halfLife = clapHalfLife
		}
		wave[i] += noise[i] * height / fullScale
		height = decayed(height, halfLife)
	}
}
