package fixed_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/internal/check"
)

func float(n fixed.Num) float64 { return float64(n) / float64(fixed.One) }

func TestArithmetic(t *testing.T) {
	half := fixed.Ratio(1, 2)
	check.Equal(t, "-2.5 times 0.5", fixed.Ratio(-5, 2).Mul(half).String(), "-1.25")
	check.Equal(t, "3 over 0.5", fixed.Int(3).Div(half), fixed.Int(6))
	check.Equal(t, "40,000 squared", fixed.Int(40_000).Mul(fixed.Int(40_000)).Floor(), 1_600_000_000)
	check.Equal(t, "the floor of -0.5", (-half).Floor(), -1)
	check.Equal(t, "0.5 rounded", half.Round(), 1)
	check.Equal(t, "a third", fixed.Ratio(1, 3).String(), "0.3333")
	check.Equal(t, "the sign of a small number", fixed.Sign(-half), -1)
	check.Equal(t, "a step toward 10", fixed.Toward(3, 10, 4), 7)
	check.Equal(t, "a step that would pass it", fixed.Toward(12, 10, 4), 10)
}

func TestSineIsNearTheTrueOne(t *testing.T) {
	for a := -2 * fixed.Turn; a <= 2*fixed.Turn; a++ {
		sin, cos := math.Sincos(2 * math.Pi * float64(a) / float64(fixed.Turn))
		allowed := 0.002
		if a%(fixed.Turn/4) == 0 {
			allowed = 1e-12
		}
		if math.Abs(float(fixed.Sin(a))-sin) > allowed || math.Abs(float(fixed.Cos(a))-cos) > allowed {
			t.Errorf("angle %d: got %v and %v, want %.4f and %.4f", a, fixed.Sin(a), fixed.Cos(a), sin, cos)
		}
	}
}

func TestLengthAndAngleAreNearTheTrueOnes(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		reach := int64(1) << dice.IntN(50)
		v := fixed.Vec{X: fixed.Num(dice.Int64N(2*reach+1) - reach), Y: fixed.Num(dice.Int64N(2*reach+1) - reach)}
		length := math.Hypot(float64(v.X), float64(v.Y))
		if math.Abs(float64(v.Length())-length) > max(1, length*2e-9) {
			t.Fatalf("%#v: the length is %d, want %f", v, v.Length(), length)
		}
		turn := float64(fixed.Turn)
		angle := math.Atan2(float64(v.Y), float64(v.X)) / (2 * math.Pi) * turn
		if got := v.Angle(); got < 0 || got >= fixed.Turn || math.Abs(math.Remainder(float64(got)-angle, turn)) > 1 {
			t.Fatalf("%#v: the angle is %d, want %f", v, got, angle)
		}
	}
	for a := range fixed.Turn {
		check.Equal(t, "the angle of a polar vector", fixed.Polar(a, fixed.Int(100)).Angle(), a)
	}
}

func TestRandIsEvenAndOutlastsASave(t *testing.T) {
	var game, loaded struct{ Dice fixed.Rand }
	game.Dice = fixed.NewRand(1, 2)
	// This is the first number of the PCG-DXSM generator for that seed, as Go's own test has it.
	check.Equal(t, "the first number", game.Dice.Uint64(), 0xc4f5a58656eef510)

	text, err := json.Marshal(game)
	check.Must(t, err)
	check.Must(t, json.Unmarshal(text, &loaded))
	counts := map[int]int{}
	for range 6000 {
		roll := game.Dice.Between(1, 6)
		counts[roll]++
		check.Equal(t, "the loaded game's roll", loaded.Dice.Between(1, 6), roll)
	}
	for side := 1; side <= 6; side++ {
		check.Equal(t, "a side comes about 1,000 times", fixed.Abs(counts[side]-1000) < 100, true)
	}
}
