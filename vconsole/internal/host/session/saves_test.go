package session

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
	"github.com/vconsole/vconsole/vconsole/internal/stagedisk"
	"github.com/vconsole/vconsole/vconsole/script"
)

// arcade enters 100 times a digit into a table, and shows the table. Unless it is modern, it
// knows only the plain Disk: it reads its file at boot, and writes all of it for each score.
type arcade struct{ modern bool }

func (arcade) Info() cartridge.Info { return cartridge.Info{Name: "arcade"} }

func (a arcade) Boot(bus cartridge.Bus) error {
	in, screen := input.New(bus), gfx.Screen(bus)
	table := save.OpenScores(bus.Disk(), "scores", 5)
	text, _ := bus.Disk().Read("scores")
	cartridge.BeforeSwitchOff(bus, func() { bus.Disk().Write("farewell", nil) })
	bus.Handle(cartridge.VBL, func() {
		in.Update()
		for key := range in.Presses {
			if score := 100 * uint32(key-input.Key1+1); a.modern {
				table.Add(score)
			} else {
				text = fmt.Appendln(text, score)
				bus.Disk().Write("scores", text)
			}
		}
		if a.modern {
			table.Refresh()
		}
		screen.Clear(0)
		screen.Text(gfx.SlimFont(), 0, 0, 1, fmt.Sprint(table.At(1), table.At(2), table.At(3), table.Err()))
	})
	return nil
}

func arcadeOn(disk cartridge.Disk, modern bool) Config {
	return Config{Cartridge: arcade{modern}, Options: vconsole.Options{Disk: disk}}
}

func TestTwoWindowsKeepEachOthersScores(t *testing.T) {
	disk := vconsole.FolderDisk(t.TempDir())
	first, second := record(t, arcadeOn(disk, true)), start(t, arcadeOn(disk, true))
	first.tap(input.Key3)
	second.tap(input.Key1)
	first.tap(input.Key2)
	second.hold(2)
	check.Equal(t, "the file", textOn(disk, "scores"), "version 1\n300\n200\n100\n")
	check.Equal(t, "both show the same", first.picture() == second.picture(), true)
	first.ExpectFrame()
	check.Equal(t, "the first's recording", fmt.Sprint(first.judged().Failures), "[]")
}

func TestGoingBackLosesNoScore(t *testing.T) {
	disk := new(vconsole.MemoryDisk)
	r := record(t, arcadeOn(disk, true))
	r.hold(10)
	r.tap(input.Key3)
	r.rewind()
	r.tap(input.Key1)
	check.Equal(t, "the file", textOn(disk, "scores"), "version 1\n300\n100\n")
	fresh := start(t, arcadeOn(disk, true))
	fresh.hold(3)
	check.Equal(t, "the game shows what is on the disk", r.picture() == fresh.picture(), true)
}

func TestAPlainWriteOverWhatTheGameHasNotSeenKeepsACopy(t *testing.T) {
	disk := new(vconsole.MemoryDisk)
	r := record(t, arcadeOn(disk, false))
	r.hold(10)
	r.tap(input.Key3)
	r.rewind()
	r.tap(input.Key1, input.Key2)
	names, _ := disk.List()
	if len(names) != 2 {
		t.Fatalf("the files are %q, want the scores and one copy", names)
	}
	check.Equal(t, "the file", textOn(disk, names[0]), "100\n200\n")
	check.Equal(t, "the copy", textOn(disk, names[1]), "300\n")
	check.Equal(t, "the window names it", strings.Contains(fmt.Sprint(r.TakeNews()), names[1]), true)
	listed, _ := r.guest.disk.List()
	check.Equal(t, "what the game sees", fmt.Sprint(listed), "[scores]")

	other := start(t, arcadeOn(disk, false))
	for range 2 * maxCopies {
		r.tap(input.Key4)
		other.tap(input.Key5)
	}
	names, _ = disk.List()
	check.Equal(t, "the files after a long duel", len(names), 1+2*maxCopies)
}

// A faultyDisk fails whenever its function says so.
type faultyDisk struct {
	*vconsole.MemoryDisk
	fails func(stagedisk.Op) bool
}

func (d faultyDisk) err(op stagedisk.Op, name string) error {
	if d.fails(op) {
		return &fs.PathError{Op: string(op), Path: "/home/ann/" + name, Err: errors.New("input/output error")}
	}
	return nil
}

func (d faultyDisk) Read(name string) ([]byte, error) {
	if err := d.err(stagedisk.Read, name); err != nil {
		return nil, err
	}
	return d.MemoryDisk.Read(name)
}

func (d faultyDisk) Write(name string, data []byte) error {
	if err := d.err(stagedisk.Write, name); err != nil {
		return err
	}
	return d.MemoryDisk.Write(name, data)
}

func (d faultyDisk) Remove(name string) error {
	if err := d.err(stagedisk.Remove, name); err != nil {
		return err
	}
	return d.MemoryDisk.Remove(name)
}

func (d faultyDisk) List() ([]string, error) {
	if err := d.err(stagedisk.List, ""); err != nil {
		return nil, err
	}
	return d.MemoryDisk.List()
}

func (d faultyDisk) Lock() (func(), error) { return func() {}, d.err(stagedisk.Lock, "") }

