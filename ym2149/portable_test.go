package ym2149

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
		{"sine", sine, math.Sin, -50, 50},
		{"cosine", cosine, math.Cos, 0, math.Pi},
		{"exponential", exponential, math.Exp, -0.3, 0},
	} {
		for x := tt.from; x <= tt.to; x += (tt.to - tt.from) / 9973 {
			if got, want := tt.got(x), tt.want(x); math.Abs(got-want) > 1e-15 {
				t.Fatalf("%s(%g) = %g, want %g", tt.name, x, got, want)
			}
		}
	}
}
