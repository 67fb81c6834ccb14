package music

import "strings"

type instrumentBlock struct {
	*parser
	instrument *instrument
}

func (b *instrumentBlock) end() {}

func (b *instrumentBlock) line(keyword word, args []word) {
	switch inst := b.instrument; keyword.lower() {
	case "volume":
		inst.volume = b.sequence(keyword, args, 0, 15, nil)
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
		switch shape := strings.ToLower(freeText(args)); shape {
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
	for _, w := range args {
		if w.text == "|" {
			s.loop = len(s.values)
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
	}
	if b.pattern.length == 0 && len(b.mistakes) == 0 {
		b.fail(b.head, "the pattern has no notes; add a line such as \"A c4 e4 g4\"")
	}
	for ch, s := range b.staves {
		if n := len(s.steps); n > 0 && b.pattern.length%n != 0 && len(b.mistakes) == 0 {
			b.fail(b.starts[ch], "channel %c has %d steps and the longest has %d; make them equal, or one a multiple of the other",
				'A'+ch, n, b.pattern.length)
		}
	}
}

type tuneBlock struct {
	*parser
	head word
	tune *Tune
}

func (b *tuneBlock) line(keyword word, args []word) {
	switch keyword.lower() {
	case "speed":
		b.tune.speed = b.oneNumber(keyword, args, 1, 255)
	case "loop":
		if b.tune.loop != noLoop || len(args) == 0 {
			b.fail(keyword, "a tune has one loop line, which names patterns; go on with play lines")
			return
		}
		b.tune.loop = len(b.tune.order)
		fallthrough
	case "play":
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
		placed = placement{b.patterns[name[:i]], b.number(w, name[i:], -48, 48)}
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
		for range count {
			b.tune.order = append(b.tune.order, placed)
		}
	}
}

func (b *tuneBlock) end() {
	if len(b.tune.order) == 0 && len(b.mistakes) == 0 {
		b.fail(b.head, "the tune plays nothing; add a line such as \"loop verse\"")
	}
}

type effectBlock struct {
	*parser
	head   word
	effect *Effect
	staff  staff
}

func (b *effectBlock) line(keyword word, args []word) {
	switch keyword.lower() {
	case "speed":
		b.effect.speed = b.oneNumber(keyword, args, 1, 255)
	case "priority":
		b.effect.priority = b.oneNumber(keyword, args, 0, 255)
	case "channel":
		if ch := channelOf(freeText(args)); ch >= 0 {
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
	if len(b.staff.steps) == 0 && len(b.mistakes) == 0 {
		b.fail(b.head, "the effect has no notes; add a line such as \"notes c5:4\"")
	}
	notes := &pattern{length: len(b.staff.steps)}
	notes.channels[b.effect.channel] = b.staff.steps
	b.effect.order = []placement{{pattern: notes}}
}
