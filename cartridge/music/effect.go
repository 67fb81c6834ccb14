package music

type effectBlock struct {
	*parser
	head   word
	effect *Effect
	staff  staff
	speeds speedChanges
}

func (b *effectBlock) line(keyword word, args []word) {
	switch keyword.lower() {
	case "speed", "tempo":
		b.speeds.read(b.parser, keyword, args, len(b.staff.notes))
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
		b.unknown(keyword, "speed, tempo, priority, channel or notes")
	}
}

func (b *effectBlock) end() {
	if len(b.staff.notes) == 0 && b.mistakes.Len() == 0 {
		b.fail(b.head, "the effect has no notes; add a line such as \"notes c5:4\"")
	}
	for _, s := range b.speeds.spans(b.parser, len(b.staff.notes), effectSpeed) {
		b.effect.sections = append(b.effect.sections, soloSection(b.effect.Name, b.effect.channel, b.staff.notes[s.from:s.to], s.pace))
	}
	b.plays = append(b.plays, writtenPlay{part: b.staff.end(b.parser)})
}

// soloSection returns a section with notes on one channel.
func soloSection(name string, channel int, notes []*note, pace pace) section {
	solo := silentPattern(0)
	solo.name, solo.parts[channel] = name, &part{notes}
	for _, n := range notes {
		solo.length += n.length
	}
	return sectionOf(solo, pace)
}
