package rules

import (
	"fmt"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

func TestRivalsThatFindPathsTakeRides(t *testing.T) {
	const lake = `
		r..................F.@
		#####~~~~~~~~~########`
	const cliff = `
		...................F.@
		..........############
		..........############
		..........############
		..........############
		r.........############
		######################`
	wide := level.Row{Object: level.Broomstick, X: 7, Y: floor, Length: 2}
	for _, tt := range []struct {
		name, drawing string
		ride          level.Row
	}{
		{"a broomstick", lake, one(level.Broomstick, 7, floor)},
		{"one that starts on the far side", lake, turned(one(level.Broomstick, 10, floor))},
		{"two abreast", lake, wide},
		{"a levitating platform", cliff, one(level.LevitatingPlatform, 9, floor-1)},
	} {
		// The delays have the rival meet the ride at every part of its round.
		for delay := 0; delay < 4*Second; delay += 13 {
			for _, mind := range []level.Mind{level.Pathfinder, level.Racer} {
				t.Run(fmt.Sprint(tt.name, "/", mind, "/", delay), func(t *testing.T) {
					l := sketch(tt.drawing, level.Rival{Character: level.FireSnail, Mind: mind})
					l.Rivals[0].Delay = delay
					r := begin(t, l, level.FireSnake, tt.ride)
					r.until(0, r.Over)
					check.Equal(t, "with the ride", r.Outcome().Result, Outrun)
					if delay == 0 {
						r = begin(t, l, level.FireSnake)
						r.until(0, r.Over)
						check.Equal(t, "without it", r.Outcome().Result, Playing)
					}
				})
			}
		}
	}
}
