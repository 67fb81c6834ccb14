// Package jukebox plays YM and VGM files and text scores through the console's own
// sound registers, and shows what each channel is doing.
package jukebox

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/folder"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// Cartridge is the player.
type Cartridge struct {
	soundtracks []music.Soundtrack // They play when no file has been opened.

	fsys fs.FS
	list folder.List
	only music.File // If one file was opened, it has been read once and for all.
}

// New returns a jukebox that plays the music of some cartridges until it is opened
// on a file.
func New(soundtracks ...music.Soundtrack) Cartridge { return Cartridge{soundtracks: soundtracks} }

// Info describes it.
func (Cartridge) Info() cartridge.Info {
	return cartridge.Info{Name: "jukebox", Title: "Jukebox for YM, VGM and scores"}
}

// Open takes a tune, a score, or a folder that has some in it or below it. A bad file in
// a folder is reported when its turn comes.
func (Cartridge) Open(fsys fs.FS, name string) (cartridge.Cartridge, error) {
	list, err := folder.Open(fsys, name, folder.Tunes)
	c := Cartridge{fsys: fsys, list: list}
	if err == nil && list.Folder == "" {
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

// Files names the tunes of the folder that has been opened, by their paths from it.
func (c Cartridge) Files() []string { return c.list.Names() }

// Warnings tells what is passed over in the folder that has been opened.
func (c Cartridge) Warnings() []string { return c.list.Gaps() }

// Check describes each file.
func (c Cartridge) Check() (string, error) {
	var text strings.Builder
	var problems []error
	for _, name := range c.list.Files {
		file, err := music.LoadFile(c.fsys, name)
		problems = append(problems, err)
		if err == nil {
			text.WriteString(file.Describe(name))
		}
	}
	for _, warning := range c.list.Warnings {
		fmt.Fprintln(&text, warning)
	}
	return text.String(), errors.Join(append(problems, c.list.Err())...)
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
		add(c.list.Within(c.list.Files[0]), c.only.Tune)
	case score != nil:
		for _, name := range score.Names() {
			tracks = append(tracks, track{name, func() (*tune.Tune, error) { return record(score, name), nil }})
		}
	case c.list.Files != nil:
		for _, name := range c.list.Files {
			tracks = append(tracks, track{c.list.Within(name), func() (*tune.Tune, error) { return c.loadFirst(name) }})
		}
		for _, unread := range c.list.Unread {
			tracks = append(tracks, track{c.list.Within(unread.Name) + "/", func() (*tune.Tune, error) { return nil, unread.Cause }})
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
		return record(file.Score, file.Score.Names()[0]), nil
	}
	return file.Tune, nil
}

// record passes a score's warnings on, so that its author sees them while it plays.
func record(score *music.Score, name string) *tune.Tune {
	t := score.Record(name)
	t.Warnings = score.Warnings
	return t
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
