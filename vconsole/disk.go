package vconsole

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
	"github.com/vconsole/vconsole/vconsole/internal/diskname"
)

// MemoryDisk is a cartridge.Disk in memory. Its zero value is empty and ready.
type MemoryDisk struct{ files map[string][]byte }

// Read returns a copy of a file.
func (d *MemoryDisk) Read(name string) ([]byte, error) {
	if err := d.find(name); err != nil {
		return nil, err
	}
	return slices.Clone(d.files[name]), nil
}

// Write stores a copy of data.
func (d *MemoryDisk) Write(name string, data []byte) error {
	if err := diskname.Check(name); err != nil {
		return err
	}
	if d.files == nil {
		d.files = map[string][]byte{}
	}
	d.files[name] = append([]byte{}, data...)
	return nil
}

// Remove deletes a file.
func (d *MemoryDisk) Remove(name string) error {
	if err := d.find(name); err != nil {
		return err
	}
	delete(d.files, name)
	return nil
}

// List returns the names in sorted order.
func (d *MemoryDisk) List() ([]string, error) { return slices.Sorted(maps.Keys(d.files)), nil }

func (d *MemoryDisk) find(name string) error {
	if err := diskname.Check(name); err != nil {
		return err
	}
	if _, ok := d.files[name]; !ok {
		return fmt.Errorf("%s: %w", name, fs.ErrNotExist)
	}
	return nil
}

// FolderDisk is a cartridge.Disk in the folder of this path, which the first
// write makes. Links in it are not followed, so no name reaches outside.
type FolderDisk string

// Read returns a file's contents.
func (d FolderDisk) Read(name string) ([]byte, error) {
	path, err := d.path(name)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(path)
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
	return os.Remove(path)
}

// List returns the names in sorted order.
func (d FolderDisk) List() ([]string, error) {
	entries, err := os.ReadDir(string(d))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var names []string
	for _, e := range entries {
		if e.Type().IsRegular() && diskname.Check(e.Name()) == nil {
			names = append(names, e.Name())
		}
	}
	return names, err
}

func (d FolderDisk) path(name string) (string, error) {
	if err := diskname.Check(name); err != nil {
		return "", err
	}
	path := filepath.Join(string(d), name)
	if info, err := os.Lstat(path); err == nil && !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is not a plain file", path)
	}
	return path, nil
}
