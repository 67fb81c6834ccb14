package expect

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/vconsole/vconsole/cartridge/plaintext"
	"github.com/vconsole/vconsole/vconsole/script"
)

// Find returns the scripts at or under a path. It is an error if there are none.
// In a folder, it passes over those that say that they are not tests.
func Find(path string) (scripts []string, err error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s: there is no such file or folder", path)
	case err != nil:
		return nil, err
	case !info.IsDir():
		return []string{path}, nil
	}
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		switch hidden := err == nil && name != "." && entry.Name()[0] == '.'; {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case err == nil && !hidden && !entry.IsDir() && strings.EqualFold(filepath.Ext(name), ".play"):
			if file := filepath.Join(path, name); !isNotATest(file) {
				scripts = append(scripts, file)
			}
		}
		return err
	})
	if err == nil && scripts == nil {
		err = fmt.Errorf("%s: there is no .play script to test in this folder or below it", path)
	}
	return scripts, err
}

// notATest is the comment that marks a script as being for something else, such as a game's clip.
const notATest = "# Not a test"

// isNotATest reports whether a script has that mark and expects nothing. One that cannot
// be read is a test, so that it fails.
func isNotATest(path string) bool {
	text, err := plaintext.ReadFile(os.DirFS(filepath.Dir(path)), filepath.Base(path), script.MaxSize)
	if err != nil {
		return false
	}
	for _, line := range plaintext.Lines(strings.ToLower(text)) {
		if strings.HasPrefix(strings.TrimSpace(line), strings.ToLower(notATest)) {
			s, err := script.Parse(path, text)
			return err == nil && len(s.Expects) == 0
		}
	}
	return false
}
