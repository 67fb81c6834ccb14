package ym2149

// stOutputs is one channel's output at each of the 32 levels. The odd ones are
// the fixed volumes, as Paulo Simões measured them on an ST; the even ones are
// the geometric means of their neighbours.
var stOutputs = [32]int{
	0, 0, 60, 120, 174, 251, 311, 385, 480, 598, 709, 840, 1028, 1258, 1473, 1725,
	2092, 2536, 2972, 3483, 4236, 5151, 6028, 7054, 8552, 10367, 12317, 14634, 18319, 22931, 28114, 34469,
}

// ayOutputs is the same for the AY-3-8910's 16 levels, from Ayumi's table.
var ayOutputs = [16]int{0, 10, 14, 21, 31, 46, 64, 107, 127, 205, 292, 373, 493, 635, 806, 1000}

// The three outputs share one resistor, so it is their loads that add. With this
// constant, one channel alone gives its own output and three at full give 1.889.
const supply = 3.4

// gain is the height of one channel at full volume. Three give 1.889 times that,
// and band-limiting can raise a signal's peak 1.411 times, so nothing can clip.
const gain = 0.374

// A curve holds the load that a channel draws at each level.
type curve [32]float32

var curves = func() (c [2]curve) {
	load := func(output, full int) float32 {
		x := float64(output) / float64(full)
		return float32(x / (supply - x))
	}
	for level := range 32 {
		c[YM2149][level] = load(stOutputs[level], stOutputs[31])
		c[AY8910][level] = load(ayOutputs[level/2], ayOutputs[15])
	}
	return c
}()

// mix returns the output for the sum of the channels' loads.
func mix(load float32) float32 { return gain * supply * load / (1 + load) }

// NearestVolume returns the volume whose output is closest to a linear amplitude,
// on which 255 is full. That is how a sample is played through a volume register.
func NearestVolume(amplitude uint8) uint8 {
	want := int(amplitude) * stOutputs[31] / 255
	volume := 0
	for volume < 15 && 2*want > stOutputs[2*volume+1]+stOutputs[2*volume+3] {
		volume++
	}
	return uint8(volume)
}
