package load

import (
	"fmt"
	"io/fs"

	"github.com/vconsole/vconsole/internal/inside"
)

// IsGame reports whether a folder has a game.xml.
func IsGame(fsys fs.FS, folder string) bool {
	_, err := locate(fsys, folder, FileName)
	return err == nil
}

// locate finds a file in a game's folder, and never outside it.
func locate(fsys fs.FS, folder, name string) (string, error) {
	return inside.Locate(fsys, folder, name, "game")
}

// filePath returns the path of the file that an attribute names, or "".
func (r *reader) filePath(name string) string {
	a := r.find(name)
	if a == nil {
		return ""
	}
	file, err := locate(r.fsys, r.folder, a.value)
	if err == nil {
		err = checkSize(r.fsys, file)
	}
	if err != nil {
		r.reject(a, "%v", err)
		return ""
	}
	return file
}

func checkSize(fsys fs.FS, file string) error {
	if info, err := fs.Stat(fsys, file); err == nil && info.Size() > maxFileSize {
		return fmt.Errorf("the file is larger than the limit of %d KiB", maxFileSize>>10)
	}
	return nil
}
