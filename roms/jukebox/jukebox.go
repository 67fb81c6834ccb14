// Package jukebox plays SNDH, YM and VGM files and text scores through the console's own
// sound registers, and shows what each channel is doing. It browses and searches a folder of them,
// and shows a score as a tracker does.
package jukebox

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/folder"
	"github.com/vconsole/vconsole/cartridge/music"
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
	return cartridge.Info{Name: "jukebox", Title: "Jukebox for chiptunes and scores"}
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
		if err == nil {
			var description string
			description, err = file.Describe(name)
			text.WriteString(description)
		}
		problems = append(problems, err)
	}
	for _, warning := range c.list.Warnings {
		fmt.Fprintln(&text, warning)
	}
	return text.String(), errors.Join(append(problems, c.list.Err())...)
}

// Boot starts the first track.
func (c Cartridge) Boot(bus cartridge.Bus) error {
	root := c.library()
	if len(root.all) == 0 {
		return errors.New("there is nothing to play; open a tune, a score or a folder")
	}
	m := newMachine(bus, root)
	if c.only.Score != nil { // Its author is listening to one tune of it.
		m.repeat = repeatOne
	}
	bus.Handle(cartridge.VBL, m.frame)
	return nil
}
