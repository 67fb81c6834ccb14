package music

import (
	"slices"
	"strings"
)

// defaultInstrument plays the notes that name none: a steady square wave.
var defaultInstrument instrument

// A staff gathers one channel's notes, over any number of lines.
type staff struct {
	steps      []step
	instrument *instrument
	softness   int // Notes are this far below full volume.

	notes      []writtenNote
	sounding   bool
	volumeWord word
	waiting    []word // No note has followed these volumes and instruments yet.
}

// read takes words such as "@bell v12 c#4:2 . r | [e4 g4]*3".
func (s *staff) read(p *parser, words []word) {
	var opening word
	repeatFrom := -1
	for _, w := range words {
		text, opens := strings.CutPrefix(w.lower(), "[")
		text, times, closes := strings.Cut(text, "]")
		if opens {
			if repeatFrom >= 0 {
				p.fail(w, "brackets cannot be nested; close the one before")
			}
			opening, repeatFrom = w, len(s.steps)
		}
		s.readWord(p, w, text)
		if !closes {
			continue
		}
		times, starred := strings.CutPrefix(times, "*")
		if repeatFrom < 0 || !starred {
			p.fail(w, "write a repeat as [c4 e4]*3")
		} else if again := p.number(w, times, 1, maxSteps) - 1; s.hasRoomFor(p, w, again*(len(s.steps)-repeatFrom)) {
			s.steps = append(s.steps, slices.Repeat(s.steps[repeatFrom:], again)...)
		}
		repeatFrom = -1
	}
	if repeatFrom >= 0 {
		p.fail(opening, "this bracket is not closed on its line; write a repeat as [c4 e4]*3")
	}
}

func (s *staff) readWord(p *parser, w word, text string) {
	switch {
	case text == "" || text == "|":
		return
	case text[0] == '@':
		s.instrument = p.instruments[text[1:]]
		if s.instrument == nil {
			p.fail(w, "there is no instrument %.40q", text[1:])
		}
		s.waiting = append(s.waiting, w)
		return
	case text[0] == 'v':
		s.softness = 15 - p.number(w, text[1:], 0, 15)
		s.volumeWord = w
		s.waiting = append(s.waiting, w)
		return
	}

	name, steps, timed := strings.Cut(text, ":")
	var first step
	switch note, ok := parseNote(name); {
	case name == ".":
		if s.sounding {
			s.dropWaiting(p, "the note that is held keeps its volume and instrument, so this counts only from the next note")
		}
	case name == "r":
		first.action, s.sounding = rest, false
	case ok:
		first = step{strike, note, uint8(15 - s.softness), s.instrument}
		if first.instrument == nil {
			first.instrument = &defaultInstrument
		}
		s.notes = append(s.notes, writtenNote{first, w, s.volumeWord})
		s.waiting, s.sounding = nil, true
	default:
		p.fail(w, "found %.40q; expected a note from c1 to b8 (such as c#4 or eb3:2), r, a dot, @instrument or v0 to v15", w.text)
	}
	length := 1
	if timed {
		length = p.number(w, steps, 1, maxSteps)
	}
	if s.hasRoomFor(p, w, length) {
		s.steps = append(append(s.steps, first), make([]step, length-1)...)
	}
}

// end hands the notes on for review. An effect's belong to no pattern.
func (s *staff) end(p *parser, of *pattern) {
	s.dropWaiting(p, "no note follows this, and it does not carry over to another pattern; put it before a note")
	p.notes[of] = append(p.notes[of], s.notes...)
}

func (s *staff) dropWaiting(p *parser, why string) {
	for _, w := range s.waiting {
		p.warn(w, "%s", why)
	}
	s.waiting = nil
}

func (s *staff) hasRoomFor(p *parser, w word, steps int) bool {
	switch {
	case len(s.steps)+steps > maxSteps:
		p.fail(w, "a channel can have %d steps at most; split the pattern", maxSteps)
	case p.allSteps+steps > maxAllSteps:
		p.fail(w, "a score can have %d steps at most", maxAllSteps)
	default:
		p.allSteps += steps
		return true
	}
	return false
}

// parseNote returns a note such as "c#4" or "bb2" in semitones above C0.
func parseNote(name string) (note uint8, ok bool) {
	if len(name) < 2 {
		return 0, false
	}
	semitone, octave := strings.IndexByte("c d ef g a b", name[0]), int(name[len(name)-1])-'0'
	sharps, known := map[string]int{"": 0, "#": 1, "b": -1}[name[1:len(name)-1]]
	return uint8(12*octave + semitone + sharps), known && semitone >= 0 && octave >= 1 && octave <= 8
}
