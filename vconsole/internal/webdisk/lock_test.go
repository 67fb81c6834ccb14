package webdisk_test

import (
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole/internal/webdisk"
)

// A tab has its own copy of the storage, which another tab's writes reach one at a time, and
// only while it pauses. The locks are shared at once.
type tab struct {
	storage
	other   *tab
	arrived [][2]string
	held    map[string]bool
	changes map[string]int
}

func twoTabs() (a, b *tab) {
	held, changes := map[string]bool{}, map[string]int{}
	a = &tab{storage: storage{}, held: held, changes: changes}
	b = &tab{storage: storage{}, held: held, changes: changes}
	a.other, b.other = b, a
	return a, b
}

func (t *tab) Set(key, value string) error {
	t.other.arrived = append(t.other.arrived, [2]string{key, value})
	return t.storage.Set(key, value)
}

func (t *tab) Pause() bool {
	if len(t.arrived) > 0 {
		t.storage[t.arrived[0][0]] = t.arrived[0][1]
		t.arrived = t.arrived[1:]
	}
	return true
}

func (t *tab) Lock(name string) (int, func(int), error) {
	release, err := t.Claim(name)
	return t.changes[name], func(changes int) {
		t.changes[name] = changes
		release()
	}, err
}

func (t *tab) Claim(name string) (func(), error) {
	if t.held[name] {
		return nil, cartridge.ErrInUse
	}
	t.held[name] = true
	return func() { delete(t.held, name) }, nil
}

func TestATabWaitsForTheOthersWritesToReachIt(t *testing.T) {
	a, b := twoTabs()
	disks := []*webdisk.Disk{webdisk.New(a, a, program, "saves"), webdisk.New(b, b, program, "saves")}
	add := func(score uint32) uint32 {
		table := save.OpenScores(disks[score%2], "scores.txt", 10)
		table.Add(score)
		check.Equal(t, "the error", table.Err(), nil)
		return table.At(int(score))
	}
	for score := uint32(1); score <= 10; score++ {
		check.Equal(t, "the last in the table", add(score), 1)
	}
	check.Equal(t, "locks that stay held", len(a.held), 0)

	clear(a.storage)
	clear(b.storage)
	a.arrived, b.arrived = nil, nil
	check.Equal(t, "the first score after the user has cleared the storage", add(1), 1)
}

func TestAClaimHoldsBetweenTabs(t *testing.T) {
	a, b := twoTabs()
	release, _ := webdisk.New(a, a, program, "saves").Claim("ann")
	_, err := webdisk.New(b, b, program, "saves").Claim("ann")
	check.Equal(t, "while it is held", err, cartridge.ErrInUse)
	release()
	_, err = webdisk.New(b, b, program, "saves").Claim("ann")
	check.Equal(t, "afterwards", err, nil)
}
