package vconsole_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	cart "github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
)

func TestDisks(t *testing.T) {
	parent := t.TempDir()
	for _, disk := range []cart.Disk{new(vconsole.MemoryDisk), vconsole.FolderDisk(filepath.Join(parent, "new", "game"))} {
		list := func() string {
			names, err := disk.List()
			check.Equal(t, "List's error", err, nil)
			return strings.Join(names, ",")
		}
		check.Equal(t, "a new disk", list(), "")
		_, err := disk.Read("b")
		check.Equal(t, "a missing file", errors.Is(err, fs.ErrNotExist), true)
		check.Equal(t, "removing one", errors.Is(disk.Remove("b"), fs.ErrNotExist), true)

		data := []byte("first")
		check.Equal(t, "Write", errors.Join(disk.Write("b", nil), disk.Write("b", data), disk.Write("Zoë 1.sav", nil)), nil)
		data[0] = 'x'
		got, _ := disk.Read("b")
		check.Equal(t, "contents", string(got), "first")
		check.Equal(t, "names", list(), "Zoë 1.sav,b")
		check.Equal(t, "Remove", disk.Remove("b"), nil)
		check.Equal(t, "names after Remove", list(), "Zoë 1.sav")

		for _, name := range []string{"", ".", "..", "../x", `..\x`, "a/b", "/x", "c:x", ".x", "x.", "x ", "NUL", "com1.txt", "a\x00", strings.Repeat("x", 101)} {
			_, readErr := disk.Read(name)
			for _, err := range []error{readErr, disk.Write(name, nil), disk.Remove(name)} {
				if !errors.Is(err, fs.ErrInvalid) {
					t.Errorf("%T: the name %q gave %v", disk, name, err)
				}
			}
		}
	}
	left, _ := filepath.Glob(filepath.Join(parent, "new", "*", "*"))
	check.Equal(t, "files left", len(left), 1)
}

func TestFolderDiskDoesNotFollowLinks(t *testing.T) {
	outside, folder := filepath.Join(t.TempDir(), "private"), t.TempDir()
	if err := errors.Join(os.WriteFile(outside, []byte("mine"), 0o666), os.Symlink(outside, filepath.Join(folder, "link"))); err != nil {
		t.Skip("no links here:", err)
	}
	disk := vconsole.FolderDisk(folder)
	if _, err := disk.Read("link"); err == nil || disk.Write("link", []byte("theirs")) == nil {
		t.Error("the disk followed a link")
	}
	got, _ := os.ReadFile(outside)
	check.Equal(t, "the file outside", string(got), "mine")
}

func TestFolderDiskClearsAwayOnlyAbandonedWrites(t *testing.T) {
	folder, lastWeek := t.TempDir(), time.Now().AddDate(0, 0, -7)
	unfinished := func() string {
		f, err := atomicfile.Create(filepath.Join(folder, "save"))
		if err != nil {
			t.Fatal(err)
		}
		f.Close()
		return f.Name()
	}
	abandoned, underWay, notes := unfinished(), unfinished(), filepath.Join(folder, ".vconsole-notes")
	check.Equal(t, "setting up", errors.Join(
		os.WriteFile(notes, nil, 0o666), os.Chtimes(notes, lastWeek, lastWeek), os.Chtimes(abandoned, lastWeek, lastWeek),
	), nil)
	check.Equal(t, "Write", vconsole.FolderDisk(folder).Write("save", nil), nil)
	for path, stays := range map[string]bool{abandoned: false, underWay: true, notes: true} {
		_, err := os.Stat(path)
		check.Equal(t, path+" stays", err == nil, stays)
	}
}

func TestFolderDiskWritesAtomically(t *testing.T) {
	disk := vconsole.FolderDisk(t.TempDir())
	const size = 1 << 16
	check.Equal(t, "Write", disk.Write("save", make([]byte, size)), nil)
	done := make(chan error)
	go func() {
		var err error
		for range 20 {
			err = errors.Join(err, disk.Write("save", make([]byte, size)))
		}
		done <- err
	}()
	for {
		select {
		case err := <-done:
			check.Equal(t, "the writer's error", err, nil)
			return
		default:
			if data, err := disk.Read("save"); err == nil && len(data) != size {
				t.Errorf("a reader saw %d of %d bytes", len(data), size)
			}
		}
	}
}

// Only Windows minds an open file. The system tests run this under Wine.
func TestASaveWaitsForAFileThatIsOpenElsewhere(t *testing.T) {
	folder := t.TempDir()
	defer os.Remove(folder) // Under Wine 8, os.RemoveAll cannot empty a folder.
	disk := vconsole.FolderDisk(folder)
	openForAMoment := func() {
		file, err := os.Open(filepath.Join(folder, "scores"))
		if err != nil {
			t.Fatal(err)
		}
		time.AfterFunc(100*time.Millisecond, func() { file.Close() })
	}
	check.Equal(t, "the first Write", disk.Write("scores", []byte("old")), nil)
	openForAMoment()
	check.Equal(t, "Write", disk.Write("scores", []byte("new")), nil)
	got, _ := disk.Read("scores")
	check.Equal(t, "contents", string(got), "new")
	openForAMoment()
	check.Equal(t, "Remove", disk.Remove("scores"), nil)
	_, err := disk.Read("scores")
	check.Equal(t, "it is gone", errors.Is(err, fs.ErrNotExist), true)
}
