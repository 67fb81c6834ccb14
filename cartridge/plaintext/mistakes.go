package plaintext

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// A Mistake is something wrong at a place in a file. Lines and columns count from 1.
type Mistake struct {
	File   string
	Line   int
	Column int // It is 0 if the mistake is in the line as a whole.
	Text   string

	included bool // Text is another file's error, which names its own place.
}

// Error returns a text such as "maze.txt:3:7: there is no tile 'x'".
func (m Mistake) Error() string {
	switch {
	case m.included:
		return m.Text
	case m.Column == 0:
		return fmt.Sprintf("%s:%d: %s", m.File, m.Line, m.Text)
	}
	return fmt.Sprintf("%s:%d:%d: %s", m.File, m.Line, m.Column, m.Text)
}

// Mistakes collects what is wrong with a file, so that its author can mend it all at once.
// Set File, and it is ready. A mistake that is added twice counts once.
type Mistakes struct {
	File string

	list []Mistake
	seen map[Mistake]bool
}

// Add notes a mistake in a line.
func (m *Mistakes) Add(line int, format string, args ...any) { m.AddAt(line, 0, format, args...) }

// AddAt notes a mistake at a column of a line.
func (m *Mistakes) AddAt(line, column int, format string, args ...any) {
	m.add(Mistake{File: m.File, Line: line, Column: column, Text: fmt.Sprintf(format, args...)})
}

// Include notes the error of another file that a line refers to. It keeps its own wording.
func (m *Mistakes) Include(line int, err error) {
	m.add(Mistake{File: m.File, Line: line, Text: err.Error(), included: true})
}

func (m *Mistakes) add(mistake Mistake) {
	if m.seen[mistake] {
		return
	}
	if m.seen == nil {
		m.seen = map[Mistake]bool{}
	}
	m.seen[mistake] = true
	m.list = append(m.list, mistake)
}

// Len returns how many there are.
func (m *Mistakes) Len() int { return len(m.list) }

// Sorted returns them all in the order of their places.
func (m *Mistakes) Sorted() []Mistake {
	return slices.SortedStableFunc(slices.Values(m.list), func(a, b Mistake) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
}

// Err returns an error with a line for each mistake, or nil if there is none. It lists
// the first limit of them, and then says how many more there are.
func (m *Mistakes) Err(limit int) error {
	var errs []error
	for i, mistake := range m.Sorted() {
		if i == limit {
			errs = append(errs, fmt.Errorf("%s: and %d more", m.File, m.Len()-limit))
			break
		}
		errs = append(errs, mistake)
	}
	return errors.Join(errs...)
}
