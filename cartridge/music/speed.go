package music

// A pace says how long steps last.
type pace struct {
	ends    []int64 // The steps of one round of swing end at these times.
	perTick int64   // So many units of those times make a tick.
}

func steadyPace(ticks int64) pace { return pace{[]int64{ticks}, 1} }

// The ticks a step where there is no speed line.
const (
	tuneSpeed   = 6
	effectSpeed = 1
)

const maxSwingSteps = 16

// tickAt returns the tick in which a place falls.
func (p pace) tickAt(place int) int64 {
	step, within := place/oneStep, int64(place%oneStep)
	rounds, i := int64(step/len(p.ends)), step%len(p.ends)
	var start int64
	if i > 0 {
		start = p.ends[i-1]
	}
	whole := rounds*p.ends[len(p.ends)-1] + start
	return (whole*oneStep + (p.ends[i]-start)*within) / (oneStep * p.perTick)
}

// readSpeed reads "speed 6" or "speed 7 5".
func (p *parser) readSpeed(keyword word, args []word) pace {
	if len(args) == 0 || len(args) > maxSwingSteps {
		p.fail(keyword, "speed takes the ticks of a step, from 1 to 255, or of up to %d steps in turn", maxSwingSteps)
		return steadyPace(1)
	}
	speed := pace{perTick: 1}
	var end int64
	for _, w := range args {
		end += int64(p.number(w, w.text, 1, 255))
		speed.ends = append(speed.ends, end)
	}
	return speed
}

// readTempo reads "tempo 125" or "tempo 125 swing 60".
func (p *parser) readTempo(keyword word, args []word) pace {
	swing := 50
	switch {
	case len(args) == 3 && args[1].lower() == "swing":
		swing = p.number(args[2], args[2].text, 25, 75)
	case len(args) != 1:
		p.fail(keyword, `tempo takes beats a minute, as in "tempo 125" or "tempo 125 swing 60"`)
		return steadyPace(1)
	}
	const beatsInWhole, percent = 4, 100
	beats := p.number(args[0], args[0].text, 20, 999)
	// One part in a hundred of two steps lasts share/perTick ticks.
	share, perTick := int64(2*60*beatsInWhole*p.rate), int64(percent*beats*p.metre.stepsInWhole())
	if share*int64(min(swing, percent-swing)) < perTick {
		p.fail(args[0], "at this tempo a step is shorter than a tick; lower it, or raise the score's rate")
	}
	return pace{[]int64{share * int64(swing), share * percent}, perTick}
}

// A speedChange is a speed or tempo line, and how many of a tune's sections or an effect's notes come before it.
type speedChange struct {
	keyword word
	place   int
	pace    pace
}

type speedChanges []speedChange

func (c *speedChanges) read(p *parser, keyword word, args []word, place int) {
	read := p.readSpeed
	if keyword.lower() == "tempo" {
		read = p.readTempo
	}
	*c = append(*c, speedChange{keyword, place, read(keyword, args)})
}

// A span is a stretch of places at one pace.
type span struct {
	from, to int
	pace     pace
}

// spans shares out so many places. The first speed holds from the start, wherever it
// stands, and a later one from its place.
func (c speedChanges) spans(p *parser, places int, otherwise int64) (spans []span) {
	if len(c) == 0 {
		return []span{{0, places, steadyPace(otherwise)}}
	}
	from := 0
	for i, change := range c {
		to := places
		if i+1 < len(c) {
			to = c[i+1].place
		}
		if from == to {
			p.warn(change.keyword, "nothing plays at this %s; put it before what it is for", change.keyword.lower())
		} else {
			spans = append(spans, span{from, to, change.pace})
		}
		from = to
	}
	return spans
}
