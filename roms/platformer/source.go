package platformer

import (
	"fmt"
	"hash/crc32"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/vconsole/vconsole/roms/internal/engine"
)

// A source is a game's folder. The game is loaded when it is first needed, and then
// shared: it never changes.
type source struct {
	fsys   fs.FS
	folder string
	id     string // in the names of its files on the disk
	load   func() (*engine.Game, error)
}

func newSource(fsys fs.FS, folder, id string) source {
	return source{fsys, folder, id, sync.OnceValues(func() (*engine.Game, error) { return engine.Load(fsys, folder) })}
}

func builtIn(folder string) source { return newSource(files, folder, path.Base(folder)) }

// usersGame goes by its folder's name and its title, so its saves follow it from place
// to place, and are not those of another game in a folder of that name.
func usersGame(fsys fs.FS, folder string) source {
	name := path.Base(folder)
	blurb, _ := engine.Peek(fsys, folder) // loading it will tell of any mistakes
	plain := strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
			return r
		}
		return '-'
	}, strings.ToLower(name))
	return newSource(fsys, folder, fmt.Sprintf("%.40s-%08x", plain, crc32.ChecksumIEEE([]byte(name+"/"+blurb.Title.In("")))))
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
