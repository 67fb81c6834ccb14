//go:build !js

package app

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/vconsole/vconsole/vconsole/internal/protect"
)

// An inputDisk is the whole disk that a file is on, since a map may keep its tiles anywhere.
// No output can replace what has been opened through it.
type inputDisk struct {
	root   string
	name   string // This is the file's name from the root.
	given  string // This is its path as the user gave it.
	inputs *protect.Inputs
}

func locateInput(path string, inputs *protect.Inputs) (inputDisk, error) {
	absolute, err := filepath.Abs(path)
	root := filepath.VolumeName(absolute) + string(filepath.Separator)
	return inputDisk{root, filepath.ToSlash(strings.TrimPrefix(absolute, root)), path, inputs}, err
}

// Open makes it an fs.FS.
func (d inputDisk) Open(name string) (fs.File, error) {
	d.inputs.AddFile(filepath.Join(d.root, name))
	return os.DirFS(d.root).Open(name)
}

// reword makes the names in an error count from where the user's path does.
func (d inputDisk) reword(err error) error {
	if e, ok := err.(*fs.PathError); ok {
		err = errors.New(e.Path + ": " + e.Err.Error())
	}
	text := err.Error()
	for name, given := d.name, filepath.Clean(d.given); name != "."; name, given = path.Dir(name), filepath.Join(given, "..") {
		if rest, ok := strings.CutPrefix(text, name); ok && strings.IndexAny(rest, ":/") == 0 {
			return errors.New(strings.TrimPrefix(given+rest, "./"))
		}
	}
	return errors.New(d.root + text)
}
