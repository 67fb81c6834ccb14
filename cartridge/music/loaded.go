package music

import (
	"slices"
	"sync"
)

const maxLoaded = 16

var loaded struct {
	sync.Mutex
	scores []*Score
}

// Loaded returns the scores that the program has read, up to the first 16 names. It is how
// the commands find the music of a program's only cartridge, if that is no [Soundtrack].
func Loaded() []*Score {
	loaded.Lock()
	defer loaded.Unlock()
	return slices.Clone(loaded.scores)
}

func noteLoaded(score *Score) {
	loaded.Lock()
	defer loaded.Unlock()
	if i := slices.IndexFunc(loaded.scores, func(s *Score) bool { return s.file == score.file }); i >= 0 {
		loaded.scores[i] = score
	} else if len(loaded.scores) < maxLoaded {
		loaded.scores = append(loaded.scores, score)
	}
}
