package check

// Pitch returns the frequency in Hz of a steady wave that rises through zero once in each cycle.
func Pitch(samples []float32, sampleRate int) float64 {
	var first, last float64
	cycles := -1
	for i := 1; i < len(samples); i++ {
		if before, after := float64(samples[i-1]), float64(samples[i]); before < 0 && after >= 0 {
			last = float64(i) + before/(before-after)
			cycles++
			if cycles == 0 {
				first = last
			}
		}
	}
	return float64(cycles*sampleRate) / (last - first)
}
