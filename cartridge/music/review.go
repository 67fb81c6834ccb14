package music

import (
	"fmt"
	"slices"

	"github.com/vconsole/vconsole/cartridge/plaintext"
)

const noBuzzerVolume = "the chip cannot set a buzzer's volume, so this plays at full volume; only 0 silences it"

// remarks gathers the words that are no mistakes, but do not sound as they read, and
// what it takes to find more of them once every instrument is known.
type remarks struct {
	warnings     plaintext.Mistakes
	warned       map[position]bool
	notes        map[*pattern][]writtenNote // Those of the effects are under nil.
	placements   []writtenPlacement
	patternHeads []headedPattern
}

type position struct{ line, column int }

type writtenNote struct {
	step
	at, volumeWord word
}

type writtenPlacement struct {
	placement
	at word
}

type headedPattern struct {
	*pattern
	starts [3]word // Each channel's last line starts with one.
}

func newRemarks(file string) remarks {
	return remarks{warnings: plaintext.Mistakes{File: file}, warned: map[position]bool{}, notes: map[*pattern][]writtenNote{}}
}

// warn keeps the first remark on each word.
func (r *remarks) warn(at word, format string, args ...any) {
	if where := (position{at.line, at.column}); !r.warned[where] {
		r.warned[where] = true
		r.warnings.AddAt(at.line, at.column, "warning: %s", fmt.Sprintf(format, args...))
	}
}

// review finds what the chip cannot do, and returns the first warnings in the text's order.
func (p *parser) review() (lines []string) {
	p.reviewVolumes()
	p.reviewPitches()
	for _, headed := range p.patternHeads {
		p.reviewEnvelopes(headed)
	}
	for i, warning := range p.warnings.Sorted() {
		if i == maxErrors {
			warning.Text = fmt.Sprintf("warning: there are %d more from here on", p.warnings.Len()-i)
			return append(lines, warning.Error())
		}
		lines = append(lines, warning.Error())
	}
	return lines
}

func (r *remarks) reviewVolumes() {
	for _, notes := range r.notes {
		for _, n := range notes {
			if n.instrument.buzz != 0 && n.volume != 0 && n.volume != 15 {
				r.warn(n.volumeWord, noBuzzerVolume)
			}
		}
	}
}

// reviewPitches points at a note that is out of tune as it is written, and at a
// transposition that puts one out of tune.
func (r *remarks) reviewPitches() {
	const problem = "the chip has no pitch within a quarter tone of"
	type transposed struct {
		pattern   *pattern
		transpose int
	}
	firstWrong := map[transposed]int{}
	for _, placed := range r.placements {
		key, notes := transposed{placed.pattern, placed.transpose}, r.notes[placed.pattern]
		if _, known := firstWrong[key]; !known {
			firstWrong[key] = slices.IndexFunc(notes, func(n writtenNote) bool { return !n.inTune(placed.transpose) })
		}
		if i := firstWrong[key]; i >= 0 && placed.transpose != 0 {
			r.warn(placed.at, "%s the note at %d:%d when it is moved by %+d", problem, notes[i].at.line, notes[i].at.column, placed.transpose)
		}
	}
	for pattern, notes := range r.notes {
		if _, playedAsWritten := firstWrong[transposed{pattern, 0}]; !playedAsWritten && pattern != nil {
			continue
		}
		for _, n := range notes {
			if !n.inTune(0) {
				r.warn(n.at, "%s this note; play it lower", problem)
			}
		}
	}
}

// inTune reports whether the pitch that the chip plays is nearer to a note than to the next.
func (s step) inTune(transpose int) bool {
	const fine = -8 // As a shift, it gives a period in 256ths.
	cents := s.pitch(transpose)
	played := min(period(cents, 0), maxTonePeriod)
	if shift := s.instrument.envelopeShift(); s.instrument.buzz != 0 {
		played = period(cents, shift) << shift
	} else if slices.Equal(s.instrument.tone.values, []int16{0}) {
		return true // It has no tone.
	}
	played <<= -fine
	return cents >= 0 && played <= period(cents-50, fine) && played >= period(cents+50, fine)
}

// reviewEnvelopes finds the first step of a pattern at which two buzzers want different envelopes.
func (r *remarks) reviewEnvelopes(p headedPattern) {
	var sounding [3]step
	for at := range p.length {
		first := -1
		for ch, steps := range p.channels {
			if len(steps) == 0 {
				continue
			}
			if s := steps[at%len(steps)]; s.action != hold || sounding[ch].mayHaveEnded() {
				sounding[ch] = s
			}
			switch s := sounding[ch]; {
			case s.action != strike || s.instrument.buzz == 0 || s.volume == 0:
			case first < 0:
				first = ch
			case s.note != sounding[first].note || s.instrument.buzz != sounding[first].instrument.buzz:
				r.warn(p.starts[ch], "the chip has one envelope, so at step %d the buzzer on %c plays this channel's note instead of its own", at+1, 'A'+first)
				return
			}
		}
	}
}

// mayHaveEnded reports whether a note's instrument falls silent by itself.
func (s step) mayHaveEnded() bool {
	if s.action != strike {
		return false
	}
	levels := s.instrument.volume.values
	return len(levels) > 0 && levels[len(levels)-1] == 0
}
