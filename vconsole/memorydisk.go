package vconsole

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/diskname"
)

// MemoryDisk is a cartridge.SharedDisk in memory. Its zero value is empty and ready.
// It is for one goroutine, where consoles can take turns with it.
type MemoryDisk struct {
	files   map[string][]byte
	claimed map[string]bool
}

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

// Lock has nobody to keep waiting.
func (d *MemoryDisk) Lock() (unlock func(), err error) { return func() {}, nil }

// Claim is as [cartridge.SharedDisk] describes.
func (d *MemoryDisk) Claim(name string) (release func(), err error) {
	if err := diskname.Check(name); err != nil {
		return nil, err
	}
	if d.claimed[name] {
		return nil, cartridge.ErrInUse
	}
	if d.claimed == nil {
		d.claimed = map[string]bool{}
	}
	d.claimed[name] = true
	return sync.OnceFunc(func() { delete(d.claimed, name) }), nil
}

func (d *MemoryDisk) find(name string) error {
	if err := diskname.Check(name); err != nil {
		return err
	}
	if _, ok := d.files[name]; !ok {
		return fmt.Errorf("%s: %w", name, fs.ErrNotExist)
	}
	return nil
}
