// Package atomicfile writes files that appear whole or not at all.
package atomicfile

import (
	"crypto/rand"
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

// Create starts a file. The caller defers Discard, and calls Commit on success.
func Create(path string) (*File, error) {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	info, err := os.Stat(target)
	if err == nil && info.IsDir() {
		return nil, fmt.Errorf("cannot write %s: it is a folder", path)
	}
	if err == nil && !info.Mode().IsRegular() {
		f, err := os.OpenFile(target, os.O_WRONLY, 0)
		return &File{File: f, path: target, direct: true}, Explain(path, err)
	}
	hidden := filepath.Join(filepath.Dir(target), ".vconsole-"+rand.Text()[:12])
	f, err := os.OpenFile(hidden, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	return &File{File: f, path: target}, Explain(path, err)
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
