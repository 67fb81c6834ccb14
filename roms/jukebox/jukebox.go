// Package jukebox plays YM and VGM files and text scores through the console's own
// sound registers, and shows what each channel is doing.
package jukebox

import (
	"errors"
	"io/fs"
	"path"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/roms/internal/folder"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// Cartridge is the player.
type Cartridge struct {
	soundtracks []music.Soundtrack // to play when no file has been opened

	fsys  fs.FS
	files []string
	only  music.File // if one file was opened: it has been read, once and for all
}

// New returns a jukebox that plays the music of some cartridges until it is opened
// on a file.
func New(soundtracks ...music.Soundtrack) Cartridge { return Cartridge{soundtracks: soundtracks} }

// Info describes it.
func (Cartridge) Info() cartridge.Info {
	return cartridge.Info{Name: "jukebox", Title: "Jukebox for YM, VGM and scores"}
}

// Open takes a tune, a score, or a folder that has some. A bad file in a folder is
// reported when its turn comes.
func (Cartridge) Open(fsys fs.FS, name string) (cartridge.Cartridge, error) {
	files, isFolder, err := folder.Files(fsys, name, func(file string) bool { return music.IsFile(fsys, file) })
	c := Cartridge{fsys: fsys, files: files}
	if err == nil && !isFolder {
		c.only, err = music.LoadFile(fsys, name)
	}
	if err != nil {
		return nil, err
	}
	return c, nil
}

// Scores offers the score that has been opened, or else the built-in ones.
func (c Cartridge) Scores() (scores []*music.Score) {
	if c.only.Score != nil {
		return []*music.Score{c.only.Score}
	}
	for _, s := range c.soundtracks {
		scores = append(scores, s.Scores()...)
	}
	return scores
}

// Check describes each file.
func (c Cartridge) Check() (string, error) {
	var text strings.Builder
	var problems []error
	for _, name := range c.files {
		file, err := music.LoadFile(c.fsys, name)
		if problems = append(problems, err); err == nil {
			report(&text, name, file)
		}
	}
	return text.String(), errors.Join(problems...)
}

// A track is one entry of the playlist.
type track struct {
	name string
	load func() (*tune.Tune, error)
}

// jingleSeconds is the length below which a built-in tune is left off the playlist.
const jingleSeconds = 20

func (c Cartridge) playlist() (tracks []track) {
	add := func(name string, t *tune.Tune) {
		tracks = append(tracks, track{name, func() (*tune.Tune, error) { return t, nil }})
	}
	switch score := c.only.Score; {
	case c.only.Tune != nil:
		add(path.Base(c.files[0]), c.only.Tune)
	case score != nil:
		for _, name := range score.Names() {
			tracks = append(tracks, track{name, func() (*tune.Tune, error) { return score.Record(name), nil }})
		}
	case c.files != nil:
		for _, name := range c.files {
			tracks = append(tracks, track{path.Base(name), func() (*tune.Tune, error) { return c.loadFirst(name) }})
		}
	default:
		for _, score := range c.Scores() {
			for _, t := range score.Tunes {
				if recorded := score.Record(t.Name); recorded.Seconds(recorded.Length) >= jingleSeconds {
					add(t.Name, recorded)
				}
			}
		}
	}
	return tracks
}

func (c Cartridge) loadFirst(name string) (*tune.Tune, error) {
	file, err := music.LoadFile(c.fsys, name)
	if err != nil {
		return nil, errors.New(strings.TrimLeft(strings.TrimPrefix(err.Error(), name), ": "))
	}
	if file.Score != nil {
		return file.Score.Record(file.Score.Names()[0]), nil
	}
	return file.Tune, nil
}

// Boot starts the first track.
func (c Cartridge) Boot(bus cartridge.Bus) error {
	tracks := c.playlist()
	if tracks == nil {
		return errors.New("there is nothing to play; open a tune, a score or a folder")
	}
	bus.Handle(cartridge.VBL, newPlayer(bus, tracks, c.only.Score == nil).frame)
	return nil
}
