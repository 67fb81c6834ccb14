package expect

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"sync"
)

// A wish is what an expectation wants a file to hold.
type wish struct {
	who  string
	path string
	sum  [sha256.Size]byte
	data []byte // It is nil if the file holds this already.
}

// file returns the same for every way to spell the path.
func (w wish) file() string {
	absolute, err := filepath.Abs(w.path)
	if err != nil {
		return w.path
	}
	return absolute
}

// failOrUpdate decides about a file that may differ, or be missing. With Update, what it
// should hold is noted for a Scribe.
func (j *Judge) failOrUpdate(path string, problem error, contents func() ([]byte, error)) error {
	if j.seen == nil {
		j.seen = map[string]bool{}
	}
	j.seen[path] = true
	if !j.Update {
		if errors.Is(problem, fs.ErrNotExist) {
			return fmt.Errorf("%s is missing; %s writes it", path, j.Advice)
		}
		return problem
	}
	data, err := contents()
	if err != nil {
		return err
	}
	w := wish{who: j.Who, path: path, sum: sha256.Sum256(data)}
	if problem != nil {
		w.data = data
	}
	j.wishes = append(j.wishes, w)
	return nil
}

// A Scribe writes the files that judges have updated. It remembers what each is to hold, so that
// no test undoes another's. The zero Scribe is ready, and safe for concurrent use.
type Scribe struct {
	mu      sync.Mutex
	wishes  map[string][]wish
	written map[string]bool
}

// Write makes the files of some judges, and returns each judge's failures. A file that is
// wanted with different contents stays as it is.
func (s *Scribe) Write(judges ...*Judge) (failures [][]error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.wishes == nil {
		s.wishes, s.written = map[string][]wish{}, map[string]bool{}
	}
	for _, j := range judges {
		for _, w := range j.wishes {
			s.wishes[w.file()] = append(s.wishes[w.file()], wish{who: w.who, sum: w.sum})
		}
	}
	clear(s.written)
	failures = make([][]error, len(judges))
	for i, j := range judges {
		for _, w := range j.wishes {
			if err := s.grant(j, w); err != nil {
				failures[i] = append(failures[i], fmt.Errorf("%s: %w", w.who, err))
			}
		}
		j.wishes = nil
	}
	return failures
}

func (s *Scribe) grant(j *Judge, w wish) error {
	for _, other := range s.wishes[w.file()] {
		if other.sum != w.sum {
			return fmt.Errorf("%s wants different contents in %s; give each its own file", other.who, w.path)
		}
	}
	if w.data == nil || s.written[w.file()] {
		return nil
	}
	if err := j.write(w.path, w.data); err != nil {
		return err
	}
	s.written[w.file()] = true
	j.Changed = append(j.Changed, w.path)
	return nil
}
