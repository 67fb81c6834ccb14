// Package snizard is Snizard vs. Snizard, in which a wizard builds a level and then
// has to survive it. docs/snizard.md is its manual.
//
// This package only joins those under internal. The screens are in menus, editor and play.
// They draw with look, are run by shell, and reach the player's profile through account.
package snizard

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/cartridge/plaintext"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

// Cartridge is the game. It starts at the login, unless it was opened on a level's file.
type Cartridge struct {
	opened *level.Level // It is nil unless a file has been opened.
	file   string
}

// Info describes it.
func (Cartridge) Info() cartridge.Info {
	return cartridge.Info{Name: "snizard", Title: "Snizard vs. Snizard"}
}

// Open takes a level's JSON file.
func (Cartridge) Open(fsys fs.FS, name string) (cartridge.Cartridge, error) {
	if !strings.EqualFold(path.Ext(name), ".json") {
		return nil, cartridge.ErrNotMine
	}
	text, err := plaintext.ReadFile(fsys, name, level.MaxFileSize)
	if err != nil {
		return nil, err
	}
	l, err := level.Parse(name, []byte(text))
	if err != nil {
		return nil, err
	}
	return Cartridge{opened: l, file: name}, nil
}

// Check describes the level that has been opened.
func (c Cartridge) Check() (string, error) {
	l := c.opened
	if l == nil {
		return "", nil
	}
	return fmt.Sprintf("%s: the Snizard level %q; %dx%d tiles, rivals: %d, pieces in the bank: %d\n",
		c.file, l.Title, l.Width, l.Height, len(l.Rivals), len(l.Bank)), nil
}

// Scores offers the music.
func (Cartridge) Scores() []*music.Score { return []*music.Score{shell.Score()} }

// Boot shows the login, or the blueprint of the level that has been opened.
func (c Cartridge) Boot(bus cartridge.Bus) error {
	bus.Handle(cartridge.VBL, newGame(bus, c.opened).tick)
	return nil
}
