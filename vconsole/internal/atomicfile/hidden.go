package atomicfile

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"regexp"
	"sync"
	"time"

	"github.com/rogpeppe/go-internal/robustio"
)

// abandonedAfter is long, since another window may have a GIF under way and be paused.
const abandonedAfter = 24 * time.Hour

var hiddenForm = regexp.MustCompile(`^\.vconsole-[A-Z2-7]{12}$`)

// unfinished holds the paths of this process's hidden files and folders.
var unfinished struct {
	sync.Mutex
	paths map[string]bool
}

// createHidden has create make a hidden file or folder, and returns its path.
func createHidden(folder string, create func(path string) error) (string, error) {
	unfinished.Lock()
	defer unfinished.Unlock()
	path := filepath.Join(folder, ".vconsole-"+rand.Text()[:12])
	if err := create(path); err != nil {
		return "", err
	}
	if unfinished.paths == nil {
		unfinished.paths = map[string]bool{}
	}
	unfinished.paths[path] = true
	return path, nil
}

// release removes whatever is still under a hidden name.
func release(path string) {
	robustio.RemoveAll(path)
	unfinished.Lock()
	defer unfinished.Unlock()
	delete(unfinished.paths, path)
}

// Scratch makes a hidden folder inside another, in which to gather files before they
// get their names. The caller defers remove.
func Scratch(folder string) (path string, remove func(), err error) {
	path, err = createHidden(folder, func(path string) error { return os.Mkdir(path, 0o777) })
	return path, func() { release(path) }, Explain(folder, err)
}

// Abandon removes all that is unfinished, for a program that is about to exit in the
// middle of its work. No file can be started after it.
func Abandon() {
	unfinished.Lock()
	for path := range unfinished.paths {
		// A folder is moved first, so that nothing is written into it as it is emptied.
		if moved := path + "~"; os.Rename(path, moved) == nil {
			path = moved
		}
		os.RemoveAll(path)
	}
}

// Sweep removes the hidden files and folders that killed programs have left in a folder.
// One that it cannot remove does no harm, and stays.
func Sweep(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if !hiddenForm.MatchString(entry.Name()) || !entry.Type().IsRegular() && !entry.IsDir() {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > abandonedAfter {
			os.RemoveAll(filepath.Join(folder, entry.Name()))
		}
	}
}
