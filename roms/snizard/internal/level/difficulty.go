package level

import "slices"

// A Difficulty changes a level's bank, and its rivals' speed and wits. The zero value plays as Normal.
type Difficulty int

// The difficulties, numbered as a profile stores them.
const (
	Easy Difficulty = iota + 1
	Normal
	Hard
)

// Difficulties returns them all, easiest first.
func Difficulties() []Difficulty { return []Difficulty{Easy, Normal, Hard} }

func (d Difficulty) String() string {
	switch d {
	case Easy:
		return "Easy"
	case Hard:
		return "Hard"
	}
	return "Normal"
}

// On returns a copy of the level with the bank of a difficulty. Easy adds a second of the
// first piece if there is room, and Hard takes the spare pieces away.
func (l *Level) On(d Difficulty) *Level {
	c := l.Clone()
	switch {
	case d == Easy && len(c.Bank) > 0 && len(c.Bank) < MaxBank:
		c.Bank = append(c.Bank, c.Bank[0])
	case d == Hard:
		c.Bank, _ = withoutPieces(c.Bank, c.Spare)
		c.Spare = nil
	}
	return c
}

// withoutPieces takes pieces out of a copy of a bank, and returns those that it lacks too.
func withoutPieces(bank, pieces []Piece) (rest, lacking []Piece) {
	rest = slices.Clone(bank)
	for _, p := range pieces {
		if i := slices.Index(rest, p); i >= 0 {
			rest = slices.Delete(rest, i, i+1)
		} else {
			lacking = append(lacking, p)
		}
	}
	return rest, lacking
}
