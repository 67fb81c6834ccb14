package platformer

import (
	"fmt"
	"hash/crc32"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"sync"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/engine/load"
)

// A source is a game's folder. The game is loaded when it is first needed, and then
// shared: it never changes.
type source struct {
	fsys   fs.FS
	folder string
	id     string // Its files on the disk are named after this.
	load   func() (*engine.Game, error)
}

func newSource(fsys fs.FS, folder, id string) source {
	return source{fsys, folder, id, sync.OnceValues(func() (*engine.Game, error) { return load.Game(fsys, folder) })}
}

func builtIn(folder string) source { return newSource(builtInGames, folder, path.Base(folder)) }

// usersGame goes by the ID in its file, so its saves follow it through any move, and are no
// other game's. Without one it goes by its folder's name and its title.
func usersGame(fsys fs.FS, folder string) source {
	blurb, _ := load.Peek(fsys, folder) // Loading it will tell of any mistakes.
	switch name := path.Base(folder); {
	case blurb.ID == "":
		return newSource(fsys, folder, diskID(name, name+"/"+blurb.Title.In("")))
	case diskIDForm.MatchString(blurb.ID): // So a game can take the ID that its saves have had.
		return newSource(fsys, folder, blurb.ID)
	}
	return newSource(fsys, folder, diskID(blurb.ID, blurb.ID))
}

var diskIDForm = regexp.MustCompile(`^[a-z0-9-]{1,40}-[0-9a-f]{8}$`)

// diskID returns a name for files that people can recognise, and that a checksum sets apart.
func diskID(name, identity string) string {
	plain := strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
			return r
		}
		return '-'
	}, strings.ToLower(name))
	return fmt.Sprintf("%.40s-%08x", plain, crc32.ChecksumIEEE([]byte(identity)))
}

const maxFolders = 1000

// foldersIn leaves out hidden folders.
func foldersIn(fsys fs.FS, folder string) (paths []string) {
	entries, _ := fs.ReadDir(fsys, folder)
	for _, e := range entries {
		name := path.Join(folder, e.Name())
		if info, err := fs.Stat(fsys, name); err == nil && info.IsDir() && e.Name()[0] != '.' && len(paths) < maxFolders {
			paths = append(paths, name)
		}
	}
	return paths
}
