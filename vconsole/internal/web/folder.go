package web

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
	"github.com/vconsole/vconsole/vconsole/internal/protect"
)

// CheckFolder returns the reason why a site cannot go into dir, which need not exist.
func CheckFolder(dir string) error {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file; name a folder", dir)
	}
	path := filepath.Join(dir, pageName)
	page, err := os.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return atomicfile.Explain(path, err)
	case !isSealed(page):
		return fmt.Errorf("%s was not made by this command, or has been edited since; move it away, or name another folder", path)
	}
	return atomicfile.Check(path)
}

// Write puts the site into dir in place of an earlier one, and returns its size in bytes.
// Other files stay. The page goes last, so the folder never holds half a site.
func (s Site) Write(dir string) (size int, err error) {
	if err := CheckFolder(dir); err != nil {
		return 0, err
	}
	program, page := s.files()
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return 0, atomicfile.Explain(dir, err)
	}
	atomicfile.Sweep(dir)
	programPath := filepath.Join(dir, program.Name)
	if err := new(protect.Inputs).Check(programPath); err != nil {
		return 0, err
	}
	_, err = os.Lstat(programPath)
	programIsNew := err != nil

	err = atomicfile.Write(programPath, program.Data)
	if err == nil {
		err = atomicfile.Write(filepath.Join(dir, page.Name), page.Data)
	}
	if err != nil {
		if programIsNew {
			os.Remove(programPath)
		}
		return 0, err
	}
	return len(program.Data) + len(page.Data), removeOldPrograms(dir, program.Name)
}

// removeOldPrograms knows a file for its own by a name that matches the contents. One that
// has been made read-only stays.
func removeOldPrograms(dir, current string) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		name := entry.Name()
		if name == current || !strings.HasPrefix(name, "program-") || !entry.Type().IsRegular() {
			continue
		}
		path := filepath.Join(dir, name)
		if data, unread := os.ReadFile(path); unread == nil && programName(data) == name && atomicfile.Check(path) == nil {
			err = errors.Join(err, os.Remove(path))
		}
	}
	return err
}
