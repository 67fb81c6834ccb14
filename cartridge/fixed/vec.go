package fixed

import (
	"image"
	"math"
	"sort"
)

// A Vec is a place or a speed. As on the screen, Y grows downward.
type Vec struct{ X, Y Num }

// Pt returns the Vec of a pixel.
func Pt(x, y int) Vec { return Vec{Int(x), Int(y)} }

// Polar returns the Vec that has a direction and a length.
func Polar(a Angle, length Num) Vec { return Vec{Cos(a), Sin(a)}.Scale(length) }

// Add returns v plus w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v minus w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v times n.
func (v Vec) Scale(n Num) Vec { return Vec{v.X.Mul(n), v.Y.Mul(n)} }

// Pixel returns the pixel that holds v.
func (v Vec) Pixel() image.Point { return image.Pt(v.X.Floor(), v.Y.Floor()) }

// Length returns how long v is, to one part in a thousand million or one step.
func (v Vec) Length() Num {
	small, shift := v.shrunk()
	square := small.X*small.X + small.Y*small.Y
	// A float's root is only a first guess, so no machine's rounding shows in the result.
	root := Num(math.Sqrt(float64(square))) + 1
	for root*root > square {
		root--
	}
	return root << shift
}

// shrunk halves v until its square cannot overflow, and says how often it did.
func (v Vec) shrunk() (small Vec, halvings int) {
	for max(Abs(v.X), Abs(v.Y)) >= 1<<31 {
		v, halvings = Vec{v.X / 2, v.Y / 2}, halvings+1
	}
	return v, halvings
}

// Angle returns the direction of v, from 0 to Turn-1. It is the arctangent of Y over X, to
// within a step. The zero Vec points right.
func (v Vec) Angle() Angle {
	v, _ = v.shrunk()
	x, y := Abs(v.X), Abs(v.Y)
	// beyond is how far an angle has passed the direction, which is mirrored into the first quarter.
	beyond := func(a Angle) Num { return Sin(a)*x - Cos(a)*y }
	a := Angle(sort.Search(int(Turn/4), func(a int) bool { return beyond(Angle(a)) >= 0 }))
	if a > 0 && -beyond(a-1) < beyond(a) {
		a--
	}
	if v.X < 0 {
		a = Turn/2 - a
	}
	if v.Y < 0 {
		a = (Turn - a) % Turn
	}
	return a
}
