package music

import (
	"github.com/vconsole/vconsole/ym2149/tune"
)

// Record returns the register writes that a Player with three timers makes for the tune
// or the effect with a name, or nil if there is none.
func (s *Score) Record(name string) *tune.Tune {
	if t := s.findTune(name); t != nil {
		return s.record(&t.song, t.Name, len(s.Tunes) == 1)
	}
	if e := s.findEffect(name); e != nil {
		return s.record(&e.song, e.Name, false)
	}
	return nil
}

func (s *Score) record(played *song, name string, onlyTune bool) *tune.Tune {
	info := played.timing()
	info.Title, info.Author = name, s.Author
	if s.Title != "" {
		info.Title = s.Title
		if !onlyTune {
			info.Title += ": " + name
		}
	}
	t, err := tune.FromDriver(info, transcribe(played))
	if err != nil {
		panic(err) // A score's limits lie within a tune's.
	}
	t.Format = "score"
	return t
}
