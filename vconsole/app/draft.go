package app

import (
	"bytes"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
	"github.com/vconsole/vconsole/vconsole/internal/protect"
)

// inputsOf returns what the flags of setupFlags name.
func inputsOf(c *cli.Context) *protect.Inputs {
	inputs := new(protect.Inputs)
	if c.IsSet("input") {
		inputs.AddFile(c.String("input"))
	}
	if c.IsSet("disk") {
		inputs.AddSaves(c.String("disk"))
	}
	return inputs
}

// protect adds what the cartridge was opened on, and what it reads.
func (s *setup) protect(inputs *protect.Inputs) {
	if s.path != "" {
		inputs.AddOpened(s.cartridge, s.path, &s.ledger)
	}
}

// checkOutput returns the reason why what is at a path may not be replaced or removed.
func checkOutput(inputs *protect.Inputs, path string) error {
	if err := inputs.Check(path); err != nil {
		return wrongCall{err}
	}
	return atomicfile.Check(path)
}

// checkNotEmbedded guards the art of a game in Go, which its compiler has read for it.
// The program then holds both the file's contents and its name.
func checkNotEmbedded(path string) error {
	const minSize = 64 // Fewer bytes could be in the program by chance.
	self, err := os.Executable()
	if err != nil || !isInGoModule(path) {
		return nil
	}
	old, errOld := os.Stat(path)
	whole, errWhole := os.Stat(self)
	if errOld != nil || errWhole != nil || !old.Mode().IsRegular() || old.Size() < minSize || old.Size() > whole.Size() {
		return nil
	}
	data, err := os.ReadFile(path)
	program, _ := os.ReadFile(self)
	if err == nil && bytes.Contains(program, data) && bytes.Contains(program, []byte(filepath.Base(path))) {
		return wrongCallf("cannot write %s: that file is built into this program; choose another name", path)
	}
	return nil
}

func isInGoModule(path string) bool {
	for path, _ = filepath.Abs(path); filepath.Dir(path) != path; {
		path = filepath.Dir(path)
		if _, err := os.Stat(filepath.Join(path, "go.mod")); err == nil {
			return true
		}
	}
	return false
}

// A draft is the files of one result, which stay hidden until all of them are whole.
type draft struct {
	inputs *protect.Inputs
	paths  []string
	files  []*atomicfile.File
}

// newDraft starts the files. The caller defers discard.
func newDraft(inputs *protect.Inputs, paths ...string) (*draft, error) {
	d := &draft{inputs: inputs, paths: paths}
	if err := d.check(); err != nil {
		return nil, err
	}
	for _, path := range paths {
		f, err := atomicfile.Create(path)
		if err != nil {
			d.discard()
			return nil, err
		}
		d.files = append(d.files, f)
	}
	return d, nil
}

// writeWhole has write fill the files that the user has named, which appear only if that succeeds.
func writeWhole(inputs *protect.Inputs, paths []string, write func(files []*atomicfile.File) error) error {
	d, err := newDraft(inputs, paths...)
	if err != nil {
		return err
	}
	defer d.discard()
	for _, path := range paths {
		if err := checkNotEmbedded(path); err != nil {
			return err
		}
	}
	atomicfile.Sweep(filepath.Dir(paths[0]))
	if err := write(d.files); err != nil {
		return err
	}
	return d.commit()
}

func (d *draft) check() error {
	for _, path := range d.paths {
		if err := checkOutput(d.inputs, path); err != nil {
			return err
		}
	}
	return nil
}

func (d *draft) commit() error {
	if err := d.check(); err != nil { // The cartridge may have read more by now.
		return err
	}
	for _, f := range d.files {
		if err := f.Commit(); err != nil {
			return err
		}
	}
	return nil
}

func (d *draft) discard() {
	for _, f := range d.files {
		f.Discard()
	}
}
