package save_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
)

type purse struct{ Coins int }

func (p *purse) Validate() error {
	if p.Coins < 0 {
		return errors.New("it is in debt")
	}
	return nil
}

func openPurse(disk cartridge.Disk) *save.File[purse] {
	return save.Open(disk, "purse.json", save.JSON[purse]())
}

func earn(coins int) func(*purse) { return func(p *purse) { p.Coins += coins } }

type fullDisk struct {
	cartridge.Disk
	full bool
}

func (d *fullDisk) Write(name string, data []byte) error {
	if d.full {
		return &fs.PathError{Op: "write", Path: "/a/long/path", Err: errors.New("no space")}
	}
	return d.Disk.Write(name, data)
}

func TestARefusedChangeIsMadeUpForOnTopOfAnothersWork(t *testing.T) {
	real := new(vconsole.MemoryDisk)
	disk := &fullDisk{real, true}
	f := openPurse(disk)
	check.Equal(t, "the error", fmt.Sprint(f.Change(earn(1))), "purse.json is not saved: no space")
	check.Equal(t, "the value meanwhile", f.Value.Coins, 1)
	check.Equal(t, "unsaved", f.Unsaved(), true)
	check.Equal(t, "another's change", openPurse(real).Change(earn(10)), nil)
	disk.full = false
	check.Equal(t, "the next change", f.Change(earn(100)), nil)
	check.Equal(t, "on the disk", openPurse(real).Value.Coins, 111)
	check.Equal(t, "the error afterwards", f.Err(), nil)
}

func TestTryDecidesOnTheValueAsItIsNow(t *testing.T) {
	disk, errPoor := diskWith(t, "purse.json", `{"version": 1, "Coins": 5}`), errors.New("too dear")
	buy := func(p *purse) error {
		if p.Coins < 5 {
			return errPoor
		}
		p.Coins -= 5
		return nil
	}
	first, second := openPurse(disk), openPurse(disk)
	check.Equal(t, "the first purchase", first.Try(buy), nil)
	check.Equal(t, "the second", second.Try(buy), errPoor)
	check.Equal(t, "what the second then shows", second.Value.Coins, 0)
}

func TestAFileThatCannotBeUsedIsNamedAndLeftAlone(t *testing.T) {
	for text, want := range map[string]error{
		"":                             save.ErrDamaged,
		`{"version": 1, "Coi`:          save.ErrDamaged,
		`{"Coins": 5}`:                 save.ErrDamaged,
		`{"version": 1, "Coins": -1}`:  save.ErrDamaged,
		`{"version": 2, "Coins": "5"}`: save.ErrNewer,
	} {
		disk := diskWith(t, "purse.json", text)
		f := openPurse(disk)
		for _, err := range []error{f.Err(), f.Change(earn(1)), f.Flush(), f.Remove()} {
			check.Equal(t, text, errors.Is(err, want) && strings.HasPrefix(err.Error(), "purse.json "), true)
		}
		check.Equal(t, "the file", stored(disk, "purse.json"), text)
		check.Equal(t, "replacing it on purpose", f.Replace(purse{7}), nil)
		check.Equal(t, "afterwards", openPurse(disk).Value.Coins, 7)
	}
}

func TestAFileThatCannotBeReadIsNotEvenReplaced(t *testing.T) {
	folder := t.TempDir()
	check.Equal(t, "making a folder of its name", os.Mkdir(filepath.Join(folder, "purse.json"), 0o777), nil)
	f := openPurse(vconsole.FolderDisk(folder))
	check.Equal(t, "it exists", f.Exists(), true)
	check.Equal(t, "the error", fmt.Sprint(f.Replace(purse{})), "purse.json cannot be read: it is not a plain file")
	names, _ := vconsole.FolderDisk(folder).List()
	check.Equal(t, "the list", fmt.Sprint(names), "[purse.json]")
}

func TestJSONAsAnEditorSavesIt(t *testing.T) {
	check.Equal(t, "coins", openPurse(diskWith(t, "purse.json", "\uFEFF\r\n{\r\n\"Version\": 1,\r\n\"coins\": 5}\r\n")).Value.Coins, 5)
}

func TestJSONRefusesAValueThatItCouldNotReadAgain(t *testing.T) {
	_, err := save.JSON[[]int]().Encode([]int{1})
	check.Equal(t, "a slice is refused", err != nil, true)
	type versioned struct{ Version int }
	_, err = save.JSON[versioned]().Encode(versioned{7})
	check.Equal(t, "a field named Version is refused", err != nil, true)
}

func TestAClaimEndsWithItsRelease(t *testing.T) {
	for _, disk := range []cartridge.Disk{new(vconsole.MemoryDisk), vconsole.FolderDisk(t.TempDir())} {
		release, first := save.Claim(disk, "ann")
		_, second := save.Claim(disk, "ann")
		_, other := save.Claim(disk, "bob")
		release()
		_, later := save.Claim(disk, "ann")
		check.Equal(t, "alone", [...]bool{first, second, other, later}, [...]bool{true, false, true, true})
		names, _ := disk.List()
		check.Equal(t, "files", len(names), 0)
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"owl 1\nabc", "owl 1\r", "version 1\n5", `{"version": 1}`} {
		f.Add([]byte(seed))
	}
	binary := save.Binary("owl", func(b []byte) []byte { return b }, func(b []byte) ([]byte, error) { return b, nil })
	f.Fuzz(func(t *testing.T, data []byte) {
		save.JSON[purse]().Decode(data)
		save.OpenScores(diskWith(t, "scores", string(data)), "scores", 3).Add(1)
		if body, err := binary.Decode(data); err == nil {
			again, _ := binary.Encode(body)
			decoded, _ := binary.Decode(again)
			check.Equal(t, "the body", string(decoded), string(body))
		}
	})
}

func TestASaveInWindows1252StillOpens(t *testing.T) {
	got, err := save.JSON[struct{ Name string }]().Decode([]byte("{\"version\": 1, \"Name\": \"Zo\xEB\"}"))
	if got.Name != "Zoë" || err != nil {
		t.Errorf("got %q, %v", got.Name, err)
	}
}
