package music

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// Places and lengths in a song count thirds of a step, so that triplets are whole numbers.
const oneStep = 3

const (
	noLoop     = -1
	fullVolume = 15

	// chipHz is the sound chip's clock, to the nearest whole number.
	chipHz = (cartridge.ClockHz + 2) / 4
)

// A song is what tunes and effects have in common: sections in an order.
type song struct {
	rate     int // The song has so many ticks a second.
	sections []section
	loop     int // The song repeats from this section, unless it is noLoop.
	ticks    int64
}

// A section is a stretch at one pace, which the channels start and end together.
type section struct {
	lanes  [3][]placement // A lane that is shorter than the section repeats.
	length int

	pace                 pace
	fromVolume, toVolume int

	paceOffset int // The pace has held for this long when the section starts.
	firstStep  int
	firstTick  int64
}

// A placement is one channel of a pattern, played so many times.
type placement struct {
	pattern   *pattern
	part      *part
	transpose int
	times     int
}

func (p placement) length() int { return p.pattern.length * p.times }

// A pattern has a part for each channel. One that is shorter than the pattern repeats.
type pattern struct {
	name   string
	metre  metre
	length int
	parts  [3]*part
}

// A part is one channel's notes, with no gaps between them.
type part struct{ notes []*note }

// silentPart is for a channel that has been left out.
var silentPart = &part{[]*note{{action: rest, length: oneStep}}}

// silentPattern returns a pattern in which every channel rests.
func silentPattern(length int) *pattern {
	return &pattern{length: length, parts: [3]*part{silentPart, silentPart, silentPart}}
}

// sectionOf returns a section that plays a pattern once, at full volume.
func sectionOf(p *pattern, pace pace) section {
	s := section{length: p.length, pace: pace, fromVolume: fullVolume, toVolume: fullVolume}
	for ch, part := range p.parts {
		s.lanes[ch] = []placement{{pattern: p, part: part, times: 1}}
	}
	return s
}

// tickAt returns how many of the section's ticks come before a place in it.
func (s *section) tickAt(place int) int64 {
	return s.pace.tickAt(s.paceOffset+place) - s.pace.tickAt(s.paceOffset)
}

// measure works out when each section starts, and when the song ends.
func (s *song) measure() {
	steps := 0
	for i := range s.sections {
		section := &s.sections[i]
		section.firstStep, section.firstTick = steps, s.ticks
		steps += section.length / oneStep
		s.ticks += section.tickAt(section.length)
	}
}

// recordedTicks includes the silent tick that ends a song with no loop.
func (s *song) recordedTicks() int64 {
	if s.loop == noLoop {
		return s.ticks + 1
	}
	return s.ticks
}

// timeOf returns when a tick starts, in the chip's clocks.
func (s *song) timeOf(tick int64) int64 { return (tick*chipHz + int64(s.rate) - 1) / int64(s.rate) }

func (s *song) seconds(ticks int64) float64 { return float64(s.timeOf(ticks)) / chipHz }

// timing describes the song's recording without making it.
func (s *song) timing() tune.Info {
	info := tune.Info{Clock: chipHz, FrameRate: float64(s.rate), Length: s.timeOf(s.recordedTicks()), Loop: tune.NoLoop}
	if s.loop != noLoop {
		info.Loop = s.timeOf(s.sections[s.loop].firstTick)
	}
	return info
}

// A cursor goes through the notes of a lane, and round again for ever.
type cursor struct {
	lane           []placement
	placed, index  int // They count through the lane and the part.
	place          int // The note starts here in its section.
	placementStart int
}

func (c *cursor) placement() placement { return c.lane[c.placed] }
func (c *cursor) note() *note          { return c.lane[c.placed].part.notes[c.index] }

func (c *cursor) next() {
	c.place += c.note().length
	c.index = (c.index + 1) % len(c.placement().part.notes)
	if c.place == c.placementStart+c.placement().length() {
		c.placed, c.placementStart = (c.placed+1)%len(c.lane), c.place
	}
}

// cursorAtPattern returns a cursor at the start of the pattern that is playing at a place.
func cursorAtPattern(lane []placement, place int) cursor {
	c := cursor{lane: lane, placementStart: place - place%laneLength(lane)}
	for c.placementStart+c.placement().length() <= place {
		c.placementStart += c.placement().length()
		c.placed++
	}
	c.place = place - (place-c.placementStart)%c.placement().pattern.length
	return c
}

func laneLength(lane []placement) (length int) {
	for _, placed := range lane {
		length += placed.length()
	}
	return length
}
