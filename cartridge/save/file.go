// Package save keeps a game's progress on its disk, in files that are typed, have a version,
// and are not lost.
//
//	progress := save.Open(bus.Disk(), "progress.json", save.JSON[Progress]())
//	progress.Change(func(p *Progress) { p.Coins += 5 })
//
// A change is made to the file as it is at that moment. So nothing is lost if a second window
// has saved meanwhile, or if the player has gone back in time. A file that cannot be read, is
// damaged or is from a newer version is never written over.
//
// [Scores] is a ready-made table of high scores. [Privately] and [Redact] keep secrets out of
// recordings.
package save

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
)

// A File is one of a disk's files, and the value in it.
type File[T any] struct {
	// Value is what the file held when it was last read, with any changes that are not yet
	// saved. It is the zero T if there is no file, or if it has never been usable.
	Value T

	disk   cartridge.Disk
	name   string
	format Format[T]

	stored      []byte
	exists      bool
	unreadable  error
	undecodable error
	damagedCopy string

	unsaved []func(*T) error
	refusal error // Why the last write failed.
}

// Open reads a file, which need not exist. [File.Err] says whether that went well.
func Open[T any](disk cartridge.Disk, name string, format Format[T]) *File[T] {
	f := &File[T]{disk: disk, name: name, format: format}
	f.Refresh()
	return f
}

// Exists reports whether there is a file, be it usable or not.
func (f *File[T]) Exists() bool { return f.exists || f.unreadable != nil }

// Err returns what is wrong with the file, or why its last change is not saved. The text names
// the file, and is short enough for a screen.
func (f *File[T]) Err() error {
	switch {
	case f.unreadable != nil:
		return fmt.Errorf("%s cannot be read: %w", f.name, Reason(f.unreadable))
	case f.undecodable != nil:
		return fmt.Errorf("%s %w", f.name, f.undecodable)
	case f.refusal != nil:
		return fmt.Errorf("%s is not saved: %w", f.name, Reason(f.refusal))
	case f.damagedCopy != "":
		return fmt.Errorf("%s %w; a copy is in %s", f.name, ErrDamaged, f.damagedCopy)
	}
	return nil
}

// Reason returns the innermost cause of a disk's error, which has no path in it.
func Reason(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

// Refresh reads the file again, and reports whether someone else has changed it. Call it now
// and then while the value is on the screen.
func (f *File[T]) Refresh() (changed bool) {
	data, err := f.disk.Read(f.name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		f.unreadable = err
		return false
	}
	f.unreadable = nil
	exists := err == nil
	if exists == f.exists && bytes.Equal(data, f.stored) {
		return false
	}
	f.stored, f.exists, f.undecodable, f.damagedCopy = data, exists, nil, ""

	var value T
	if exists {
		value, f.undecodable = f.format.Decode(data)
	}
	if f.undecodable == errPartlyDamaged {
		f.keepDamaged()
	}
	if f.undecodable != nil {
		return false
	}
	f.Value = value
	changes := f.unsaved
	f.unsaved = nil
	for _, change := range changes {
		f.apply(change) // One that no longer applies is dropped.
	}
	return true
}

// keepDamaged copies the file. Once that is done, what can be read of it may be used.
func (f *File[T]) keepDamaged() {
	extension := path.Ext(f.name)
	name := fmt.Sprintf("%s-damaged-%08x%s", strings.TrimSuffix(f.name, extension), crc32.ChecksumIEEE(f.stored), extension)
	if f.disk.Write(name, f.stored) == nil {
		f.undecodable, f.damagedCopy = nil, name
	}
}

func (f *File[T]) apply(change func(*T) error) error {
	err := change(&f.Value)
	if err == nil {
		f.unsaved = append(f.unsaved, change)
	}
	return err
}

// Change reads the file, changes its value and writes it, with no other console in between.
//
// If it cannot be written, Value has the change all the same, and the next Change or Flush
// that works saves it. For that, change may be called again on a newer value.
func (f *File[T]) Change(change func(*T)) error {
	return f.Try(func(value *T) error {
		change(value)
		return nil
	})
}

// Try is Change for a change that can be refused, such as a purchase. To refuse, return an
// error before touching the value. Try returns that error, and writes nothing.
func (f *File[T]) Try(change func(*T) error) error {
	return f.locked(func(lockErr error) error {
		if err := f.apply(change); err != nil {
			return err
		}
		return f.write(lockErr)
	})
}

// Unsaved reports whether Value has changes that the disk has not taken.
func (f *File[T]) Unsaved() bool { return len(f.unsaved) > 0 }

// Flush tries again to save the changes that the disk has not taken.
func (f *File[T]) Flush() error {
	if !f.Unsaved() {
		return nil
	}
	return f.locked(f.write)
}

// Replace stores a value in place of whatever the file holds, even if that is damaged or newer.
// It is for a slot that the player has chosen to save over. If it fails, nothing has changed.
func (f *File[T]) Replace(value T) error {
	return f.locked(func(lockErr error) error {
		if f.unreadable != nil {
			return f.Err()
		}
		if lockErr != nil {
			return lockErr
		}
		return f.store(value)
	})
}

// Remove deletes the file, if there is one. It leaves one that cannot be read or understood.
func (f *File[T]) Remove() error {
	return f.locked(func(lockErr error) error {
		if f.unreadable != nil || f.undecodable != nil {
			return f.Err()
		}
		if f.exists && lockErr != nil {
			return lockErr
		}
		if f.exists {
			if err := f.disk.Remove(f.name); err != nil {
				return err
			}
		}
		*f = File[T]{disk: f.disk, name: f.name, format: f.format}
		return nil
	})
}

// locked does some work on a fresh value. The work must not write if it is given an error.
func (f *File[T]) locked(work func(lockErr error) error) error {
	var lockErr error
	if shared, ok := f.disk.(cartridge.SharedDisk); ok {
		var unlock func()
		unlock, lockErr = shared.Lock()
		if lockErr == nil {
			defer unlock()
		}
	}
	f.Refresh()
	return work(lockErr)
}

func (f *File[T]) write(lockErr error) error {
	switch {
	case f.unreadable != nil || f.undecodable != nil:
	case !f.Unsaved():
		f.refusal = nil
	case lockErr != nil:
		f.refusal = lockErr
	default:
		f.refusal = f.store(f.Value)
	}
	if f.Unsaved() {
		return f.Err()
	}
	return nil
}

func (f *File[T]) store(value T) error {
	data, err := f.format.Encode(value)
	if err == nil && !(f.exists && bytes.Equal(data, f.stored)) {
		err = f.disk.Write(f.name, data)
	}
	if err == nil {
		*f = File[T]{Value: value, disk: f.disk, name: f.name, format: f.format, stored: data, exists: true}
	}
	return err
}

// Claim marks a name, such as a player's, as in use until release is called. It reports false
// if another console has done so. That is only for telling the player: files are safe without it.
func Claim(disk cartridge.Disk, name string) (release func(), alone bool) {
	shared, ok := disk.(cartridge.SharedDisk)
	if !ok {
		return func() {}, true
	}
	release, err := shared.Claim(name)
	if err != nil {
		return func() {}, !errors.Is(err, cartridge.ErrInUse)
	}
	return release, true
}
