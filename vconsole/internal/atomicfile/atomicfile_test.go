package atomicfile_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
)

// contents returns the working directory's files, each as name=text.
func contents() string {
	var files []string
	names, _ := filepath.Glob("*")
	for _, name := range names {
		text, _ := os.ReadFile(name)
		files = append(files, name+"="+string(text))
	}
	return strings.Join(files, " ")
}

func TestAReadOnlyFileIsNotReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	check.Must(t, os.WriteFile("kept", []byte("old"), 0o444))
	check.Must(t, os.Symlink("kept", "link"))
	for _, path := range []string{"kept", "link"} {
		if err := atomicfile.Write(path, []byte("new")); err == nil || !strings.Contains(err.Error(), path+": it is read-only") {
			t.Errorf("%s: got %v", path, err)
		}
	}
	check.Equal(t, "files", contents(), "kept=old link=old")

	check.Must(t, os.Chmod("kept", 0o644))
	check.Must(t, atomicfile.Write("link", []byte("new")))
	check.Equal(t, "once it is writable", contents(), "kept=new link=new")
}

func TestSweepTakesOnlyWhatWasAbandoned(t *testing.T) {
	t.Chdir(t.TempDir())
	folder, _, err := atomicfile.Scratch(".")
	check.Must(t, err)
	check.Must(t, os.WriteFile(filepath.Join(folder, "frame"), nil, 0o666))
	check.Must(t, os.WriteFile(".vconsole-notes", nil, 0o666))
	busy, err := atomicfile.Create("busy")
	check.Must(t, err)
	defer busy.Discard()
	for _, path := range []string{folder, ".vconsole-notes"} {
		check.Must(t, os.Chtimes(path, time.Time{}, time.Now().Add(-48*time.Hour)))
	}
	atomicfile.Sweep(".")
	check.Must(t, busy.Commit())
	check.Equal(t, "files", contents(), ".vconsole-notes= busy=")
}
