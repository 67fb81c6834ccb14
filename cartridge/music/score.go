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
// SID voices, sync-buzzers and samples run on the MFP's timers: see [Player.UseTimers].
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

	// Samples names the WAV files that the score has read, as the file system of [Load] does.
	Samples []string

	file        string
	rate        int
	instruments []*instrument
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
	e := s.findEffect(name)
	if e == nil {
		s.noteMissing("effect", name)
	}
	return e
}

func (s *Score) findEffect(name string) *Effect {
	if i := slices.IndexFunc(s.Effects, func(e *Effect) bool { return sameName(e.Name, name) }); i >= 0 {
		return s.Effects[i]
	}
	return nil
}

// Names returns those of the score's tunes, and then of its effects.
func (s *Score) Names() (names []string) {
	for _, t := range s.Tunes {
		names = append(names, t.Name)
	}
	for _, e := range s.Effects {
		names = append(names, e.Name)
	}
	return names
}

// A Soundtrack is a cartridge that offers its music, so that it can be listed,
// exported and heard in the jukebox without playing the game. A program's only
// cartridge is listed and exported without it: see [Loaded].
type Soundtrack interface {
	Scores() []*Score
}

// A Tune is music for the three channels.
type Tune struct {
	Name string
	song
}

// Seconds returns the length of one pass through the tune.
func (t *Tune) Seconds() float64 { return t.seconds(t.recordedTicks()) }

// An Effect is a short sound on one channel.
type Effect struct {
	Name string
	song
	channel  int
	priority int
}

// Seconds returns the effect's length.
func (e *Effect) Seconds() float64 { return e.seconds(e.recordedTicks()) }
