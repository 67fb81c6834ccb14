package load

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

// givenUp reports whether so much is wrong that reading on would only take time.
func (l *loader) givenUp() bool {
	return l.different >= maxMistakes || l.complaints >= maxComplaints
}

func (l *loader) mistake(line int, format string, args ...any) {
	if !l.givenUp() {
		l.note(line, func(file *plaintext.Mistakes, line int) { file.Add(line, format, args...) })
	}
}

// include notes the error of another file that a line names.
func (l *loader) include(line int, err error) {
	if !l.givenUp() {
		l.note(line, func(file *plaintext.Mistakes, line int) { file.Include(line, err) })
	}
}

func (l *loader) note(line int, add func(file *plaintext.Mistakes, line int)) {
	file, line := l.place(line)
	before := file.Len()
	add(file, line)
	l.different += file.Len() - before
	l.complaints++
}

// warn notes something that does not stop the game from playing.
func (l *loader) warn(line int, text string) {
	if file, line := l.place(line); len(l.game.Warnings) < maxMistakes {
		l.game.Warnings = append(l.game.Warnings, plaintext.Mistake{File: file.File, Line: line, Text: text})
	}
}

// err returns the mistakes in the order of their lines, or nil.
func (l *loader) err() error {
	var err error
	for _, file := range l.files {
		err = errors.Join(err, file.Err(maxMistakes))
	}
	if l.givenUp() {
		return errors.Join(err, fmt.Errorf("%s: there may be more mistakes; mend these first", l.file))
	}
	return err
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
