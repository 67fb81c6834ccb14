// Package music is the driver for the ST's sound chip. It plays tunes and effects
// from text scores, whose format docs/scores.md describes:
//
//	instrument bell
//	  volume 15 13 11 10*4 8*4 5*4 0
//
//	pattern verse
//	  A @bell c5:2 e5:2 g5:4
//
//	tune theme
//	  loop verse
//
// [Load] a score, make a [Player] in Boot and call its Update once a frame.
// An effect borrows one channel, and gives it back with the tune still in step.
package music

import "slices"

// A Score is a set of tunes and effects. It never changes, so any number of
// consoles can share one.
type Score struct {
	Title, Author string
	Tunes         []*Tune
	Effects       []*Effect

	// Warnings points at the words that do not sound as they read, in lines that
	// start with the score's name, the line and the column.
	Warnings []string

	file string
}

// Tune returns the tune with a name, or nil. See [Player.Play] for a misspelt name.
func (s *Score) Tune(name string) *Tune {
	t := s.findTune(name)
	if t == nil {
		s.noteMissing("tune", name)
	}
	return t
}

func (s *Score) findTune(name string) *Tune {
	if i := slices.IndexFunc(s.Tunes, func(t *Tune) bool { return sameName(t.Name, name) }); i >= 0 {
		return s.Tunes[i]
	}
	return nil
}

// Effect returns the effect with a name, or nil. See [Player.Play] for a misspelt name.
func (s *Score) Effect(name string) *Effect {
	if i := slices.IndexFunc(s.Effects, func(e *Effect) bool { return sameName(e.Name, name) }); i >= 0 {
		return s.Effects[i]
	}
	s.noteMissing("effect", name)
	return nil
}

// A Tune is music for the three channels.
type Tune struct {
	Name string
	song
}

// An Effect is a short sound on one channel.
type Effect struct {
	Name string
	song
	channel  int
	priority int
}

// A song is what tunes and effects have in common: patterns in an order.
type song struct {
	rate  int // The song has so many ticks a second.
	order []placement
	loop  int // The song repeats from this index of order, unless it is noLoop.
}

const noLoop = -1

// ticks returns the length of the first so many patterns.
func (s *song) ticks(patterns int) (ticks int64) {
	for _, placed := range s.order[:patterns] {
		ticks += int64(placed.pattern.length * placed.speed)
	}
	return ticks
}

type placement struct {
	pattern   *pattern
	transpose int
	speed     int // A step lasts so many ticks.
}

// A pattern holds each channel's steps. A channel with fewer than the pattern
// repeats; one with none rests.
type pattern struct {
	length   int
	channels [3][]step
}

// A step starts a note, ends one, or leaves the channel as it is.
type step struct {
	action     action
	note       uint8 // Notes count semitones from C0.
	volume     uint8
	instrument *instrument
}

type action uint8

const (
	hold action = iota
	strike
	rest
)

type instrument struct {
	volume, arpeggio, pitch, noise, tone sequence

	vibratoDelay, vibratoDepth, vibratoPeriod int

	buzz    uint8 // A buzzer has this envelope shape, and any other instrument 0.
	release int   // After a rest, the volume falls a step in so many ticks.
}

// A sequence gives a value for each tick of a note.
type sequence struct {
	values []int16
	loop   int // After the last value, the sequence goes on at this index.
}

const noNoise = -1

func (s *sequence) at(tick, otherwise int) int {
	switch {
	case len(s.values) == 0:
		return otherwise
	case tick >= len(s.values):
		tick = s.loop + (tick-s.loop)%(len(s.values)-s.loop)
	}
	return int(s.values[tick])
}
