package profile

import (
	"cmp"
	"slices"
)

// TablePlaces is how many names a table of records has room for.
const TablePlaces = 5

// A Record is the best that a player has done.
type Record struct {
	Holder string
	Value  int
}

// Records returns a level's high scores and its best times in frames, the best first. A
// player has one place in each table. A tie goes to the earlier profile in the list.
func Records(profiles []*Profile, id string) (scores, times []Record) {
	for _, p := range profiles {
		if l := p.Levels[id]; l.wonFairly() {
			scores, times = append(scores, Record{p.Name, l.Score}), append(times, Record{p.Name, l.Frames})
		}
	}
	slices.SortStableFunc(scores, func(a, b Record) int { return cmp.Compare(b.Value, a.Value) })
	slices.SortStableFunc(times, func(a, b Record) int { return cmp.Compare(a.Value, b.Value) })
	places := min(len(scores), TablePlaces)
	return scores[:places], times[:places]
}
