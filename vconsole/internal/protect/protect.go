// Package protect keeps a command from writing over what it reads.
package protect

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
)

// Inputs are the files that no output may replace. They are known by what they are and
// not by their paths, so no link or other spelling gets round them. The zero value has none.
type Inputs struct {
	files map[stamp][]fs.FileInfo
	saves []string // These are folders.

	cart   cartridge.Cartridge
	folder fs.FS // The ledger's names count from here.
	ledger *shelf.Ledger
}

// A stamp is the same for all the names of a file, and seldom for two files.
type stamp struct{ size, modified int64 }

func stampOf(info fs.FileInfo) stamp { return stamp{info.Size(), info.ModTime().UnixNano()} }

// AddFile adds one file, if it exists.
func (in *Inputs) AddFile(path string) {
	info, err := os.Stat(path)
	if err != nil {
		return
	}
	if in.files == nil {
		in.files = map[stamp][]fs.FileInfo{}
	}
	in.files[stampOf(info)] = append(in.files[stampOf(info)], info)
}

// AddSaves adds every file of a folder that is a cartridge's disk.
func (in *Inputs) AddSaves(folder string) { in.saves = append(in.saves, folder) }

// AddOpened adds the path that a cartridge was opened on, and whatever its ledger shows
// that it has read by the time of a Check.
func (in *Inputs) AddOpened(cart cartridge.Cartridge, path string, ledger *shelf.Ledger) {
	in.AddFile(path)
	in.cart, in.ledger = cart, ledger
	in.folder, _, _ = shelf.Locate(path) // The path has just been opened.
}

// Check returns the reason why an output may not take the place of what is at a path.
// Without an opened cartridge, several goroutines may call it at once.
func (in *Inputs) Check(path string) error {
	old, err := os.Stat(path)
	if err != nil || !old.Mode().IsRegular() {
		return nil
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		target = path
	}
	isOld := func(info fs.FileInfo) bool { return os.SameFile(info, old) }
	switch kind := filepath.Ext(target); {
	case slices.ContainsFunc(in.files[stampOf(old)], isOld):
		return fmt.Errorf("cannot write %s: that is a file being read; choose another name", path)
	case slices.ContainsFunc(in.readByCartridge(), isOld):
		return fmt.Errorf("cannot write %s: the cartridge reads that file; choose another name", path)
	case in.isSaveFolder(filepath.Dir(target)):
		return fmt.Errorf("cannot write %s: that file is among the cartridge's saves; write into another folder", path)
	case kind != "" && !strings.EqualFold(kind, filepath.Ext(path)):
		// An output's own extension shows that it is no recording, tune or save. A link's does not.
		return fmt.Errorf("cannot write %s: it is a link to %s, which is another kind of file; choose another name", path, target)
	}
	return nil
}

func (in *Inputs) readByCartridge() (files []fs.FileInfo) {
	if in.ledger == nil {
		return nil
	}
	// A collection reads a game only when that is chosen, and checking it reads them all.
	_, isCollection := in.cart.(cartridge.Collection)
	if checker, ok := in.cart.(cartridge.Checker); ok && isCollection {
		checker.Check()
		in.cart = nil
	}
	for name := range in.ledger.Inputs() {
		if info, err := fs.Stat(in.folder, name); err == nil {
			files = append(files, info)
		}
	}
	return files
}

func (in *Inputs) isSaveFolder(folder string) bool {
	info, err := os.Stat(folder)
	return err == nil && slices.ContainsFunc(in.saves, func(path string) bool {
		saves, err := os.Stat(path)
		return err == nil && os.SameFile(info, saves)
	})
}
