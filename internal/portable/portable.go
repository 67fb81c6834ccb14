// Package portable has functions that give the same result on every processor, to the last bit.
//
// Two things would keep a sound from having the same samples everywhere. A compiler may fuse a product with a sum,
// and round once; converting the product, as in float64(a*b) + c, forbids it. And math.Sin, Exp and their kin
// differ in their last bit from one processor to another, so these stand in for them.
package portable

import "math"

// Sin is for angles of a few turns.
func Sin(x float64) float64 {
	halfTurns := math.Round(x / math.Pi)
	y := nearSine(lessHalfTurns(x, halfTurns))
	if int(halfTurns)%2 != 0 {
		return -y
	}
	return y
}

// Cos is for angles from 0 to π.
func Cos(x float64) float64 {
	if x < math.Pi/4 {
		return 1 + taylorRest(x, 22)
	}
	return -nearSine(lessHalfTurns(x, 0.5))
}

// lessHalfTurns returns x - nπ, with more of π than one float holds.
func lessHalfTurns(x, n float64) float64 {
	const piHigh = 0x1.921FB54442D18p1
	return math.FMA(-n, math.Pi-piHigh, math.FMA(-n, piHigh, x))
}

// nearSine is for angles from -π/2 to π/2.
func nearSine(x float64) float64 { return math.FMA(x, taylorRest(x, 23), x) }

// taylorRest sums a series up to a power of x, less its first term, as a share of that term.
// It is the sine's for an odd power, and the cosine's for an even one.
func taylorRest(x float64, power int) float64 {
	rest := 0.0
	for n := power; n > 1; n -= 2 {
		rest = float64(-x * x / float64(n*(n-1)) * (1 + rest))
	}
	return rest
}

// Exp is for x near 0. It sums the series of e^x - 1 for a sixteenth of x, and doubles that x four times.
func Exp(x float64) float64 {
	x /= 16
	sum := 0.0
	for _, factorial := range []float64{40320, 5040, 720, 120, 24, 6, 2, 1} {
		sum = math.FMA(sum, x, 1/factorial)
	}
	y := float64(sum * x)
	for range 3 {
		y = float64(y * (y + 2))
	}
	return math.FMA(y, y+2, 1)
}

// Tan is for angles from 0 to π.
func Tan(x float64) float64 { return Sin(x) / Cos(x) }

// Pow10 is for powers from -8 to 8. It squares the eighth root three times.
func Pow10(x float64) float64 {
	y := Exp(float64(x * math.Ln10 / 8))
	for range 3 {
		y = float64(y * y)
	}
	return y
}

// Log10 is for x that is not negative. It sums the series of the area tangent for x's mantissa.
func Log10(x float64) float64 {
	if x == 0 {
		return math.Inf(-1)
	}
	mantissa, exponent := math.Frexp(x)
	z, sum := (mantissa-1)/(mantissa+1), 0.0
	for n := 33.0; n > 0; n -= 2 {
		sum = math.FMA(sum, z*z, 1/n)
	}
	return math.FMA(float64(exponent), math.Ln2, 2*z*sum) / math.Ln10
}