func TestASaveThatCannotBeReadIsNamedAndLeftAlone(t *testing.T) {
	for _, modern := range []bool{false, true} {
		real := new(vconsole.MemoryDisk)
		real.Write("scores", []byte("900\n"))
		r := record(t, arcadeOn(faultyDisk{real, func(op stagedisk.Op) bool { return op == stagedisk.Read }}, modern))
		r.tap(input.Key1)
		check.Equal(t, "the file", textOn(real, "scores"), "900\n")
		check.Equal(t, "the first news", r.TakeNews()[0], "The save scores cannot be read: input/output error")
		r.ExpectFrame()
		check.Equal(t, "the recording", fmt.Sprint(r.judged().Failures), "[]")
		check.Equal(t, "it has the user's path", strings.Contains(r.recorded(), "/home"), false)
	}
}

func TestASaveThatCannotBeListedStillOpens(t *testing.T) {
	real := new(vconsole.MemoryDisk)
	real.Write("scores", []byte("900\n"))
	r := start(t, arcadeOn(faultyDisk{real, func(op stagedisk.Op) bool { return op == stagedisk.List }}, true))
	r.tap(input.Key1)
	check.Equal(t, "the file", textOn(real, "scores"), "version 1\n900\n100\n")
	_, err := r.guest.disk.List()
	check.Equal(t, "the game is told", err != nil, true)
	check.Equal(t, "the user is told", fmt.Sprint(r.TakeNews()), "[The saves cannot be listed: input/output error]")
}

func TestGoingBackOverAFailedSaveStillKnowsThatItFailed(t *testing.T) {
	real, full := new(vconsole.MemoryDisk), true
	r := start(t, arcadeOn(faultyDisk{real, func(op stagedisk.Op) bool { return full && op == stagedisk.Write }}, true))
	r.tap(input.Key3)
	r.hold(5)
	warned := r.picture()
	r.hold(250)
	r.rewind()
	check.Equal(t, "the game still shows its warning", r.picture() == warned, true)
	full = false
	r.hold(1)
	check.Equal(t, "the file, once there is room", textOn(real, "scores"), "version 1\n300\n")
}

func TestAScriptLeavesTheSavesAloneAndTheWindowSaysSo(t *testing.T) {
	for header, want := range map[string]string{"": "900\n300\n100\n", "save scores \"700\\n\"\n": "700\n300\n100\n"} {
		folder := t.TempDir()
		check.Must(t, os.WriteFile(filepath.Join(folder, "scores"), []byte("900\n"), 0o666))
		cfg := arcadeOn(vconsole.FolderDisk(folder), true)
		cfg.Script, _ = script.Parse("in.play", header+"5 tap 3\n10 end")
		cfg.Unsaved = true
		r := start(t, cfg)
		r.hold(8)
		r.rewind()
		r.Reset()
		check.Equal(t, "a reset during a script ends it", r.playingScript(), false)

		r = start(t, cfg)
		r.hold(8)
		r.rewind()
		r.hold(10)
		r.tap(input.Key1)
		check.Equal(t, "the game's scores", textOn(&r.guest.disk.Files, "scores"), "version 1\n"+want)
		check.Equal(t, "the status", r.Status(), "Not saving")
		check.Equal(t, "the news", strings.Contains(fmt.Sprint(r.TakeNews()), "Nothing is saved"), true)

		r.StartAfresh()
		check.Equal(t, "they outlast a fresh start", textOn(&r.guest.disk.Files, "scores"), "version 1\n"+want)
		check.Must(t, r.Close())
		left, _ := os.ReadDir(folder)
		check.Equal(t, "the real files", len(left), 1)
		check.Equal(t, "the real scores", textOn(vconsole.FolderDisk(folder), "scores"), "900\n")
	}
}

func TestACartridgeIsToldOfEveryWayOut(t *testing.T) {
	for name, leave := range map[string]func(*rig){
		"closing":           func(r *rig) { r.Close() },
		"the menu":          func(r *rig) { r.GoToMenu() },
		"another cartridge": func(r *rig) { r.Change(brief("one")) },
		"a fresh start":     func(r *rig) { r.StartAfresh() },
		"a reset":           func(r *rig) { r.Reset(); r.hold(1) },
		"closing while paused and going back": func(r *rig) {
			r.TogglePause()
			r.Rewind()
			r.Close()
		},
	} {
		disk := new(vconsole.MemoryDisk)
		cfg := arcadeOn(disk, true)
		cfg.Shelf, cfg.OptionsFor = shelf.Shelf{digits{}}, func(cartridge.Cartridge) vconsole.Options { return vconsole.Options{} }
		r := start(t, cfg)
		r.hold(3)
		r.rewind()
		r.Change(brief("broken"))
		_, err := disk.Read("farewell")
		check.Equal(t, "told too early", err == nil, false)
		leave(r)
		_, err = disk.Read("farewell")
		check.Equal(t, "told before "+name, err, nil)
	}
}

func TestARecordingReplacesNoFile(t *testing.T) {
	r := record(t, arcadeOn(nil, true))
	r.tap(input.Key1)
	check.Must(t, r.Close())
	before := r.recorded()
	err := start(t, arcadeOn(nil, true)).Record(Recording{Path: "game.play"})
	check.Equal(t, "refused", errors.Is(err, fs.ErrExist), true)
	check.Equal(t, "the file", r.recorded(), before)
}
