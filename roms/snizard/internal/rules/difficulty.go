package rules

import (
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// A temper is what a difficulty makes of the rivals.
type temper struct {
	pace       int  // This is a percentage of their speed on foot.
	windUp     int  // They announce a spell for so many frames.
	rest       int  // This is a percentage of the time between their spells.
	allCasters bool // Even a rival with no rank casts.
}

func (r *Run) temper() temper {
	switch r.setup.Difficulty {
	case level.Easy:
		return temper{pace: 88, windUp: 54, rest: 150}
	case level.Hard:
		return temper{pace: 112, windUp: 28, rest: 75, allCasters: true}
	}
	return temper{pace: 100, windUp: 40, rest: 100}
}

// paced returns a rival's speed on this difficulty.
func (r *Run) paced(speed int) int { return speed * r.temper().pace / 100 }
