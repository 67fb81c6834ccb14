package load

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// IsGame reports whether a folder has a game.xml.
func IsGame(fsys fs.FS, folder string) bool {
	_, err := locate(fsys, folder, FileName)
	return err == nil
}

// locate finds a file in a game's folder, in any letter case and with either slash.
// It follows no link and no "..", so a game cannot read outside its folder.
func locate(fsys fs.FS, folder, name string) (string, error) {
	name = path.Clean(strings.ReplaceAll(strings.TrimSpace(name), `\`, "/"))
	if !fs.ValidPath(name) || strings.Contains(name, ":") {
		return "", errors.New("a game cannot read outside its folder; copy the file into it")
	}
	var entry fs.DirEntry
	for part := range strings.SplitSeq(name, "/") {
		entries, _ := fs.ReadDir(fsys, folder)
		var names []string
		entry = nil
		for _, e := range entries {
			names = append(names, e.Name())
			if e.Name() == part || entry == nil && strings.EqualFold(e.Name(), part) {
				entry = e
			}
		}
		switch {
		case entry == nil:
			return "", fmt.Errorf("there is no such file in the game's folder%s", suggestion(part, names))
		case entry.Type()&fs.ModeSymlink != 0:
			return "", errors.New("that is a link, which may lead outside the game's folder; copy the file into it")
		}
		folder = path.Join(folder, entry.Name())
	}
	if !entry.Type().IsRegular() {
		return "", errors.New("that is not a plain file")
	}
	return folder, nil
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
