package music

// The ticks a step where there is no speed line.
const (
	tuneSpeed   = 6
	effectSpeed = 1
)

// A speedChange is a speed line, and how many of a tune's patterns or an effect's steps come before it.
type speedChange struct {
	keyword      word
	place, speed int
}

type speedChanges []speedChange

func (c *speedChanges) read(p *parser, keyword word, args []word, place int) {
	*c = append(*c, speedChange{keyword, place, p.oneNumber(keyword, args, 1, 255)})
}

// A span is a stretch of places at one speed.
type span struct{ from, to, speed int }

// spans shares out so many places. The first speed holds from the start, wherever it
// stands, and a later one from its place.
func (c speedChanges) spans(p *parser, places, otherwise int) (spans []span) {
	if len(c) == 0 {
		return []span{{0, places, otherwise}}
	}
	from := 0
	for i, change := range c {
		to := places
		if i+1 < len(c) {
			to = c[i+1].place
		}
		if from == to {
			p.warn(change.keyword, "nothing plays at this speed; put it before what it is for")
		} else {
			spans = append(spans, span{from, to, change.speed})
		}
		from = to
	}
	return spans
}
