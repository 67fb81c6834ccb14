package vconsole

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/diskname"
	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
)

// FolderDisk is a cartridge.SharedDisk in the folder of this path, which the first
// write or lock makes. Links in it are not followed, so no name reaches outside.
type FolderDisk string

// Read returns a file's contents.
func (d FolderDisk) Read(name string) ([]byte, error) {
	path, err := d.path(name)
	if err != nil {
		return nil, err
	}
	return robustio.ReadFile(path)
}

// Write replaces a file in one step. It also clears away what a write that was killed
// over a day ago has left.
func (d FolderDisk) Write(name string, data []byte) error {
	path, err := d.path(name)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(string(d), 0o777); err != nil {
		return err
	}
	atomicfile.Sweep(string(d))
	return atomicfile.Write(path, data)
}

// Remove deletes a file.
func (d FolderDisk) Remove(name string) error {
	path, err := d.path(name)
	if err != nil {
		return err
	}
	if _, err := os.Lstat(path); err != nil {
		return err
	}
	// Unlike os.Remove, this waits for a file that Windows has open elsewhere.
	if err := robustio.RemoveAll(path); err == nil {
		return nil
	}
	// Under Wine 8 the wait ends in an error if the file is closed in the middle of a try.
	return os.Remove(path)
}

// List returns the names in sorted order. A link or a folder that is named like a file is
// among them, so that reading it can tell the player what is wrong.
func (d FolderDisk) List() ([]string, error) {
	entries, err := os.ReadDir(string(d))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var names []string
	for _, e := range entries {
		otherDisk := e.IsDir() && filepath.Ext(e.Name()) == ""
		if !otherDisk && diskname.Check(e.Name()) == nil {
			names = append(names, e.Name())
		}
	}
	return names, err
}

const (
	// lockFolder holds the empty files that consoles lock. The system unlocks them when a program ends.
	lockFolder = ".locks"
	// lockPatience is far longer than a frame. A console that takes longer has been stopped.
	lockPatience = 5 * time.Second
)

var (
	errNotPlain = errors.New("it is not a plain file")
	errBusy     = errors.New("another console keeps the saves locked")
)

// Lock is as [cartridge.SharedDisk] describes, and holds between processes.
func (d FolderDisk) Lock() (unlock func(), err error) { return d.lock("disk", lockPatience, errBusy) }

// Claim is as [cartridge.SharedDisk] describes, and holds between processes.
func (d FolderDisk) Claim(name string) (release func(), err error) {
	if err := diskname.Check(name); err != nil {
		return nil, err
	}
	return d.lock("claim-"+name, 0, cartridge.ErrInUse)
}

func (d FolderDisk) lock(name string, patience time.Duration, taken error) (unlock func(), err error) {
	folder := filepath.Join(string(d), lockFolder)
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, err
	}
	file := flock.New(filepath.Join(folder, name), flock.SetPermissions(0o666))
	for deadline := time.Now().Add(patience); ; time.Sleep(time.Millisecond) {
		locked, err := file.TryLock()
		switch {
		case locked, errors.Is(err, errors.ErrUnsupported): // A file system with no locks still takes saves.
			return func() { file.Close() }, nil
		case err != nil:
			return nil, err
		case !time.Now().Before(deadline):
			return nil, taken
		}
	}
}

func (d FolderDisk) path(name string) (string, error) {
	if err := diskname.Check(name); err != nil {
		return "", err
	}
	path := filepath.Join(string(d), name)
	if info, err := os.Lstat(path); err == nil && !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s: %w", path, errNotPlain)
	}
	return path, nil
}
