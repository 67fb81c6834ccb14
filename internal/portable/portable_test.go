package portable

import (
	"math"
	"testing"
)

func TestPortableFunctionsAgreeWithPackageMath(t *testing.T) {
	for _, tt := range []struct {
		name      string
		got, want func(float64) float64
		from, to  float64
	}{
		{"sine", Sin, math.Sin, -50, 50},
		{"cosine", Cos, math.Cos, 0, math.Pi},
		{"exponential", Exp, math.Exp, -0.3, 0},
	} {
		for x := tt.from; x <= tt.to; x += (tt.to - tt.from) / 9973 {
			if got, want := tt.got(x), tt.want(x); math.Abs(got-want) > 1e-15 {
				t.Fatalf("%s(%g) = %g, want %g", tt.name, x, got, want)
			}
		}
	}
}

func TestDecibelsAgreeWithPackageMath(t *testing.T) {
	for x := -4.0; x <= 4; x += 0.037 {
		want := math.Pow(10, x)
		if got := Pow10(x); math.Abs(got/want-1) > 1e-9 {
			t.Errorf("Pow10(%g) = %g, want %g", x, got, want)
		}
		if got := Log10(want); math.Abs(got-x) > 1e-13 {
			t.Errorf("Log10(%g) = %g, want %g", want, got, x)
		}
	}
}
