package engine

import (
	"errors"
	"fmt"
	"slices"

	"github.com/vconsole/vconsole/cartridge/plaintext"
)

const (
	maxMistakes   = 100
	maxComplaints = 10 * maxMistakes
)

type mistake struct {
	line int
	text string
}

// givenUp reports whether so much is wrong that reading on would only take time.
func (l *loader) givenUp() bool {
	return len(l.mistakes) >= maxMistakes || l.complaints >= maxComplaints
}

func (l *loader) mistake(line int, format string, args ...any) {
	if !l.givenUp() {
		l.note(mistake{line, fmt.Sprintf("%s:%d: %s", l.file, line, fmt.Sprintf(format, args...))})
	}
}

// warn notes something that does not stop the game from playing.
func (l *loader) warn(line int, text string) {
	if len(l.game.Warnings) < maxMistakes {
		l.game.Warnings = append(l.game.Warnings, fmt.Errorf("%s:%d: %s", l.file, line, text))
	}
}

func (l *loader) note(m mistake) {
	if !l.givenUp() && !slices.Contains(l.mistakes, m) {
		l.mistakes = append(l.mistakes, m)
	}
	l.complaints++
}

// err returns the mistakes in the order of their lines, or nil.
func (l *loader) err() error {
	slices.SortStableFunc(l.mistakes, func(a, b mistake) int { return a.line - b.line })
	var errs []error
	for _, m := range l.mistakes {
		errs = append(errs, errors.New(m.text))
	}
	if l.givenUp() {
		errs = append(errs, fmt.Errorf("%s: there may be more mistakes; mend these first", l.file))
	}
	return errors.Join(errs...)
}

// reportUnused finds the attributes and elements that nothing has asked for.
func (l *loader) reportUnused(e *element) {
	for i, a := range e.attrs {
		switch {
		case l.givenUp():
			return
		case a.used:
		case slices.ContainsFunc(e.attrs[:i], func(earlier *attribute) bool { return earlier.name == a.name }):
			l.mistake(a.line, "<%s> has %s twice; keep one", e.name, a.name)
		default:
			l.mistake(a.line, "<%s> has no attribute %.40q%s", e.name, a.name, plaintext.Perhaps(a.name, e.askedFor))
		}
	}
	for _, c := range e.children {
		switch {
		case l.givenUp():
			return
		case c.used:
			l.reportUnused(c)
		default:
			l.mistake(c.line, "<%s> cannot hold <%.40s>%s", e.name, c.name, plaintext.Perhaps(c.name, e.expected))
		}
	}
}
