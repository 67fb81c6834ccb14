package rules

import (
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

func TestCheats(t *testing.T) {
	cheat := func(c Cheat) *Run {
		r := begin(t, sketch(`
			r.@...^.............F.
			######################`, follower), level.ShadowSnake)
		r.hold(Act, 1)
		r.Step(Controls{Cheat: c})
		check.Equal(t, "cheated", r.Cheated(), c != NoCheat)
		check.Equal(t, "recharged", r.Charge() == 100, c == CheatRecharge)
		check.Equal(t, "rivals beaten", r.RivalsLeft() == 0, c == CheatRivals || c == CheatWin)
		return r
	}
	for _, tt := range []struct {
		cheat Cheat
		want  Result
	}{{NoCheat, Died}, {CheatRecharge, Died}, {CheatRivals, Died}, {CheatShield, TooSoon}, {CheatWin, Won}} {
		r := cheat(tt.cheat)
		r.rival().Waiting = level.MaxDelay
		r.until(Right, r.Over)
		check.Equal(t, "result of a walk over the spike", r.Outcome().Result, tt.want)
	}
}
