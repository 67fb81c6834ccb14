package profile

// A Record is the best that anyone has done, and who did it. Holder is empty if nobody has.
type Record struct {
	Holder string
	Value  int
}

// Records returns a level's high score and its best time in frames. A tie goes to the
// earlier profile in the list.
func Records(profiles []*Profile, id string) (score, time Record) {
	for _, p := range profiles {
		l := p.Levels[id]
		if l.Frames == 0 {
			continue
		}
		if score.Holder == "" || l.Score > score.Value {
			score = Record{p.Name, l.Score}
		}
		if time.Holder == "" || l.Frames < time.Value {
			time = Record{p.Name, l.Frames}
		}
	}
	return score, time
}
