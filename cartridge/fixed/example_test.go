package fixed_test

import (
	"fmt"

	"github.com/vconsole/vconsole/cartridge/fixed"
)

// A ball is thrown up, and falls back.
func Example() {
	ball, speed := fixed.Pt(10, 100), fixed.Vec{X: fixed.Ratio(3, 2), Y: fixed.Int(-2)}
	for range 4 {
		speed.Y += fixed.One * 3 / 4
		ball = ball.Add(speed)
		fmt.Println(ball, "is in the pixel", ball.Pixel())
	}
	// Output:
	// {11.5 98.75} is in the pixel (11,98)
	// {13 98.25} is in the pixel (13,98)
	// {14.5 98.5} is in the pixel (14,98)
	// {16 99.5} is in the pixel (16,99)
}

// A gun aims at the hero.
func ExampleVec_Angle() {
	gun, hero := fixed.Pt(40, 10), fixed.Pt(40, 90)
	aim := hero.Sub(gun).Angle()
	fmt.Println(aim == fixed.Turn/4, fixed.Polar(aim, fixed.Int(3)))
	// Output: true {0 3}
}

func ExampleRand() {
	dice := fixed.NewRand(7, 0) // A game gives bus.Seed().
	saved := dice
	fmt.Println(dice.Between(1, 6) == saved.Between(1, 6))
	// Output: true
}
