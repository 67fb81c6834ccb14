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
	warnings plaintext.Mistakes
	warned   map[position]bool

	written       map[*part][]writtenNote
	plays         []writtenPlay
	wholePatterns []*pattern
	arranged      []writtenSection

	buzzing map[*part]bool // These have a note that uses the envelope.
	effort  int            // So many more notes of order lists may be compared.
}

type writtenNote struct {
	*note
	volumeAt position
}

// A writtenPlay is a word that plays a part.
type writtenPlay struct {
	part      *part
	transpose int
	at        position
}

type writtenSection struct {
	section
	volumeWord word
	mixed      bool // Some channel has an order list of its own.
}

func newRemarks(file string, size int) remarks {
	return remarks{
		warnings: plaintext.Mistakes{File: file}, warned: map[position]bool{},
		written: map[*part][]writtenNote{}, buzzing: map[*part]bool{},
		effort: 1<<18 + 16*size, // A check should cost what the text does, however long the music lasts.
	}
}

func (r *remarks) warn(at word, format string, args ...any) { r.warnAt(at.position, format, args...) }

// warnAt keeps the first remark on each word.
func (r *remarks) warnAt(at position, format string, args ...any) {
	if !r.warned[at] {
		r.warned[at] = true
		r.warnings.AddAt(at.line, at.column, "warning: %s", fmt.Sprintf(format, args...))
	}
}

// review finds what the chip cannot do, and returns the first warnings in the text's order.
func (r *remarks) review() (lines []string) {
	r.reviewVolumes()
	r.reviewPitches()
	for _, p := range r.wholePatterns {
		r.reviewEnvelopes(sectionOf(p, pace{}), p.length*len(p.parts))
	}
	for _, s := range r.arranged {
		if s.mixed {
			r.effort -= r.reviewEnvelopes(s.section, r.effort)
		}
		if min(s.fromVolume, s.toVolume) < fullVolume && r.buzzingLanes(s.section) > 0 {
			r.warn(s.volumeWord, "the chip cannot set a buzzer's volume, so below %d the buzzers here play as square waves", faintestBuzzer)
		}
	}
	for i, warning := range r.warnings.Sorted() {
		if i == maxErrors {
			warning.Text = fmt.Sprintf("warning: there are %d more from here on", r.warnings.Len()-i)
			return append(lines, warning.Error())
		}
		lines = append(lines, warning.Error())
	}
	return lines
}

func (r *remarks) reviewVolumes() {
	for part, notes := range r.written {
		for _, n := range notes {
			if !n.instrument.usesEnvelope() || n.volume == 0 {
				continue
			}
			r.buzzing[part] = true
			if n.volume != fullVolume {
				r.warnAt(n.volumeAt, noBuzzerVolume)
			}
		}
	}
}

// reviewPitches points at a note that is out of tune as it is written, and at a
// transposition that puts one out of tune.
func (r *remarks) reviewPitches() {
	const problem = "the chip has no pitch within a quarter tone of"
	firstWrong := map[writtenPlay]int{}
	for _, play := range r.plays {
		key, notes := writtenPlay{part: play.part, transpose: play.transpose}, r.written[play.part]
		if _, known := firstWrong[key]; !known {
			firstWrong[key] = slices.IndexFunc(notes, func(n writtenNote) bool { return !n.inTune(play.transpose) })
		}
		if i := firstWrong[key]; i >= 0 && play.transpose != 0 {
			r.warnAt(play.at, "%s the note at %d:%d when it is moved by %+d", problem, notes[i].at.line, notes[i].at.column, play.transpose)
		}
	}
	for part, notes := range r.written {
		if _, playedAsWritten := firstWrong[writtenPlay{part: part}]; !playedAsWritten {
			continue
		}
		for _, n := range notes {
			const c3 = 36
			switch {
			case n.inTune(0):
			case n.key < c3:
				r.warnAt(n.at, "%s this note; play it higher", problem)
			default:
				r.warnAt(n.at, "%s this note; play it lower", problem)
			}
		}
	}
}

