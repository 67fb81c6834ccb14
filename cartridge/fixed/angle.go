package fixed

// An Angle is a direction. 0 points right, and Turn/4 down. Any value will do: they go round.
type Angle int

// Turn is a full circle.
const Turn Angle = 1024

// Sin returns the sine of an angle, to within 0.002. It is exact at each quarter turn.
func Sin(a Angle) Num {
	const half = Turn / 2
	a &= Turn - 1
	if a >= half {
		return -Sin(a - half)
	}
	// This is Bhaskara's formula, which needs only whole numbers. It merits twelve bits.
	const bits = 12
	p := Num(a * (half - a))
	return 4 * p << bits / (Num(5*half*half/4) - p) << (fractionBits - bits)
}

// Cos returns the cosine of an angle.
func Cos(a Angle) Num { return Sin(a + Turn/4) }
