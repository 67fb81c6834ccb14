package webdisk

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/vconsole/vconsole/vconsole/internal/diskname"
)

// Locks is what a Disk needs of the browser's Web Locks.
type Locks interface {
	// Request returns cartridge.ErrInUse if the lock is not free in time, and
	// errors.ErrUnsupported if this page can have no locks.
	Request(name string, patience time.Duration) (release func(), err error)
	// Held lists the locks that any of the site's tabs hold.
	Held() []string
	// Pause lets the browser work for about a millisecond, unless the page is closing.
	Pause() (waited bool)
}

// A lock alone is not enough. Each tab has its own copy of localStorage, and may get the lock
// before the last holder's writes have reached that copy.
//
// So the folder counts its changes in an item, and a tab that has made one holds a further lock
// that is named for the count. The next tab sees that name at once, and waits until its own copy
// has the count. Items arrive in order, so by then it has the files too.
const (
	countItem  = ".changes"
	noticeLock = ".changed-"
	diskLock   = ".lock"
	claimLock  = ".claim-"

	lockPatience = 5 * time.Second
	maxPauses    = 2000
)

var errBusy = errors.New("another tab keeps the saves locked")

// Lock is as cartridge.SharedDisk describes, and holds between tabs.
func (d *Disk) Lock() (unlock func(), err error) {
	release, err := d.locks.Request(d.prefix+diskLock, lockPatience)
	if errors.Is(err, errors.ErrUnsupported) {
		return func() {}, nil
	}
	if err != nil {
		return nil, errBusy
	}
	count := d.catchUp()
	d.changed = false
	return func() {
		if d.changed {
			d.announce(count + 1)
		}
		release()
	}, nil
}

// catchUp waits for the other tabs' changes, and returns their count.
func (d *Disk) catchUp() (count uint64) {
	for _, name := range d.locks.Held() {
		if number, isNotice := strings.CutPrefix(name, d.prefix+noticeLock); isNotice {
			announced, _ := strconv.ParseUint(number, 10, 64)
			count = max(count, announced)
		}
	}
	for pauses := 0; d.count() < count; pauses++ {
		if pauses == maxPauses || !d.locks.Pause() {
			d.setCount(count) // The user has cleared the site's storage, so it will never come.
			break
		}
	}
	return max(count, d.count())
}

func (d *Disk) announce(count uint64) {
	if d.setCount(count) != nil {
		return
	}
	release, err := d.locks.Request(fmt.Sprint(d.prefix, noticeLock, count), 0)
	if err != nil {
		return
	}
	if d.lastNotice != nil {
		d.lastNotice()
	}
	d.lastNotice = release
}

func (d *Disk) count() uint64 {
	text, _ := d.storage.Get(d.prefix + countItem)
	count, _ := strconv.ParseUint(text, 10, 64) // It is 0 until the first change.
	return count
}

// setCount always writes as many digits, so that a full storage still takes it.
func (d *Disk) setCount(count uint64) error {
	return d.storage.Set(d.prefix+countItem, fmt.Sprintf("%020d", count))
}

// Claim is as cartridge.SharedDisk describes, and holds between tabs.
func (d *Disk) Claim(name string) (release func(), err error) {
	if err := diskname.Check(name); err != nil {
		return nil, err
	}
	release, err = d.locks.Request(d.prefix+claimLock+name, 0)
	if errors.Is(err, errors.ErrUnsupported) {
		return func() {}, nil
	}
	return release, err
}