// inTune reports whether the chip can play a note's key, its chord and the start of its slide.
func (n *note) inTune(transpose int) bool {
	wrong := func(semitones int) bool { return !n.instrument.canPlay(n.cents(n.key+semitones, transpose)) }
	return !wrong(0) && !slices.ContainsFunc(n.chord, wrong) && !(n.slides && n.action == strike && wrong(n.fromKey-n.key))
}

// canPlay reports whether the pitch that the chip plays is nearer to a note than to the next.
func (inst *instrument) canPlay(cents int) bool {
	switch tone := inst.toneAt(0) || inst.tone.given() && !inst.tone.always(0); inst.wave {
	case sampleWave:
		return true
	case syncWave:
		return cents >= lowestSync && cents <= highestTimer
	case sidWave:
		return cents >= lowestSID && cents <= highestTimer && (!tone || hasPeriod(cents+100*inst.interval.at(0, 0), 0, maxTonePeriod))
	case buzzWave:
		const maxEnvelopePeriod = 0xFFFF
		toneOnTop := tone && inst.interval.given()
		return hasPeriod(cents, inst.envelopeShift(), maxEnvelopePeriod) && (!toneOnTop || hasPeriod(cents+100*inst.interval.at(0, 0), 0, maxTonePeriod))
	default:
		return !tone || hasPeriod(cents, 0, maxTonePeriod)
	}
}

// hasPeriod reports whether a period, which counts in units of 1<<shift, comes within a quarter tone of a pitch.
func hasPeriod(cents, shift, longest int) bool {
	const fine = -8 // As a shift, it gives a period in 256ths.
	played := min(period(cents, shift), longest) << (shift - fine)
	return cents >= 0 && played <= period(cents-50, fine) && played >= period(cents+50, fine)
}

func (r *remarks) buzzingLanes(s section) (count int) {
	for _, lane := range s.lanes {
		if slices.ContainsFunc(lane, func(p placement) bool { return r.buzzing[p.part] }) {
			count++
		}
	}
	return count
}

// An envelopeUse is a note that needs the envelope. The zero value is none.
type envelopeUse struct {
	*note
	transpose int
	until     int // After this place its instrument may have fallen silent.
}

// reviewEnvelopes finds the first note of a section that needs the envelope while another has
// it. It looks at no more than so many places, and returns how many that was.
func (r *remarks) reviewEnvelopes(s section, limit int) (places int) {
	if r.buzzingLanes(s) < 2 {
		return 0
	}
	cursors := [3]cursor{{lane: s.lanes[0]}, {lane: s.lanes[1]}, {lane: s.lanes[2]}}
	var uses [3]envelopeUse
	for place := 0; place < s.length && places < limit; places++ {
		latest := -1
		for ch := range cursors {
			c := &cursors[ch]
			if c.place != place {
				continue
			}
			if n := c.note(); n.sounds() && n.instrument.usesEnvelope() && n.volume > 0 {
				uses[ch], latest = envelopeUse{n, c.placement().transpose, s.length}, ch
				if levels := n.instrument.volume.values; len(levels) > 0 && levels[len(levels)-1] == 0 {
					uses[ch].until = place + oneStep
				}
			} else if n.action != hold {
				uses[ch] = envelopeUse{}
			}
			c.next()
		}
		for ch, use := range uses {
			if latest >= 0 && ch != latest && place < use.until && !use.canShare(uses[latest]) {
				r.warnAt(uses[latest].at, "the chip has one envelope, so at step %d this and the note at %d:%d cannot both sound as written; %c has it",
					place/oneStep+1, use.at.line, use.at.column, 'A'+max(ch, latest))
				return places
			}
		}
		place = min(cursors[0].place, cursors[1].place, cursors[2].place)
	}
	return places
}

// canShare reports whether two notes are plain buzzers in unison.
func (u envelopeUse) canShare(other envelopeUse) bool {
	a, b := u.instrument, other.instrument
	return a.wave == buzzWave && b.wave == buzzWave && a.shape == b.shape &&
		u.cents(u.key, u.transpose) == other.cents(other.key, other.transpose) && slices.Equal(u.chord, other.chord)
}
