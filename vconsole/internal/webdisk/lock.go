package webdisk

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/vconsole/vconsole/internal/diskname"
)

// Locks hold between a site's tabs. The error is cartridge.ErrInUse for one that another tab
// keeps, and errors.ErrUnsupported if this page can have none.
type Locks interface {
	// Lock waits its turn for a while. changes is what the last holder gave to unlock.
	Lock(name string) (changes int, unlock func(changes int), err error)
	Claim(name string) (release func(), err error)
	// Pause lets the browser work for about a millisecond, unless the page is closing.
	Pause() (waited bool)
}

// A lock alone is not enough. Each tab has its own copy of localStorage, and may get the lock
// before the last holder's writes have reached that copy.
//
// So the folder counts its changes in an item, and the lock carries the count too. The next tab
// waits until its own copy has that count. Items arrive in order, so by then it has the files.
const (
	countItem = ".changes"
	diskLock  = ".lock"
	claimLock = ".claim-"

	maxPauses = 2000
)

var errBusy = errors.New("another tab keeps the saves locked")

// Lock is as cartridge.SharedDisk describes, and holds between tabs.
func (d *Disk) Lock() (unlock func(), err error) {
	changes, release, err := d.locks.Lock(d.prefix + diskLock)
	if errors.Is(err, errors.ErrUnsupported) {
		return func() {}, nil
	}
	if err != nil {
		return nil, errBusy
	}
	d.catchUp(changes)
	d.changed = false
	return func() {
		if next := max(changes, d.count()) + 1; d.changed && d.setCount(next) == nil {
			changes = next
		}
		release(changes)
	}, nil
}

// catchUp waits until this tab's storage has a number of changes.
func (d *Disk) catchUp(changes int) {
	for pauses := 0; d.count() < changes; pauses++ {
		if pauses == maxPauses || !d.locks.Pause() {
			d.setCount(changes) // The user has cleared the site's storage, so they will never come.
			return
		}
	}
}

func (d *Disk) count() int {
	text, _ := d.storage.Get(d.prefix + countItem)
	count, _ := strconv.Atoi(text) // It is 0 until the first change.
	return count
}

// setCount always writes as many digits, so that a full storage still takes it.
func (d *Disk) setCount(count int) error {
	return d.storage.Set(d.prefix+countItem, fmt.Sprintf("%020d", count))
}

// Claim is as cartridge.SharedDisk describes, and holds between tabs.
func (d *Disk) Claim(name string) (release func(), err error) {
	if err := diskname.Check(name); err != nil {
		return nil, err
	}
	release, err = d.locks.Claim(d.prefix + claimLock + name)
	if errors.Is(err, errors.ErrUnsupported) {
		return func() {}, nil
	}
	return release, err
}
