package music

import (
	"fmt"
	"strings"
)

// A note is a word of a staff: it starts a sound, ends one, or leaves the channel as it is.
type note struct {
	action action
	length int
	delay  int // It comes so many ticks late.

	key        int   // Keys count semitones from C0.
	slides     bool  // It takes its whole length to reach its key.
	fromKey    int   // A slide that is struck starts here.
	chord      []int // These semitones take turns with the key.
	volume     int
	instrument *instrument

	at position
}

type action uint8

const (
	hold   action = iota
	strike        // The instrument starts afresh.
	tie           // The instrument goes on, at another pitch.
	rest
)

func (n *note) sounds() bool { return n.action == strike || n.action == tie }

// cents returns a key's pitch above C0 in a transposed pattern.
func (n *note) cents(key, transpose int) int {
	if n.instrument.isDrum() {
		transpose = 0
	}
	return 100 * (key + transpose)
}

// readNote reads a word such as "c#4", "~e4:2", "c4/g4:8", "a3+3+7:4>2", "r:3" or ".".
func (p *parser) readNote(w word, text string) *note {
	text, delay, delayed := strings.Cut(text, ">")
	name, steps, timed := strings.Cut(text, ":")
	n := &note{length: oneStep, at: w.position}
	switch {
	case name == ".":
	case name == "r":
		n.action = rest
	case !p.readPitch(w, name, n):
		n.action = hold
		p.fail(w, "found %.40q; expected a note from c1 to b8 (such as c#4 or eb3:2), r, a dot, @instrument or v0 to v15", w.text)
	}
	if timed {
		n.length *= p.number(w, steps, 1, maxSteps)
	}
	if delayed {
		n.delay = p.number(w, delay, 1, 255)
	}
	if delayed && name == "." {
		p.warn(w, "a dot starts nothing, so there is nothing to delay")
	}
	return n
}

func (p *parser) readPitch(w word, name string, n *note) (ok bool) {
	if i := strings.IndexAny(name, "+-"); i > 0 {
		name, n.chord = name[:i], p.readChord(w, name[i:])
	}
	from, to, slides := strings.Cut(name, "/")
	n.action, n.slides = strike, slides
	switch {
	case slides && from == "":
		n.action, name = tie, to
	case slides:
		name = to
		n.fromKey, ok = parseKey(from)
		if !ok {
			return false
		}
	case strings.HasPrefix(name, "~"):
		n.action, name = tie, name[1:]
	}
	n.key, ok = parseKey(name)
	return ok
}

// readChord reads signed numbers such as "+4+7".
func (p *parser) readChord(w word, text string) []int {
	chord := []int{0}
	for text != "" {
		if len(chord) == maxChord {
			p.fail(w, "a chord can have %d notes at most", maxChord)
			break
		}
		end := len(text)
		if i := strings.IndexAny(text[1:], "+-"); i >= 0 {
			end = 1 + i
		}
		chord, text = append(chord, p.number(w, text[:end], -48, 48)), text[end:]
	}
	return chord
}

// parseKey returns a name such as "c#4" or "bb2" in semitones above C0.
func parseKey(name string) (key int, ok bool) {
	if len(name) < 2 {
		return 0, false
	}
	semitone, octave := strings.IndexByte("c d ef g a b", name[0]), int(name[len(name)-1])-'0'
	sharps, known := map[string]int{"": 0, "#": 1, "b": -1}[name[1:len(name)-1]]
	return 12*octave + semitone + sharps, known && semitone >= 0 && octave >= 1 && octave <= 8
}

var keyNames = [12]string{"c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b"}

// text spells a note as it sounds in a transposed pattern, without its length.
func (n *note) text(transpose int) string {
	name := func(key int) string {
		key = max(n.cents(key, transpose)/100, 0)
		return fmt.Sprint(keyNames[key%12], key/12)
	}
	var text string
	switch {
	case n.action == hold:
		return ""
	case n.action == rest:
		text = "r"
	case n.slides && n.action == tie:
		text = "/" + name(n.key)
	case n.slides:
		text = name(n.fromKey) + "/" + name(n.key)
	case n.action == tie:
		text = "~" + name(n.key)
	default:
		text = name(n.key)
	}
	for i := 1; i < len(n.chord); i++ {
		text += fmt.Sprintf("%+d", n.chord[i])
	}
	if n.delay > 0 {
		text += fmt.Sprint(">", n.delay)
	}
	return text
}
