package music

import (
	"slices"
	"strings"
)

// A tuneBlock reads a tune's order lists.
type tuneBlock struct {
	*parser
	head   word
	tune   *Tune
	speeds speedChanges

	passages []passage
	open     bool   // A channel's line adds to the last passage.
	barePlay *word  // This play line has had no patterns yet.
	counts   [3]int // So many patterns have been given to each channel.
	loopWord word

	volume     int
	fadeTo     *int  // The next passage fades to this volume.
	volumeWord word  // The last volume or fade line starts with this.
	unused     *word // No passage has followed this volume or fade yet.
}

// A passage is a section as it is written: a play or loop line, and the channels' lines under it.
type passage struct {
	shared []entry
	own    [3][]entry
	starts [3]word

	fromVolume, toVolume int
	volumeWord           word
}

// An entry is a word of an order list.
type entry struct {
	placement // It has no part yet.
	at        word
}

func (b *tuneBlock) line(keyword word, args []word) {
	if ch := channelOf(keyword.text); ch >= 0 {
		b.channelLine(ch, keyword, args)
		return
	}
	b.open = false
	switch keyword.lower() {
	case "speed", "tempo":
		b.speeds.read(b.parser, keyword, args, len(b.passages))
	case "volume":
		b.volume = b.oneNumber(keyword, args, 0, fullVolume)
		b.volumeWord, b.unused = keyword, &keyword
	case "fade":
		if b.fadeTo != nil {
			b.warnOfUnusedVolume()
		}
		b.fadeTo = new(b.oneNumber(keyword, args, 0, fullVolume))
		b.volumeWord, b.unused = keyword, &keyword
	case "loop":
		if b.tune.loop != noLoop {
			b.fail(keyword, "a tune has one loop line; go on with play lines")
			return
		}
		b.tune.loop, b.loopWord = len(b.passages), keyword
		b.playLine(args)
	case "play":
		b.playLine(args)
		if len(args) == 0 {
			b.barePlay = &keyword
		}
	default:
		b.unknown(keyword, "speed, tempo, volume, fade, play, loop or a channel: A, B or C")
	}
}

func (b *tuneBlock) playLine(args []word) {
	b.warnOfBarePlay()
	if len(args) > 0 {
		b.startPassage().shared = b.entries(args, b.counts[:])
	}
}

func (b *tuneBlock) channelLine(ch int, keyword word, args []word) {
	if len(args) == 0 {
		b.fail(keyword, "this line names no pattern; write it as \"%c verse chorus\"", 'A'+ch)
		return
	}
	if !b.open {
		b.startPassage()
	}
	last := &b.passages[len(b.passages)-1]
	last.own[ch], last.starts[ch] = append(last.own[ch], b.entries(args, b.counts[ch:ch+1])...), keyword
}

func (b *tuneBlock) startPassage() *passage {
	from := b.volume
	if b.fadeTo != nil {
		b.volume = *b.fadeTo
	}
	b.passages = append(b.passages, passage{fromVolume: from, toVolume: b.volume, volumeWord: b.volumeWord})
	b.open, b.barePlay, b.fadeTo, b.unused = true, nil, nil, nil
	return &b.passages[len(b.passages)-1]
}

// entries reads an order list, and counts its patterns for some channels.
func (b *tuneBlock) entries(words []word, counts []int) (list []entry) {
	for _, w := range words {
		placed := b.placement(w)
		if placed.pattern == nil {
			continue
		}
		if slices.Max(counts)+placed.times > maxOrder {
			b.fail(w, "a tune can have %d patterns at most", maxOrder)
			continue
		}
		for i := range counts {
			counts[i] += placed.times
		}
		list = append(list, entry{placed, w})
	}
	return list
}

// placement reads "verse", "verse+2", "verse*4", "verse-5*2" or "r:16".
func (b *tuneBlock) placement(w word) placement {
	name, times, repeated := strings.Cut(w.lower(), "*")
	placed := placement{pattern: b.patterns[name], times: 1}
	switch sign := strings.LastIndexAny(name, "+-"); {
	case placed.pattern != nil:
	case sign > 0 && b.patterns[name[:sign]] != nil:
		placed.pattern, placed.transpose = b.patterns[name[:sign]], b.number(w, name[sign:], -48, 48)
	case strings.HasPrefix(name, "r:"):
		placed.pattern = silentPattern(oneStep * b.number(w, name[len("r:"):], 1, maxSteps))
	default:
		b.fail(w, "there is no pattern %.40q", name)
	}
	if repeated {
		placed.times = b.number(w, times, 1, maxOrder)
	}
	return placed
}

func (b *tuneBlock) warnOfBarePlay() {
	if b.barePlay != nil {
		b.warn(*b.barePlay, "this line names no pattern, so it plays nothing")
	}
	b.barePlay = nil
}

func (b *tuneBlock) warnOfUnusedVolume() {
	if b.unused != nil {
		b.warn(*b.unused, "nothing plays with this %s; put it before what it is for", b.unused.lower())
	}
}

func (b *tuneBlock) end() {
	b.warnOfBarePlay()
	b.warnOfUnusedVolume()
	switch {
	case b.tune.loop == len(b.passages):
		b.fail(b.loopWord, "the loop plays nothing; name its patterns here, or in a line for each channel below")
	case len(b.passages) == 0 && b.mistakes.Len() == 0:
		b.fail(b.head, "the tune plays nothing; add a line such as \"loop verse\"")
	}
	b.tunes = append(b.tunes, b)
}

// arrange makes the tune's sections, for which it needs the patterns' lengths.
func (b *tuneBlock) arrange() {
	for _, s := range b.speeds.spans(b.parser, len(b.passages), tuneSpeed) {
		offset := 0
		for _, written := range b.passages[s.from:s.to] {
			section := b.section(written)
			section.pace, section.paceOffset = s.pace, offset
			offset += section.length
			b.tune.sections = append(b.tune.sections, section)
			b.arranged = append(b.arranged, writtenSection{section, written.volumeWord, written.starts != [3]word{}})
		}
	}
}

func (b *tuneBlock) section(written passage) section {
	s := section{fromVolume: written.fromVolume, toVolume: written.toVolume}
	for ch := range s.lanes {
		list, own := written.shared, written.own[ch] != nil
		if own {
			list = written.own[ch]
		}
		for _, e := range list {
			e.part = e.pattern.parts[ch]
			if own && e.part == silentPart {
				e.part = b.onlyPart(e, ch)
			}
			s.lanes[ch] = append(s.lanes[ch], e.placement)
			b.plays = append(b.plays, writtenPlay{e.part, e.transpose, e.at.position})
		}
		s.length = max(s.length, laneLength(s.lanes[ch]))
	}
	for ch, lane := range s.lanes {
		switch {
		case lane == nil:
			s.lanes[ch] = []placement{{pattern: silentPattern(s.length), part: silentPart, times: 1}}
		case written.own[ch] == nil:
			b.checkFit(written.shared[0].at, ch, laneLength(lane), s.length)
		default:
			b.checkFit(written.starts[ch], ch, laneLength(lane), s.length)
		}
	}
	return s
}

// onlyPart returns the one line of a pattern, which any channel can play.
func (b *tuneBlock) onlyPart(e entry, channel int) *part {
	only := silentPart
	for _, part := range e.pattern.parts {
		if part == silentPart {
			continue
		}
		if only != silentPart {
			b.fail(e.at, "this pattern has two lines and neither is %c's; give it one, or put the part in a pattern of its own", 'A'+channel)
		}
		only = part
	}
	return only
}
