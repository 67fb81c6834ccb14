package capture

import (
	"encoding/binary"
	"math"
)

// putIntegersPlainly rounds samples to 16 bits. It needs two bytes of dst for each.
func putIntegersPlainly(dst []byte, samples []float32) {
	// At this size a float's last bit is worth 1/32768, so adding it rounds, and
	// leaves the integer in the low bits.
	const offset = 384
	zero := int32(math.Float32bits(offset))
	for i, v := range samples {
		n := int32(math.Float32bits(v+offset)) - zero
		binary.LittleEndian.PutUint16(dst[2*i:], uint16(max(math.MinInt16, min(n, math.MaxInt16))))
	}
}
