package music

import "strings"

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
	switch ch := channelOf(keyword.text); {
	case ch >= 0:
		b.starts[ch], b.staves[ch].bars.stepsInBar = keyword, b.pattern.metre.stepsInBar
		b.staves[ch].read(b.parser, args)
	case keyword.lower() != "metre" && keyword.lower() != "meter":
		b.unknown(keyword, "a channel: A, B or C; or metre")
	case b.starts != [3]word{}:
		b.fail(keyword, "a pattern has one metre; put it before the notes")
	default:
		b.once(keyword)
		m := b.readMetre(keyword, args)
		if m.stepsInBar > 0 && m.stepsInWhole() != b.metre.stepsInWhole() {
			b.fail(args[1], "a step has one length in the whole score; give it in a metre line at the top")
		}
		b.pattern.metre = m
	}
}

func (b *patternBlock) end() {
	for ch := range b.staves {
		b.pattern.parts[ch] = b.staves[ch].end(b.parser)
		b.pattern.length = max(b.pattern.length, b.staves[ch].length)
	}
	if b.pattern.length == 0 && b.mistakes.Len() == 0 {
		b.fail(b.head, "the pattern has no notes; add a line such as \"A c4 e4 g4\"")
	}
	b.endBars()
	for ch, s := range b.staves {
		b.checkFit(b.starts[ch], ch, s.length, b.pattern.length)
	}
	b.wholePatterns = append(b.wholePatterns, b.pattern)
}

// endBars checks each channel's last bar. A figure that is shorter than a bar and
// has no bar line just repeats, as does a pattern that fits a bar several times.
func (b *patternBlock) endBars() {
	for ch := range b.staves {
		s := &b.staves[ch]
		if s.length > 0 && (s.bars.drawn || b.pattern.metre.stepsInBar*oneStep%s.length != 0 && s.length == b.pattern.length) {
			s.bars.end(b.parser, s.lastWord, s.length)
		}
	}
}

// checkFit refuses a channel that cannot repeat a whole number of times beside the longest.
func (p *parser) checkFit(at word, channel, length, longest int) {
	if length > 0 && longest%length != 0 && p.mistakes.Len() == 0 {
		p.fail(at, "channel %c has %d steps and the longest has %d; make them equal, or one a multiple of the other",
			'A'+channel, length/oneStep, longest/oneStep)
	}
}
