// Package platformer plays any platform game that is written as a folder with a
// game.xml, and has four of its own. docs/platformer.md is its manual.
//
// The rules are in roms/internal/engine and their drawing in roms/internal/stage. This
// package has the screens around them, a file each.
package platformer

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/roms/internal/engine/load"
)

//go:embed languages menu.score
var files embed.FS

// builtInGames are apart from files, so that the linker leaves them out of a game that stands alone.
//
//go:embed games
var builtInGames embed.FS

// Cartridge is the platformer. It starts at its menu, unless it is one game's.
type Cartridge struct {
	browsed fs.FS // Load game looks here. It may be nil.
	shelf   []source
	found   []source // These are in the folder that it was opened on.
	start   *source  // With nil, it starts at its menu.
	opened  bool     // The game that it starts is the user's.
	resumes bool
	isAlone bool // Its menu is that of its one game.
}

// New returns the platformer, whose "Load game" browses a folder. That may be nil, or a [Starter].
func New(browsed fs.FS) Cartridge {
	c := Cartridge{browsed: browsed}
	for _, folder := range gfx.Must(fs.ReadDir(builtInGames, "games")) {
		c.shelf = append(c.shelf, builtIn(path.Join("games", folder.Name())))
	}
	return c
}

// Info describes it.
func (c Cartridge) Info() cartridge.Info {
	info := cartridge.Info{Name: "platformer", Title: "Platformer: four games, and your own"}
	if c.start != nil {
		blurb, _ := load.Peek(c.start.fsys, c.start.folder)
		info.Title = blurb.Title.In("")
	}
	return info
}

// Entries names the built-in games.
func (c Cartridge) Entries() (names []string) {
	for _, s := range c.shelf {
		names = append(names, s.id)
	}
	return names
}

// Entry returns a cartridge that starts at a built-in game, or nil.
func (c Cartridge) Entry(name string) cartridge.Cartridge {
	i := slices.IndexFunc(c.shelf, func(s source) bool { return s.id == name })
	if i < 0 {
		return nil
	}
	c.start = &c.shelf[i]
	return c
}

// Open takes a game's folder or its game.xml, or a folder of games for the menu.
func (c Cartridge) Open(fsys fs.FS, name string) (cartridge.Cartridge, error) {
	if strings.EqualFold(path.Base(name), load.FileName) {
		name = path.Dir(name)
	}
	var err error
	if c.browsed == nil {
		c.browsed, err = fs.Sub(fsys, name)
	}
	if err != nil {
		return nil, err
	}
	if !load.IsGame(fsys, name) {
		c.found = gamesIn(fsys, name)
		if c.found == nil {
			return nil, cartridge.ErrNotMine
		}
		c.shelf = slices.Concat(c.found, c.shelf)
		return c, nil
	}
	s := usersGame(fsys, name)
	if _, err := s.load(); err != nil {
		return nil, err
	}
	c.start, c.opened, c.shelf = &s, true, append([]source{s}, c.shelf...)
	return c, nil
}

func gamesIn(fsys fs.FS, parent string) (games []source) {
	for _, folder := range foldersIn(fsys, parent) {
		if load.IsGame(fsys, folder) {
			games = append(games, usersGame(fsys, folder))
		}
	}
	return games
}

// usersGames returns the game that has been opened, or each game of the folder.
func (c Cartridge) usersGames() []source {
	if c.start != nil {
		return []source{*c.start}
	}
	return c.found
}

// Check describes the games that have been opened.
func (c Cartridge) Check() (string, error) {
	var text strings.Builder
	var problems []error
	for _, s := range c.usersGames() {
		g, err := s.load()
		if err != nil {
			problems = append(problems, err)
			continue
		}
		problems = append(problems, g.Warnings...)
		fmt.Fprintf(&text, "%s: the platform game %q; levels: %d, kinds of entity: %d\n", s.folder, g.Title.In(""), len(g.Levels), len(g.Types)-1)
		for _, report := range g.ArtReports {
			fmt.Fprintf(&text, "%s: %s\n", s.folder, report)
		}
		if g.ID == "" && c.start != nil && c.opened {
			fmt.Fprintf(&text, "%s: its saves go by its folder's name and its title; add id=%q to <game> to keep them if those change\n", s.folder, s.id)
		}
	}
	return text.String(), errors.Join(problems...)
}

// Warnings lists the doubtful places in the game that has been opened.
func (c Cartridge) Warnings() error {
	if !c.opened {
		return nil
	}
	g, err := c.start.load()
	if err != nil {
		return err
	}
	return errors.Join(g.Warnings...)
}

// Resumed returns a cartridge that starts at the level that was last played.
func (c Cartridge) Resumed() cartridge.Cartridge {
	c.resumes = true
	return c
}

// Scores offers the music of its one game, or else of the menu and the built-in games.
func (c Cartridge) Scores() (scores []*music.Score) {
	var games []source
	switch {
	case c.start != nil:
		games = []source{*c.start}
	case c.found == nil:
		games, scores = c.shelf, []*music.Score{menuScore()}
	}
	for _, s := range games {
		if g, err := s.load(); err == nil && g.Score != nil {
			scores = append(scores, g.Score)
		}
	}
	return scores
}

// Boot shows the menu, or the cover of its one game.
func (c Cartridge) Boot(bus cartridge.Bus) error {
	bus.Handle(cartridge.VBL, newPlatformer(bus, c).Frame)
	return nil
}
