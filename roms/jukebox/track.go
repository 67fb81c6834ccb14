package jukebox

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// A track is a file of music, or one of the built-in tunes. Nothing of it is read until it is
// shown, searched or played.
type track struct {
	name   string
	folder *directory
	source source

	tagged     bool // Its tags have been read, or found to be unreadable.
	unreadable bool
	tags       tune.Tags
	searchText string // It is "" until a search needs it.
}

// A source is where a track's music comes from.
type source interface {
	open() (album, error)
	// readTags also returns how much work that was, in bytes.
	readTags() (tags tune.Tags, cost int, err error)
}

// An album is a track that has been opened: one tune, or several subtunes.
type album struct {
	subtunes []tune.Subtune // It is nil for one tune.
	first    int            // This subtune plays unless another is chosen. They count from 1.
	load     func(subtune int) (*tune.Tune, error)

	score *music.Score // It is nil unless the music comes from one.
	names []string     // Each subtune has this name in the score.
}

func (a album) count() int { return max(len(a.subtunes), 1) }

func (t *track) title() string { return cmp.Or(t.tags.Title, t.name) }

// A tagBudget is the reading that one frame may still do. It counts bytes and not time, so that
// every replay shows the same.
type tagBudget int

const (
	// This leaves a web browser time to play, even when each file must be inflated from a zip.
	frameTagBudget tagBudget = 48 << 10
	openingCost              = 8 << 10 // A file counts for at least so much.
)

// read gives a track its tags, and reports whether it has them.
func (b *tagBudget) read(t *track) bool {
	if !t.tagged && *b > 0 {
		tags, cost, err := t.source.readTags()
		t.tags, t.tagged, t.unreadable, t.searchText = tags, true, err != nil, ""
		*b -= tagBudget(max(cost, openingCost))
	}
	return t.tagged
}

// A fileSource is a file in the folder that was opened.
type fileSource struct {
	fsys fs.FS
	name string
}

func (s fileSource) load() (loadedSource, error) {
	file, err := music.LoadFile(s.fsys, s.name)
	if err != nil {
		return loadedSource{}, errors.New(strings.TrimLeft(strings.TrimPrefix(err.Error(), s.name), ": "))
	}
	return loadedSource{File: file}, nil
}

func (s fileSource) open() (album, error) {
	loaded, err := s.load()
	if err != nil {
		return album{}, err
	}
	return loaded.open()
}

func (s fileSource) readTags() (tune.Tags, int, error) {
	if strings.EqualFold(path.Ext(s.name), ".score") {
		loaded, err := s.load()
		if err != nil {
			return tune.Tags{}, 0, err
		}
		return loaded.readTags()
	}
	f, err := s.fsys.Open(s.name)
	if err != nil {
		return tune.Tags{}, 0, err
	}
	defer f.Close()
	counted := &io.LimitedReader{R: f, N: math.MaxInt32}
	tags, err := tune.ReadTags(counted)
	return tags, math.MaxInt32 - int(counted.N), err
}

// A loadedSource is music that is in memory.
type loadedSource struct {
	music.File
	withEffects bool // A score's sound effects follow its tunes.
}

// A builtInSource is one tune of a cartridge's score.
type builtInSource struct {
	loadedSource
	score *music.Score
	name  string
}

func (s builtInSource) open() (album, error) {
	a, err := s.loadedSource.open()
	a.score, a.names = s.score, []string{s.name}
	return a, err
}

func (s loadedSource) scoreTunes() (subtunes []tune.Subtune) {
	for _, name := range s.Score.Names() {
		if s.withEffects || len(s.Score.Tunes) == 0 || slices.ContainsFunc(s.Score.Tunes, func(t *music.Tune) bool { return t.Name == name }) {
			subtunes = append(subtunes, tune.Subtune{Name: name})
		}
	}
	return subtunes
}

func (s loadedSource) readTags() (tune.Tags, int, error) {
	if t := s.Tune; t != nil {
		return tune.Tags{Title: t.Title, Author: t.Author, Subtunes: t.Subtunes}, 0, nil
	}
	tags := tune.Tags{Title: s.Score.Title, Author: s.Score.Author}
	if subtunes := s.scoreTunes(); len(subtunes) > 1 {
		tags.Subtunes = subtunes
	}
	return tags, 0, nil
}

func (s loadedSource) open() (album, error) {
	tags, _, _ := s.readTags()
	if s.Score != nil {
		a := album{subtunes: tags.Subtunes, first: 1, load: s.record, score: s.Score}
		for _, subtune := range s.scoreTunes() {
			a.names = append(a.names, subtune.Name)
		}
		return a, nil
	}
	first := max(s.Tune.Number, 1)
	return album{subtunes: tags.Subtunes, first: first, load: func(subtune int) (*tune.Tune, error) {
		if subtune == first {
			return s.Tune, nil
		}
		return s.Tune.Subtune(subtune)
	}}, nil
}

// record passes a score's warnings on, so that its author sees them while it plays.
func (s loadedSource) record(subtune int) (*tune.Tune, error) {
	t := s.Score.Record(s.scoreTunes()[subtune-1].Name)
	t.Warnings = s.Score.Warnings
	return t, nil
}

// An unreadSource is a subfolder that cannot be listed. It says why when its turn comes.
type unreadSource struct{ cause error }

func (s unreadSource) open() (album, error)              { return album{}, s.cause }
func (s unreadSource) readTags() (tune.Tags, int, error) { return tune.Tags{}, 0, s.cause }
