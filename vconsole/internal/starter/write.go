package starter

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// CheckVacant returns an error unless dir is an empty folder or does not exist.
func CheckVacant(dir string) error {
	info, err := os.Stat(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.IsDir():
		return fmt.Errorf("%s is a file; name a new folder, or an empty one", dir)
	}
	entries, err := os.ReadDir(dir)
	if err == nil && len(entries) > 0 {
		err = fmt.Errorf("%s already holds %s; name a new folder, or an empty one", dir, entries[0].Name())
	}
	return err
}

// Write puts the project into a vacant folder. If that fails, it removes all that it has made.
func (p Project) Write(dir string) error {
	if err := CheckVacant(dir); err != nil {
		return err
	}
	var made madePaths
	for _, path := range slices.Sorted(maps.Keys(p)) {
		if err := made.file(filepath.Join(dir, filepath.FromSlash(path)), p[path]); err != nil {
			made.undo()
			return err
		}
	}
	return nil
}

// madePaths lists the files and folders that have been made, in order.
type madePaths []string

func (t *madePaths) folder(path string) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) || path == filepath.Dir(path) {
		return err
	}
	if err := t.folder(filepath.Dir(path)); err != nil {
		return err
	}
	if err := os.Mkdir(path, 0o777); err != nil {
		return err
	}
	*t = append(*t, path)
	return nil
}

func (t *madePaths) file(path string, data []byte) error {
	if err := t.folder(filepath.Dir(path)); err != nil {
		return err
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	*t = append(*t, path)
	_, err = f.Write(data)
	return errors.Join(err, f.Close())
}

func (t madePaths) undo() {
	for _, path := range slices.Backward(t) {
		os.Remove(path) // the failure that led here is the one to report
	}
}
