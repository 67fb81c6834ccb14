package save

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/vconsole/vconsole/cartridge"
)

// Scores is a table of high scores. Its file has a score on each line, the highest first.
type Scores struct {
	file   *File[[]uint32]
	places int
}

// OpenScores reads a table that has some number of places.
func OpenScores(disk cartridge.Disk, name string, places int) *Scores {
	return &Scores{Open(disk, name, Text(takeScore, scoreLines)), places}
}

func takeScore(scores *[]uint32, words []string) bool {
	score, err := strconv.ParseUint(words[0], 10, 32)
	if err != nil || len(words) > 1 {
		return false
	}
	if score > 0 {
		*scores = append(*scores, uint32(score))
	}
	return true
}

func scoreLines(scores []uint32) (lines []string) {
	for _, score := range scores {
		lines = append(lines, strconv.FormatUint(uint64(score), 10))
	}
	return lines
}

// inOrder sorts the scores, since a person may have edited the file.
func inOrder(scores []uint32) []uint32 {
	slices.SortFunc(scores, func(a, b uint32) int { return cmp.Compare(b, a) })
	return scores
}

// At returns the score in a place, counted from 1, or 0 if the place is empty.
func (s *Scores) At(place int) uint32 {
	if place < 1 || place > min(len(s.file.Value), s.places) {
		return 0
	}
	return inOrder(s.file.Value)[place-1]
}

// All returns the score in each place, with 0 for an empty one.
func (s *Scores) All() []uint32 {
	all := make([]uint32, s.places)
	copy(all, inOrder(s.file.Value))
	return all
}

// Add keeps a score if it is among the best. It returns its place, or 0 for none.
func (s *Scores) Add(score uint32) (place int) { return s.Raise(0, score) }

// Raise is Add for a game that was broken off and has gone on. The new score takes the place
// of the one that the game entered earlier, unless it is no higher.
func (s *Scores) Raise(earlier, score uint32) (place int) {
	if score <= earlier {
		return 0
	}
	// Err tells of a failure, and the table shows the score meanwhile.
	_ = s.file.Change(func(scores *[]uint32) {
		best := inOrder(*scores)
		if i := slices.Index(best, earlier); i >= 0 {
			best = slices.Delete(best, i, i+1)
		}
		place = 1
		for place <= len(best) && best[place-1] >= score {
			place++
		}
		best = slices.Insert(best, place-1, score)
		*scores = best[:min(len(best), s.places)]
	})
	if place > s.places {
		return 0
	}
	return place
}

// Refresh reads the table again, and saves any scores that the disk has refused before. Call
// it now and then while the table is on the screen.
func (s *Scores) Refresh() {
	if s.file.Unsaved() {
		_ = s.file.Flush() // Err tells of a failure.
	} else {
		s.file.Refresh()
	}
}

// Err returns what the player should know about the file, or nil.
func (s *Scores) Err() error { return s.file.Err() }
