// Package atomicfile writes files that appear whole or not at all.
package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// File is a hidden file that takes its real name on Commit.
type File struct {
	*os.File
	path   string
	direct bool // it is a device or a pipe, which must not be replaced
	done   bool
}

// Create starts a file, which keeps the permissions of any that it replaces, and the links
// to that. The caller defers Discard, and calls Commit on success.
func Create(path string) (*File, error) {
	old, err := os.Stat(path)
	exists := err == nil
	if exists && old.IsDir() {
		return nil, fmt.Errorf("cannot write %s: it is a folder", path)
	}
	if exists && !old.Mode().IsRegular() {
		f, err := os.OpenFile(path, os.O_WRONLY, 0)
		return &File{File: f, path: path, direct: true}, Explain(path, err)
	}
	target := followLinks(path)
	f, err := os.OpenFile(filepath.Join(filepath.Dir(target), hiddenName()), os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil && exists {
		f.Chmod(old.Mode().Perm()) // which some file systems cannot do
	}
	return &File{File: f, path: target}, Explain(path, err)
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

// Write reports a failure under the file's real name.
func (f *File) Write(p []byte) (int, error) {
	n, err := f.File.Write(p)
	return n, Explain(f.path, err)
}

// Commit gives the file its name.
func (f *File) Commit() error {
	err := f.Close()
	if err == nil && !f.direct {
		err = os.Rename(f.Name(), f.path)
	}
	f.done = err == nil
	return Explain(f.path, err)
}

// Discard removes a file that has not been committed.
func (f *File) Discard() {
	if !f.done {
		f.Close()
		if !f.direct {
			os.Remove(f.Name())
		}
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
