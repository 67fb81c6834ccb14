package ym2149

// An impulse is a stair of the chip's output, as a mix of two neighbouring rows of the kernel.
type impulse struct {
	sample, phase uint32
	early, late   float32 // These are the weights of the two rows.
}

// addImpulsesPlainly is where the time goes, so it is unrolled.
func addImpulsesPlainly(diffs *diffs, k *kernel, impulses []impulse) {
	for _, im := range impulses {
		dst, a, b, x, y := (*[taps]float32)(diffs[im.sample:]), &k[im.phase], &k[im.phase+1], im.early, im.late
		for i := 0; i <= taps-4; i += 4 {
			dst[i] += float32(a[i]*x) + float32(b[i]*y)
			dst[i+1] += float32(a[i+1]*x) + float32(b[i+1]*y)
			dst[i+2] += float32(a[i+2]*x) + float32(b[i+2]*y)
			dst[i+3] += float32(a[i+3]*x) + float32(b[i+3]*y)
		}
	}
}
