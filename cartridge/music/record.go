package music

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// A Soundtrack is a cartridge that offers its music, so that it can be listed,
// exported and heard in the jukebox without playing the game. A program's only
// cartridge is listed and exported without it: see [Loaded].
type Soundtrack interface {
	Scores() []*Score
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

// Record returns the register writes that a Player makes for the tune or the effect
// with a name, or nil if there is none.
func (s *Score) Record(name string) *tune.Tune {
	var played track
	if t := s.findTune(name); t != nil {
		played.song, name = &t.song, t.Name
	} else if e := s.Effect(name); e != nil {
		played.song, name = &e.song, e.Name
	} else {
		return nil
	}
	info := tune.Info{Title: name, Author: s.Author, Clock: ym2149.STClock, FrameRate: float64(played.song.rate)}
	if s.Title != "" {
		info.Title = s.Title
		if len(s.Tunes) != 1 || s.findTune(name) == nil {
			info.Title += ": " + name
		}
	}

	ticks, loop := played.song.ticks(len(played.song.order)), tune.NoLoop
	if played.song.loop == noLoop {
		ticks++ // the silence after it
	} else {
		loop = int(played.song.ticks(played.song.loop))
	}
	frames := make([]tune.Frame, ticks)
	var m mixer
	for i := range frames {
		played.advance()
		frames[i] = m.mix([3]*voice{&played.voices[0], &played.voices[1], &played.voices[2]}, [3]int{0, 1, 2})
	}
	t, err := tune.FromFrames(info, frames, loop)
	if err != nil {
		panic(err) // a score's limits lie within a tune's
	}
	t.Format = "score"
	return t
}

// A File is music from a user's file: one of its fields is nil.
type File struct {
	Score *Score
	Tune  *tune.Tune
}

// IsFile reports whether a file is meant to be music: it starts as a YM, VGM or SNDH file
// does, or has the extension of one or of a score.
func IsFile(fsys fs.FS, name string) bool {
	return slices.Contains([]string{".ym", ".vgm", ".vgz", ".sndh", ".score"}, strings.ToLower(path.Ext(name))) || startsAsTune(fsys, name)
}

func startsAsTune(fsys fs.FS, name string) bool {
	f, err := fsys.Open(name)
	if err != nil {
		return false
	}
	defer f.Close()
	start, _ := io.ReadAll(io.LimitReader(f, tune.SniffSize))
	return tune.Sniff(start)
}

// LoadFile reads a file of package tune or a score, for a program that plays users' music;
// a game reads its own with [Load]. Its error starts with the name.
func LoadFile(fsys fs.FS, name string) (f File, err error) {
	if strings.EqualFold(path.Ext(name), ".score") && !startsAsTune(fsys, name) {
		f.Score, err = Load(fsys, name)
	} else {
		f.Tune, err = tune.Load(fsys, name)
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("%s: %w", name, e.Err)
	}
	return f, err
}
