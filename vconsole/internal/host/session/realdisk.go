package session

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole/internal/stagedisk"
)

// A realDisk is where a cartridge's saves are kept, with the locks that this session holds there.
// It outlasts going back.
type realDisk struct {
	cartridge.Disk
	readOnly bool
	shadowed map[string]bool // An earlier tape has the say on these files of a read-only disk.

	unlockDisk func()
	lockErr    error // This frame's attempt has failed, so there is no use in waiting again.
	claims     map[string]func()

	copies map[string][]string // These are the names of those that keepCopy has made of each file.
	told   map[string]bool
	news   []string
}

// newRealDisk returns nil for nil.
func newRealDisk(disk cartridge.Disk, readOnly bool) *realDisk {
	if disk == nil {
		return nil
	}
	return &realDisk{Disk: disk, readOnly: readOnly, claims: map[string]func(){}, copies: map[string][]string{}, told: map[string]bool{}}
}

// lock keeps other consoles out until unlock, if it has not done so already.
func (d *realDisk) lock() error {
	shared, ok := d.Disk.(cartridge.SharedDisk)
	if ok && !d.readOnly && d.unlockDisk == nil && d.lockErr == nil {
		d.unlockDisk, d.lockErr = shared.Lock()
	}
	return d.lockErr
}

func (d *realDisk) unlock() {
	if d.unlockDisk != nil && d.lockErr == nil {
		d.unlockDisk()
	}
	d.unlockDisk, d.lockErr = nil, nil
}

// Read goes ahead without the lock if it must, as in a read-only folder.
func (d *realDisk) Read(name string) ([]byte, error) {
	d.lock()
	return d.Disk.Read(name)
}

// List leaves out the copies, which are the console's and not the cartridge's.
func (d *realDisk) List() ([]string, error) {
	d.lock()
	names, err := d.Disk.List()
	return slices.DeleteFunc(names, copyName.MatchString), err
}

func (d *realDisk) claim(name string) error {
	shared, ok := d.Disk.(cartridge.SharedDisk)
	if !ok || d.claims[name] != nil {
		return nil
	}
	release, err := shared.Claim(name)
	if err == nil {
		d.claims[name] = release
	}
	return err
}

func (d *realDisk) release(name string) {
	if release := d.claims[name]; release != nil {
		release()
		delete(d.claims, name)
	}
}

func (d *realDisk) releaseAll() {
	for name := range d.claims {
		d.release(name)
	}
}

var copyName = regexp.MustCompile(`\.replaced-[0-9a-f]{8}$`)

// maxCopies bounds what two windows that both save every second can leave behind.
const maxCopies = 20

// keepCopy is for a file that a cartridge is about to replace without having seen it.
func (d *realDisk) keepCopy(name string, data []byte) error {
	const roomForName = 80
	stem := strings.ToValidUTF8(name[:min(len(name), roomForName)], "")
	copied := fmt.Sprintf("%s.replaced-%08x", stem, crc32.ChecksumIEEE(data))
	if err := d.Write(copied, data); err != nil {
		return err
	}
	d.tell(fmt.Sprintf("%s had changed since the game read it. That version is kept as %s", name, copied))
	copies := d.copies[name]
	if !slices.Contains(copies, copied) {
		copies = append(copies, copied)
	}
	if len(copies) > maxCopies {
		// The first ones and the last ones stay.
		d.Remove(copies[maxCopies/2])
		copies = slices.Delete(copies, maxCopies/2, maxCopies/2+1)
	}
	d.copies[name] = copies
	return nil
}

// tellOf names a failure to the user, since a cartridge may pass over it.
func (d *realDisk) tellOf(op stagedisk.Op, name, reason string) {
	switch op {
	case stagedisk.Read:
		d.tell(fmt.Sprintf("The save %s cannot be read: %s", name, reason))
	case stagedisk.Write:
		d.tell(fmt.Sprintf("%s is not saved: %s", name, reason))
	case stagedisk.Remove:
		d.tell(fmt.Sprintf("The save %s is not deleted: %s", name, reason))
	case stagedisk.List:
		d.tell("The saves cannot be listed: " + reason)
	case stagedisk.Lock:
		d.tell("Nothing can be saved: " + reason)
	}
}

// tell says each thing once.
func (d *realDisk) tell(news string) {
	if !d.told[news] {
		d.told[news] = true
		d.news = append(d.news, news)
	}
}

func (d *realDisk) takeNews() []string {
	news := d.news
	d.news = nil
	return news
}
