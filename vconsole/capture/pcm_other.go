//go:build !amd64

package capture

func putIntegers(dst []byte, samples []float32) { putIntegersPlainly(dst, samples) }
