// Package folder finds the files that a cartridge has been opened on.
package folder

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
)

// Files returns the file of a name, or those in the folder of that name in the
// order of the alphabet, as far as mine accepts them. If there are none, it returns
// cartridge.ErrNotMine. Hidden files and inner folders are passed over.
func Files(fsys fs.FS, name string, mine func(name string) bool) (files []string, isFolder bool, err error) {
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return nil, false, err
	}
	if !info.IsDir() {
		if !mine(name) {
			return nil, false, cartridge.ErrNotMine
		}
		return []string{name}, false, nil
	}

	entries, err := fs.ReadDir(fsys, name)
	if err != nil {
		return nil, true, err
	}
	for _, e := range entries {
		file := path.Join(name, e.Name())
		if info, err := fs.Stat(fsys, file); err == nil && info.Mode().IsRegular() && e.Name()[0] != '.' && mine(file) {
			files = append(files, file)
		}
	}
	if files == nil {
		return nil, true, cartridge.ErrNotMine
	}
	slices.SortStableFunc(files, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return files, true, nil
}
