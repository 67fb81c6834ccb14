// Package webdisk keeps a cartridge's files in a browser's localStorage, which holds only
// text and may be shared with other people's pages. Each file is one item:
//
//	vconsole:1:PROGRAM:FOLDER/NAME    its bytes in base64
//
// The 1 is the format's version.
package webdisk

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/internal/diskname"
)

// Storage is what a Disk needs of localStorage.
type Storage interface {
	Get(key string) (value string, found bool)
	Set(key, value string) error // changes nothing if it fails
	Remove(key string)
	Keys() []string
}

// A Disk is a cartridge.SharedDisk.
type Disk struct {
	storage Storage
	locks   Locks
	prefix  string

	changed bool // It has been written to since it was locked.
}

// New returns one of a program's folders.
func New(storage Storage, locks Locks, program string, folder ...string) *Disk {
	prefix := "vconsole:1:" + program + ":"
	for _, name := range folder {
		prefix += name + "/"
	}
	return &Disk{storage: storage, locks: locks, prefix: prefix}
}

var errDamaged = errors.New("it is damaged in the browser's storage")

// Read returns a file's contents.
func (d *Disk) Read(name string) ([]byte, error) {
	text, err := d.find(name)
	if err != nil {
		return nil, err
	}
	data, err := base64.StdEncoding.DecodeString(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, errDamaged)
	}
	return data, nil
}

// Write replaces a file in one step.
func (d *Disk) Write(name string, data []byte) error {
	if err := diskname.Check(name); err != nil {
		return err
	}
	if err := d.storage.Set(d.prefix+name, base64.StdEncoding.EncodeToString(data)); err != nil {
		return fmt.Errorf("cannot write %s: %w", name, err)
	}
	d.changed = true
	return nil
}

// Remove deletes a file.
func (d *Disk) Remove(name string) error {
	if _, err := d.find(name); err != nil {
		return err
	}
	d.storage.Remove(d.prefix + name)
	d.changed = true
	return nil
}

// List returns the names in sorted order.
func (d *Disk) List() ([]string, error) {
	var names []string
	for _, key := range d.storage.Keys() {
		if name, ours := strings.CutPrefix(key, d.prefix); ours && diskname.Check(name) == nil {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names, nil
}

func (d *Disk) find(name string) (string, error) {
	if err := diskname.Check(name); err != nil {
		return "", err
	}
	text, found := d.storage.Get(d.prefix + name)
	if !found {
		return "", fmt.Errorf("%s: %w", name, fs.ErrNotExist)
	}
	return text, nil
}
