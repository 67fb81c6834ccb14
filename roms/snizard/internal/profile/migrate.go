package profile

import (
	"fmt"

	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// fromVersion1 keeps what a player had unlocked in the campaigns of five levels, now that
// others stand between and after those, and wizards cost more points.
func fromVersion1(p Profile) Profile {
	const levels = 5
	for _, campaign := range []string{"snakes", "snails", "both"} {
		id := func(number int) string { return fmt.Sprintf("%s/%d", campaign, number) }
		won := 0
		for won < levels && p.Levels[id(won+1)].Won {
			won++
		}
		if won == levels {
			p.Honours = append(p.Honours, campaign)
		} else if won > 0 {
			p.change(id(won+1), func(l *Progress) { l.Open = true })
		}
	}
	for i, points := range [...]int{2500, 8000, 13000, 21000, 30000} {
		if p.Points >= points {
			p.Veterans = append(p.Veterans, level.Snakes.Characters()[i+1], level.Snails.Characters()[i+1])
		}
	}
	return p
}
