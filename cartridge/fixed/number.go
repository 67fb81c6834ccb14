// Package fixed is the arithmetic of a game's rules: numbers with fractions, vectors, angles
// and chance. It uses whole numbers alone, so a game plays the same on every machine.
// Floating point does not promise that.
//
//	speed := fixed.Vec{X: fixed.Int(2), Y: -fixed.Ratio(7, 2)}
//	speed.Y += fixed.One / 5
//	ball = ball.Add(speed)
//	screen.Draw(sprite, ball.X.Floor(), ball.Y.Floor())
package fixed

import "strconv"

// A Num is a number in steps of 1/65536. Add, subtract and compare two with Go's operators,
// and likewise multiply or divide one by a constant. Between two Nums, use Mul and Div.
type Num int64

const fractionBits = 16

// One is the Num 1.
const One Num = 1 << fractionBits

// Int returns the Num of a whole number.
func Int(n int) Num { return Num(n) * One }

// Ratio returns a divided by b.
func Ratio(a, b int) Num { return Int(a) / Num(b) }

// Mul returns n times m, which must lie within two thousand million of 0.
func (n Num) Mul(m Num) Num { return n * m / One }

// Div returns n divided by m.
func (n Num) Div(m Num) Num { return n * One / m }

// Floor returns the greatest whole number that is not above n.
func (n Num) Floor() int { return int(n >> fractionBits) }

// Round returns the nearest whole number. A half goes up.
func (n Num) Round() int { return (n + One/2).Floor() }

// String returns n to four decimal places at most.
func (n Num) String() string {
	const tenThousand = 10_000
	return strconv.FormatFloat(float64((n*tenThousand).Round())/tenThousand, 'f', -1, 64)
}

// Signed is an int or a Num, or a type made from one.
type Signed interface{ ~int | ~int64 }

// Abs returns the size of n.
func Abs[N Signed](n N) N { return max(n, -n) }

// Sign returns -1, 0 or 1.
func Sign[N Signed](n N) int { return int(Clamp(n, -1, 1)) }

// Clamp returns the number from low to high that is nearest to n.
func Clamp[N Signed](n, low, high N) N { return max(low, min(n, high)) }

// Toward returns n moved toward a target by a step at most.
func Toward[N Signed](n, target, step N) N { return Clamp(target, n-step, n+step) }
