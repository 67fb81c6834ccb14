package music

import (
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge/fixed"
)

// A sequence gives a value for each tick of a note.
type sequence struct {
	values []int16
	loop   int // After the last value, the sequence goes on at this index.
}

func (s *sequence) given() bool { return len(s.values) > 0 }

// always reports whether the sequence is given, and has no other value.
func (s *sequence) always(value int16) bool {
	return s.given() && !slices.ContainsFunc(s.values, func(v int16) bool { return v != value })
}

func (s *sequence) at(tick, otherwise int) int {
	switch {
	case !s.given():
		return otherwise
	case tick >= len(s.values):
		tick = s.loop + (tick-s.loop)%(len(s.values)-s.loop)
	}
	return int(s.values[tick])
}

// sequence reads values such as "15 14*3 13..9 | 8..4*20": the part after the bar repeats,
// and without one the last value holds.
func (p *parser) sequence(keyword word, args []word, low, high int, names map[string]int16) sequence {
	s := sequence{loop: noLoop}
	var bar word
	for _, w := range args {
		if w.text == "|" {
			if s.loop != noLoop {
				p.warn(bar, "this bar does nothing, as only the part after the last one repeats")
			}
			s.loop, bar = len(s.values), w
			continue
		}
		first, last, count := p.ramp(w, low, high, names)
		if len(s.values)+count > maxValues {
			p.fail(w, "a sequence can have %d values at most", maxValues)
			return sequence{}
		}
		for i := range count {
			s.values = append(s.values, int16(between(first, last, i, count-1)))
		}
	}
	if len(s.values) == 0 || s.loop == len(s.values) {
		p.fail(keyword, "%s needs a value, and one more after a bar", keyword.lower())
		return sequence{}
	}
	if s.loop == noLoop {
		s.loop = len(s.values) - 1
	}
	return s
}

// ramp reads "12", "12*4", "15..0" or "50..10*20".
func (p *parser) ramp(w word, low, high int, names map[string]int16) (first, last, count int) {
	text, times, repeated := strings.Cut(w.lower(), "*")
	if value, named := names[text]; named {
		first, last = int(value), int(value)
	} else if from, to, ramps := strings.Cut(text, ".."); ramps {
		first, last = p.number(w, from, low, high), p.number(w, to, low, high)
	} else {
		first = p.number(w, text, low, high)
		last = first
	}
	if repeated {
		return first, last, p.number(w, times, 1, maxValues)
	}
	return first, last, fixed.Abs(last-first) + 1
}

// between returns the nearest whole number at a point of a straight line, which stays at its end.
func between(from, to, at, length int) int {
	if at >= length {
		return to
	}
	return from + fixed.Sign(to-from)*((fixed.Abs(to-from)*at+length/2)/length)
}
