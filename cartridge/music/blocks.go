package music

import (
	"slices"
	"strconv"
	"strings"
)

type instrumentBlock struct {
	*parser
	instrument *instrument
	volumes    []word
}

func (b *instrumentBlock) end() {
	if b.instrument.buzz == 0 {
		return
	}
	for _, w := range b.volumes {
		text, _, _ := strings.Cut(w.text, "*")
		if level, err := strconv.Atoi(text); err == nil && level != 0 && level != 15 {
			b.warn(w, noBuzzerVolume)
			break
		}
	}
	if b.instrument.release > 0 {
		b.warn(b.settings["release"], "the chip cannot fade a buzzer, so it goes on at full volume until the release ends")
	}
}

func (b *instrumentBlock) line(keyword word, args []word) {
	b.once(keyword)
	switch inst := b.instrument; keyword.lower() {
	case "volume":
		inst.volume, b.volumes = b.sequence(keyword, args, 0, 15, nil), args
	case "arpeggio":
		inst.arpeggio = b.sequence(keyword, args, -96, 96, nil)
	case "pitch":
		inst.pitch = b.sequence(keyword, args, -9600, 9600, nil)
	case "noise":
		inst.noise = b.sequence(keyword, args, 0, 31, map[string]int16{"off": noNoise})
	case "tone":
		inst.tone = b.sequence(keyword, args, 0, 1, map[string]int16{"off": 0, "on": 1})
	case "release":
		inst.release = b.oneNumber(keyword, args, 0, 255)
	case "vibrato":
		if len(args) != 3 {
			b.fail(keyword, "vibrato takes a delay in ticks, a depth in cents and a period in ticks")
			return
		}
		inst.vibratoDelay = b.number(args[0], args[0].text, 0, 1000)
		inst.vibratoDepth = b.number(args[1], args[1].text, 0, 2400)
		inst.vibratoPeriod = b.number(args[2], args[2].text, 2, 1000)
	case "buzz":
		switch shape := strings.ToLower(b.freeText(args)); shape {
		case "saw":
			inst.buzz = shapeSaw
		case "triangle":
			inst.buzz = shapeTriangle
		default:
			b.fail(keyword, "buzz takes saw or triangle")
		}
	default:
		b.unknown(keyword, "volume, arpeggio, pitch, noise, tone, vibrato, buzz or release")
	}
}

// sequence reads values such as "15 14*3 | 12 11": the part after the bar repeats,
// and without one the last value holds.
func (b *instrumentBlock) sequence(keyword word, args []word, low, high int, names map[string]int16) sequence {
	s := sequence{loop: noLoop}
	var bar word
	for _, w := range args {
		if w.text == "|" {
			if s.loop != noLoop {
				b.warn(bar, "this bar does nothing, as only the part after the last one repeats")
			}
			s.loop, bar = len(s.values), w
			continue
		}
		text, times, repeated := strings.Cut(w.lower(), "*")
		value, named := names[text]
		if !named {
			value = int16(b.number(w, text, low, high))
		}
		count := 1
		if repeated {
			count = b.number(w, times, 1, maxValues)
		}
		if len(s.values)+count > maxValues {
			b.fail(w, "a sequence can have %d values at most", maxValues)
			return sequence{}
		}
		for range count {
			s.values = append(s.values, value)
		}
	}
	if len(s.values) == 0 || s.loop == len(s.values) {
		b.fail(keyword, "%s needs a value, and one more after a bar", keyword.lower())
		return sequence{}
	}
	if s.loop == noLoop {
		s.loop = len(s.values) - 1
	}
	return s
}

type patternBlock struct {
	*parser
	head    word
	pattern *pattern
	staves  [3]staff
	starts  [3]word
}

func channelOf(name string) int {
	if len(name) != 1 {
		return -1
	}
	return strings.Index("abc", strings.ToLower(name))
}

func (b *patternBlock) line(keyword word, args []word) {
	ch := channelOf(keyword.text)
	if ch < 0 {
		b.unknown(keyword, "a channel: A, B or C")
		return
	}
	b.starts[ch] = keyword
	b.staves[ch].read(b.parser, args)
}

