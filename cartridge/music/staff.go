package music

import (
	"slices"
	"strings"
)

// defaultInstrument plays the notes that name none: a steady square wave.
var defaultInstrument instrument

// A staff gathers one channel's notes, over any number of lines.
type staff struct {
	notes      []*note
	length     int
	instrument *instrument
	softness   int // Notes are this far below full volume.
	bars       bars

	repeat, triplet *mark // They are nil unless one is open.

	written    []writtenNote
	lastAction action // Holds do not count.
	lastWord   word
	volumeWord word
	waiting    []word // No note has followed these volumes and instruments yet.
}

// A mark is an opening bracket, and how much had come before it.
type mark struct {
	word
	notes, length, bars, mistakes int
}

func (s *staff) mark(p *parser, w word) *mark {
	return &mark{w, len(s.notes), s.length, s.bars.count, p.mistakes.Len()}
}

// read takes words such as "@bell v12 c#4:2 . r | [e4 g4]*3 (c4 e4 g4)".
func (s *staff) read(p *parser, words []word) {
	for _, w := range words {
		text, opensRepeat := strings.CutPrefix(w.lower(), "[")
		text, times, closesRepeat := strings.Cut(text, "]")
		text, opensTriplet := strings.CutPrefix(text, "(")
		closesTriplet := strings.HasSuffix(text, ")") && text[0] != '@'
		if closesTriplet {
			text = text[:len(text)-1]
		}
		if opensRepeat {
			if s.repeat != nil || s.triplet != nil {
				p.fail(w, "brackets cannot be nested; close the one before")
			}
			s.repeat = s.mark(p, w)
		}
		if opensTriplet {
			if s.triplet != nil {
				p.fail(w, "triplets cannot be nested; close the one before")
			}
			s.triplet = s.mark(p, w)
		}
		s.readWord(p, w, text)
		if closesTriplet {
			s.closeTriplet(p, w)
		}
		if closesRepeat {
			s.closeRepeat(p, w, times)
		}
		s.lastWord = w
	}
	if s.repeat != nil {
		p.fail(s.repeat.word, "this bracket is not closed on its line; write a repeat as [c4 e4]*3")
	}
	s.repeat = nil
	s.refuseOpenTriplet(p)
}

func (s *staff) closeRepeat(p *parser, w word, times string) {
	s.refuseOpenTriplet(p)
	from := s.repeat
	s.repeat = nil
	times, starred := strings.CutPrefix(times, "*")
	if from == nil || !starred {
		p.fail(w, "write a repeat as [c4 e4]*3")
		return
	}
	again, length := p.number(w, times, 1, maxSteps)-1, s.length-from.length
	if s.grow(p, w, again*length) {
		s.notes = append(s.notes, slices.Repeat(s.notes[from.notes:], again)...)
		s.bars.repeat(p, w, *from, length, again)
	}
}

func (s *staff) closeTriplet(p *parser, w word) {
	if s.triplet == nil {
		p.fail(w, "write a triplet as (c4 e4 g4)")
	} else if length := s.length - s.triplet.length; length%oneStep != 0 {
		p.fail(s.triplet.word, "a triplet plays three steps in the time of two, so it needs 3, 6, 9 or so on, but this has %d", length/2)
	}
	s.triplet = nil
}

func (s *staff) refuseOpenTriplet(p *parser) {
	if s.triplet != nil {
		p.fail(s.triplet.word, "this triplet is not closed before its bar, repeat or line ends; write one as (c4 e4 g4)")
	}
	s.triplet = nil
}

func (s *staff) readWord(p *parser, w word, text string) {
	switch {
	case text == "":
	case text == "|":
		s.refuseOpenTriplet(p)
		s.bars.end(p, w, s.length)
	case text[0] == '@':
		s.instrument = p.instruments[text[1:]]
		if s.instrument == nil {
			p.fail(w, "there is no instrument %.40q", text[1:])
		}
		s.waiting = append(s.waiting, w)
	case text[0] == 'v':
		s.softness = fullVolume - p.number(w, text[1:], 0, fullVolume)
		s.volumeWord = w
		s.waiting = append(s.waiting, w)
	default:
		s.add(p, w, p.readNote(w, text))
	}
}

func (s *staff) add(p *parser, w word, n *note) {
	switch {
	case n.sounds():
		n.volume, n.instrument = fullVolume-s.softness, s.instrument
		if n.instrument == nil {
			n.instrument = &defaultInstrument
		}
		if n.action == tie && s.lastAction == rest && s.repeat == nil {
			p.warn(w, "a rest comes before this, so it has no note to go on from, and is struck")
		}
		s.written, s.waiting = append(s.written, writtenNote{n, s.volumeWord.position}), nil
	case n.action == hold && (s.lastAction == strike || s.lastAction == tie):
		s.dropWaiting(p, "the note that is held keeps its volume and instrument, so this counts only from the next note")
	}
	if n.action != hold {
		s.lastAction = n.action
	}
	if s.triplet != nil {
		n.length = n.length * 2 / 3
	}
	if s.grow(p, w, n.length) {
		s.notes = append(s.notes, n)
	}
}

// end returns the staff's part, and hands its notes on for review.
func (s *staff) end(p *parser) *part {
	s.dropWaiting(p, "no note follows this, and it does not carry over to another pattern; put it before a note")
	if len(s.notes) == 0 {
		return silentPart
	}
	part := &part{s.notes}
	p.written[part] = s.written
	return part
}

func (s *staff) dropWaiting(p *parser, why string) {
	for _, w := range s.waiting {
		p.warn(w, "%s", why)
	}
	s.waiting = nil
}

// grow lengthens the staff, if the limits allow.
func (s *staff) grow(p *parser, w word, length int) bool {
	switch {
	case s.length+length > maxSteps*oneStep:
		p.fail(w, "a channel can have %d steps at most; split the pattern", maxSteps)
	case p.allLengths+length > maxAllSteps*oneStep:
		p.fail(w, "a score can have %d steps at most", maxAllSteps)
	default:
		p.allLengths += length
		s.length += length
		return true
	}
	return false
}
