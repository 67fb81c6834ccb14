package capture

func putIntegers(dst []byte, samples []float32) {
	most := len(samples) &^ 7
	putEights(dst[:2*most], samples[:most])
	putIntegersPlainly(dst[2*most:], samples[most:])
}

// putEights gives the same integers with SSE2, which every such processor has.
//
//go:noescape
func putEights(dst []byte, samples []float32)
