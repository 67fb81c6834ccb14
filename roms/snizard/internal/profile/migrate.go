package profile

import "fmt"

// fromVersion1 keeps what a player had unlocked in the campaigns of five levels, now that
// others stand between and after those.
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
	return p
}
