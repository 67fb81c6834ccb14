package save

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
)

// Scores is a table of high scores. Its file has a line for each, the highest first: the
// score, and then any name.
type Scores struct {
	file   *File[[]Entry]
	places int
}

// An Entry is a place in a table. An empty place has a Score of 0.
type Entry struct {
	Score uint32
	Name  string // It is in capitals, and may be empty.
}

// OpenScores reads a table that has some number of places.
func OpenScores(disk cartridge.Disk, name string, places int) *Scores {
	return &Scores{Open(disk, name, Text(takeEntry, entryLines)), places}
}

// A name follows "by", so that a stray word in a damaged file is not taken for one.
func takeEntry(entries *[]Entry, words []string) bool {
	score, err := strconv.ParseUint(words[0], 10, 32)
	isSigned := len(words) > 2 && words[1] == "by"
	if err != nil || len(words) > 1 && !isSigned {
		return false
	}
	entry := Entry{Score: uint32(score)}
	if isSigned {
		entry.Name = tidyName(strings.Join(words[2:], " "))
	}
	if score > 0 {
		*entries = append(*entries, entry)
	}
	return true
}

func tidyName(name string) string { return strings.ToUpper(strings.Join(strings.Fields(name), " ")) }

func entryLines(entries []Entry) (lines []string) {
	for _, e := range entries {
		line := strconv.FormatUint(uint64(e.Score), 10)
		if e.Name != "" {
			line += " by " + e.Name
		}
		lines = append(lines, line)
	}
	return lines
}

// inOrder sorts the entries, since a person may have edited the file.
func inOrder(entries []Entry) []Entry {
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(b.Score, a.Score) })
	return entries
}

// At returns the score in a place, counted from 1, or 0 if the place is empty.
func (s *Scores) At(place int) uint32 {
	if place < 1 || place > min(len(s.file.Value), s.places) {
		return 0
	}
	return inOrder(s.file.Value)[place-1].Score
}

// All returns the score in each place, with 0 for an empty one.
func (s *Scores) All() []uint32 {
	all := make([]uint32, s.places)
	for i := range all {
		all[i] = s.At(i + 1)
	}
	return all
}

// Entries is like All, but has the names too.
func (s *Scores) Entries() []Entry {
	all := make([]Entry, s.places)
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
	_ = s.file.Change(func(entries *[]Entry) {
		best := inOrder(*entries)
		if i := lastUnsigned(best, earlier); i >= 0 {
			best = slices.Delete(best, i, i+1)
		}
		place = 1
		for place <= len(best) && best[place-1].Score >= score {
			place++
		}
		best = slices.Insert(best, place-1, Entry{Score: score})
		*entries = best[:min(len(best), s.places)]
	})
	if place > s.places {
		return 0
	}
	return place
}

// Sign gives a name to a score that has been added, so the score is safe while the player spells.
// It returns the score's place, which another window may have changed, or 0 if it has none now.
func (s *Scores) Sign(score uint32, name string) (place int) {
	// Err tells of a failure, and the table shows the name meanwhile.
	_ = s.file.Change(func(entries *[]Entry) {
		place = 1 + lastUnsigned(inOrder(*entries), score)
		if place > 0 {
			(*entries)[place-1].Name = tidyName(name)
		}
	})
	return place
}

// lastUnsigned returns the index of the latest entry with a score and no name, or -1.
func lastUnsigned(entries []Entry, score uint32) int {
	for i, e := range slices.Backward(entries) {
		if e == (Entry{Score: score}) {
			return i
		}
	}
	return -1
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
