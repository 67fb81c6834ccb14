package music

import (
	"cmp"
	"strings"
)

// A metre says how long a bar is. The zero value has no bars.
type metre struct {
	stepsInBar  int
	stepsInBeat int
	stepValue   int // A step is this fraction of a whole note, or a sixteenth if it is 0.
}

func (m metre) stepsInWhole() int { return cmp.Or(m.stepValue, 16) }

// readMetre reads "metre 3/4", or "metre 3/4 1/8" to make a step an eighth.
func (p *parser) readMetre(keyword word, args []word) metre {
	const usage = `%s takes a time signature and perhaps the length of a step, as in "3/4" or "3/4 1/8"`
	if len(args) == 0 || len(args) > 2 || !strings.Contains(args[0].text, "/") {
		p.fail(keyword, usage, keyword.lower())
		return metre{}
	}
	m := metre{stepValue: p.metre.stepValue}
	if len(args) == 2 {
		value, ok := strings.CutPrefix(args[1].text, "1/")
		if !ok {
			p.fail(args[1], usage, keyword.lower())
			return metre{}
		}
		m.stepValue = p.number(args[1], value, 1, 96)
	}
	above, below, _ := strings.Cut(args[0].text, "/")
	steps, unit := m.stepsInWhole()*p.number(args[0], above, 1, 64), p.number(args[0], below, 1, 64)
	if steps%unit != 0 {
		p.fail(args[0], "a bar of %s is no whole number of steps of 1/%d; give a shorter step after it", args[0].text, m.stepsInWhole())
		return metre{}
	}
	m.stepsInBar = steps / unit
	beats := steps / m.stepsInWhole()
	if unit >= 8 && beats > 3 && beats%3 == 0 { // Compound time, such as 6/8, goes in threes.
		beats /= 3
	}
	m.stepsInBeat = max(m.stepsInBar/max(beats, 1), 1)
	return m
}

// bars checks a staff's bar lines.
type bars struct {
	stepsInBar int // With 0, nothing is checked.
	count      int // So many bars are complete.
	last       int // The last bar line is at this place.
	drawn      bool
}

// end closes a bar, or several whole ones. The next is measured from here, so that one slip is one mistake.
func (b *bars) end(p *parser, at word, place int) {
	if b.stepsInBar == 0 {
		return
	}
	steps := (place - b.last) / oneStep
	whole := (steps + b.stepsInBar/2) / b.stepsInBar
	if steps > 0 {
		whole = max(whole, 1)
	}
	switch {
	case steps%b.stepsInBar == 0:
	case whole == 1:
		p.fail(at, "bar %d has %d steps, but the metre gives it %d", b.count+1, steps, b.stepsInBar)
	default:
		p.fail(at, "bars %d to %d have %d steps, but the metre gives them %d", b.count+1, b.count+whole, steps, whole*b.stepsInBar)
	}
	b.count, b.last, b.drawn = b.count+whole, place, true
}

// repeat moves past the further passes of a repeat.
func (b *bars) repeat(p *parser, at word, from mark, length, again int) {
	if b.count == from.bars || again == 0 {
		return // It has no bar line inside.
	}
	bars := b.count - from.bars
	if steps := length / oneStep; steps%b.stepsInBar != 0 && p.mistakes.Len() == from.mistakes {
		p.fail(at, "this repeat has a bar line in it, so it must be whole bars of %d steps, but it has %d", b.stepsInBar, steps)
	}
	b.count, b.last = b.count+again*bars, b.last+again*length
}
