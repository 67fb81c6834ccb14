package snizard

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/vconsole"
)

func TestADamagedProfileIsReportedAndKept(t *testing.T) {
	folder := t.TempDir()
	options := vconsole.Options{Disk: vconsole.FolderDisk(folder)}
	enrolled(t, options.Disk, "")
	files, err := filepath.Glob(filepath.Join(folder, "profile-*"))
	check.Must(t, err)
	check.Must(t, profile.Open(options.Disk, "Bob").Replace(*profile.New("Bob")))
	const torn = `{"version": 1, "name": "An`
	check.Must(t, os.WriteFile(files[0], []byte(torn), 0o666))

	r := boot(t, Cartridge{}, options)
	r.wantDialog(filepath.Base(files[0]))
	r.press("Go on", "New player")
	r.enter("Ann")
	r.enter("")
	r.wantNotice("cannot be read")
	r.press("Back", "Bob", "Settings", "Normal")
	kept, err := os.ReadFile(files[0])
	check.Must(t, err)
	check.Equal(t, "the damaged file", string(kept), torn)
}

// A watchedDisk lets a test refuse each change, or look at the disk just before it.
type watchedDisk struct {
	cartridge.Disk
	before func() error
}

func (d watchedDisk) Write(name string, data []byte) error {
	if err := d.before(); err != nil {
		return &fs.PathError{Op: "write", Path: name, Err: err}
	}
	return d.Disk.Write(name, data)
}

func (d watchedDisk) Remove(name string) error {
	if err := d.before(); err != nil {
		return &fs.PathError{Op: "remove", Path: name, Err: err}
	}
	return d.Disk.Remove(name)
}

func TestAFailedSaveIsReportedAndMadeUpFor(t *testing.T) {
	for _, failure := range []error{errors.New("no space left on device"), fs.ErrPermission} {
		var refusal error
		disk := watchedDisk{vconsole.FolderDisk(t.TempDir()), func() error { return refusal }}
		annsDifficulty := func() level.Difficulty {
			profiles, _ := profile.LoadAll(disk)
			return profiles[0].Settings.Difficulty
		}
		r := enrolled(t, disk, "")
		refusal = failure
		r.press("Settings", "Normal")
		r.wantNotice("Not saved: " + failure.Error())
		r.press("Delete", "Delete")
		r.wantNotice("Not deleted: " + failure.Error())
		r.press("Keep", "Back", "Quit")
		r.wantDialog(failure.Error())
		check.Equal(t, "on the disk", annsDifficulty(), level.Normal)

		refusal = nil
		r.press("Stay", "Log out", "New player")
		r.enter("Bob")
		r.enter("")
		check.Equal(t, "after another player's save", annsDifficulty(), level.Hard)
	}
}

func TestAFolderThatCannotBeReadStillLetsOnePlay(t *testing.T) {
	blocker := filepath.Join(t.TempDir(), "a file")
	check.Must(t, os.WriteFile(blocker, nil, 0o666))
	r := boot(t, Cartridge{}, vconsole.Options{Disk: vconsole.FolderDisk(blocker)})
	r.wantDialog("cannot be listed")
	r.press("Go on")
	r.enter("Ann")
	r.enter("")
	r.wantNotice("Not saved")
	r.press("Quit")
	r.wantOff("Quit anyway")
}

// A write is atomic, so a kill leaves the disk as it was before one write or another.
func TestAKillBetweenAnyTwoWritesLeavesASoundProfile(t *testing.T) {
	folder, writes := vconsole.FolderDisk(t.TempDir()), 0
	var points, worth int
	restart := func() error {
		profiles, problems := profile.LoadAll(folder)
		writes++
		if len(problems) > 0 || len(profiles) != min(writes-1, 1) {
			t.Errorf("before write %d: %d profiles, and the problems %v", writes, len(profiles), problems)
		}
		for _, p := range profiles {
			now := p.Coins
			for _, item := range p.Inventory {
				now += p.PriceOf(item)
			}
			if p.Points < points || now < worth {
				t.Errorf("before write %d: points went from %d to %d, and coins and goods from %d to %d", writes, points, p.Points, worth, now)
			}
			points, worth = p.Points, now
		}
		return nil
	}
	r := enrolled(t, watchedDisk{folder, restart}, "")
	r.join()
	r.game.begin(level.Campaigns()[0].Levels[0])
	r.placeFirstPiece(7, 0)
	r.Tap(input.KeyP, input.KeyEsc, input.KeyS, input.KeyEsc)
	r.Run(5 * rules.Second)
	r.Key(uint8(input.KeyRight), true)
	for jumps := 0; r.screen() == "play.attempt" && jumps < 45; jumps++ {
		r.Hold(input.KeySpace, 40)
	}
	r.Key(uint8(input.KeyRight), false)
	r.Run(rules.Second)
	r.press("Levels", "Store")
	firstInBag := len(profile.Wares())
	r.clickIn(r.form().Widgets[firstInBag-1].Bounds())
	r.press("Buy")
	r.clickIn(r.form().Widgets[firstInBag].Bounds())
	r.press("Sell")
	check.Must(t, restart())
	check.Equal(t, "moments tried: one before each of eight writes, and the end", writes, 9)
	check.Equal(t, "the win is on the disk", points > 0, true)
}
