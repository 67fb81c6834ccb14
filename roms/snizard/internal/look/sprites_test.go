package look

import (
	"testing"

	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

func TestEachWizardHasItsOwnOutline(t *testing.T) {
	const leastDifference = 20 // pixels, of 256
	all := level.Characters()
	for i, a := range all {
		for _, b := range all[:i] {
			one, other, difference := rules.Portrait(a, rules.Idle), rules.Portrait(b, rules.Idle), 0
			for y := range one.Size().Y {
				for x := range one.Size().X {
					_, inOne := one.At(x, y)
					if _, inOther := other.At(x, y); inOne != inOther {
						difference++
					}
				}
			}
			if difference < leastDifference {
				t.Errorf("the outlines of %s and %s differ in only %d pixels", a, b, difference)
			}
		}
	}
}
