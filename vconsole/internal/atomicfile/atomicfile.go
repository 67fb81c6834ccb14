// Package atomicfile writes files that appear whole or not at all.
//
// Windows will not rename, replace or remove a file that is open elsewhere, as in a virus scanner.
// Package robustio waits up to two seconds for it there.
package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

// File is a hidden file that takes its real name on Commit.
type File struct {
	*os.File
	path   string
	direct bool // The path is a device or a pipe, which must not be replaced.
}

// Check returns the reason why what is at a path may not be replaced or removed: it is a
// folder, or read-only. The system would allow the second, as it asks only the folder.
func Check(path string) error {
	old, err := os.Stat(path)
	switch {
	case err != nil:
	case old.IsDir():
		return fmt.Errorf("cannot write %s: it is a folder", path)
	case old.Mode().IsRegular() && isReadOnly(path, old):
		return fmt.Errorf("cannot write %s: it is read-only; make it writable if it may be replaced", path)
	}
	return nil
}

// isReadOnly goes by the mode first, since root can open any file.
func isReadOnly(path string, info fs.FileInfo) bool {
	const ownerWrites = 0o200
	if info.Mode()&ownerWrites == 0 {
		return true
	}
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		f.Close()
	}
	return errors.Is(err, fs.ErrPermission)
}

// Create starts a file, which keeps the permissions of any that it replaces, and the links
// to that. It refuses what [Check] does. The caller defers Discard, and calls Commit on success.
func Create(path string) (*File, error) {
	if err := Check(path); err != nil {
		return nil, err
	}
	old, err := os.Stat(path)
	exists := err == nil
	if exists && !old.Mode().IsRegular() {
		f, err := os.OpenFile(path, os.O_WRONLY, 0)
		return &File{File: f, path: path, direct: true}, Explain(path, err)
	}
	f := &File{path: followLinks(path)}
	_, err = createHidden(filepath.Dir(f.path), func(hidden string) (err error) {
		f.File, err = os.OpenFile(hidden, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
		return err
	})
	if err == nil && exists {
		f.Chmod(old.Mode().Perm()) // which some file systems cannot do
	}
	return f, Explain(path, err)
}

// followLinks returns where a path leads, even if nothing is there yet.
func followLinks(path string) string {
	const maxLinks = 40 // so that a circle ends
	for range maxLinks {
		if real, err := filepath.EvalSymlinks(path); err == nil {
			return real
		}
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(next) {
			folder, _ := filepath.EvalSymlinks(filepath.Dir(path)) // it has just been read from
			next = filepath.Join(folder, next)
		}
		path = next
	}
	return path
}

// Spare starts another file beside this one, to work in and then Discard.
func (f *File) Spare() (*File, error) { return Create(f.path) }

// Write reports a failure under the file's real name.
func (f *File) Write(p []byte) (int, error) {
	n, err := f.File.Write(p)
	return n, Explain(f.path, err)
}

// Commit gives the file its name.
func (f *File) Commit() error {
	if err := f.Close(); err != nil || f.direct {
		return Explain(f.path, err)
	}
	defer f.Discard()
	return Explain(f.path, robustio.Rename(f.Name(), f.path))
}

// Discard removes a file that has not been committed.
func (f *File) Discard() {
	f.Close()
	if !f.direct {
		release(f.Name())
	}
}

// Write replaces the file at path with data that has reached the disk.
func Write(path string, data []byte) error {
	f, err := Create(path)
	if err != nil {
		return err
	}
	defer f.Discard()
	if _, err := f.Write(data); err != nil {
		return err
	}
	if err := f.Sync(); err != nil && !f.direct {
		return Explain(path, err)
	}
	return f.Commit()
}

// Explain words a failure to write in terms of path, not of the hidden file.
func Explain(path string, err error) error {
	if err == nil {
		return nil
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	} else if e, ok := errors.AsType[*os.LinkError](err); ok {
		err = e.Err
	}
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot write %s: its folder does not exist", path)
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