func (b *patternBlock) end() {
	for ch, s := range b.staves {
		b.pattern.channels[ch] = s.steps
		b.pattern.length = max(b.pattern.length, len(s.steps))
		s.end(b.parser, b.pattern)
	}
	if b.pattern.length == 0 && b.mistakes.Len() == 0 {
		b.fail(b.head, "the pattern has no notes; add a line such as \"A c4 e4 g4\"")
	}
	for ch, s := range b.staves {
		if n := len(s.steps); n > 0 && b.pattern.length%n != 0 && b.mistakes.Len() == 0 {
			b.fail(b.starts[ch], "channel %c has %d steps and the longest has %d; make them equal, or one a multiple of the other",
				'A'+ch, n, b.pattern.length)
		}
	}
	b.patternHeads = append(b.patternHeads, headedPattern{b.pattern, b.starts})
}

type tuneBlock struct {
	*parser
	head   word
	tune   *Tune
	speeds speedChanges
}

func (b *tuneBlock) line(keyword word, args []word) {
	switch keyword.lower() {
	case "speed":
		b.speeds.read(b.parser, keyword, args, len(b.tune.order))
	case "loop":
		if b.tune.loop != noLoop || len(args) == 0 {
			b.fail(keyword, "a tune has one loop line, which names patterns; go on with play lines")
			return
		}
		b.tune.loop = len(b.tune.order)
		fallthrough
	case "play":
		if len(args) == 0 {
			b.warn(keyword, "this line names no pattern, so it plays nothing")
		}
		for _, w := range args {
			b.place(w)
		}
	default:
		b.unknown(keyword, "speed, play or loop")
	}
}

// place reads "verse", "verse+2", "verse*4" or "verse-5*2".
func (b *tuneBlock) place(w word) {
	name, times, repeated := strings.Cut(w.lower(), "*")
	placed, count := placement{pattern: b.patterns[name]}, 1
	if i := strings.LastIndexAny(name, "+-"); placed.pattern == nil && i > 0 && b.patterns[name[:i]] != nil {
		placed = placement{pattern: b.patterns[name[:i]], transpose: b.number(w, name[i:], -48, 48)}
	}
	if repeated {
		count = b.number(w, times, 1, maxOrder)
	}
	switch {
	case placed.pattern == nil:
		b.fail(w, "there is no pattern %.40q", name)
	case len(b.tune.order)+count > maxOrder:
		b.fail(w, "a tune can have %d patterns at most", maxOrder)
	default:
		b.tune.order = append(b.tune.order, slices.Repeat([]placement{placed}, count)...)
		b.placements = append(b.placements, writtenPlacement{placed, w})
	}
}

func (b *tuneBlock) end() {
	if len(b.tune.order) == 0 && b.mistakes.Len() == 0 {
		b.fail(b.head, "the tune plays nothing; add a line such as \"loop verse\"")
	}
	for _, s := range b.speeds.spans(b.parser, len(b.tune.order), tuneSpeed) {
		for i := s.from; i < s.to; i++ {
			b.tune.order[i].speed = s.speed
		}
	}
}

type effectBlock struct {
	*parser
	head   word
	effect *Effect
	staff  staff
	speeds speedChanges
}

func (b *effectBlock) line(keyword word, args []word) {
	switch keyword.lower() {
	case "speed":
		b.speeds.read(b.parser, keyword, args, len(b.staff.steps))
	case "priority":
		b.once(keyword)
		b.effect.priority = b.oneNumber(keyword, args, 0, 255)
	case "channel":
		b.once(keyword)
		if ch := channelOf(b.freeText(args)); ch >= 0 {
			b.effect.channel = ch
		} else {
			b.fail(keyword, "channel takes A, B or C")
		}
	case "notes":
		b.staff.read(b.parser, args)
	default:
		b.unknown(keyword, "speed, priority, channel or notes")
	}
}

func (b *effectBlock) end() {
	if len(b.staff.steps) == 0 && b.mistakes.Len() == 0 {
		b.fail(b.head, "the effect has no notes; add a line such as \"notes c5:4\"")
	}
	for _, s := range b.speeds.spans(b.parser, len(b.staff.steps), effectSpeed) {
		notes := &pattern{length: s.to - s.from}
		notes.channels[b.effect.channel] = b.staff.steps[s.from:s.to]
		b.effect.order = append(b.effect.order, placement{pattern: notes, speed: s.speed})
	}
	b.staff.end(b.parser, nil)
}
