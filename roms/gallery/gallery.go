// Package gallery shows ST picture files, one or a folder of them, through the chips.
package gallery

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/folder"
	"github.com/vconsole/vconsole/shifter/picture"
)

// Cartridge is the viewer. With no files it shows its title.
type Cartridge struct {
	fsys      fs.FS
	list      folder.List
	captioned bool
}

// Info describes it.
func (Cartridge) Info() cartridge.Info {
	return cartridge.Info{Name: "gallery", Title: "Gallery of ST pictures"}
}

// Open takes a picture, or a folder that has some in it or below it. A bad file in a
// folder is reported when its turn comes.
func (Cartridge) Open(fsys fs.FS, name string) (cartridge.Cartridge, error) {
	list, err := folder.Open(fsys, name, folder.Pictures)
	if err == nil && list.Folder == "" {
		_, err = picture.Load(fsys, name)
	}
	if err != nil {
		return nil, err
	}
	return Cartridge{fsys: fsys, list: list}, nil
}

// WithCaption returns a viewer that starts with the picture's name and the way out showing.
func (c Cartridge) WithCaption() cartridge.Cartridge {
	c.captioned = true
	return c
}

// Files names the pictures of the folder that has been opened, by their paths from it.
func (c Cartridge) Files() []string { return c.list.Names() }

// Warnings tells what is passed over in the folder that has been opened, and in the
// picture that shows first.
func (c Cartridge) Warnings() []string {
	if c.list.Files == nil {
		return nil
	}
	first := c.list.Files[0]
	p, err := picture.Load(c.fsys, first)
	if err != nil {
		return append(c.list.Gaps(), err.Error())
	}
	return append(c.list.Gaps(), warnings(first, p)...)
}

func warnings(file string, p *picture.Picture) (lines []string) {
	for _, warning := range p.Warnings {
		lines = append(lines, file+": warning: "+warning)
	}
	return lines
}

// Check describes each file.
func (c Cartridge) Check() (string, error) {
	var lines []string
	var problems []error
	for _, file := range c.list.Files {
		if p, err := picture.Load(c.fsys, file); err != nil {
			problems = append(problems, err)
		} else {
			lines = append(append(lines, file+": "+describe(file, p)), warnings(file, p)...)
		}
	}
	var text strings.Builder
	for _, line := range append(lines, c.list.Warnings...) {
		fmt.Fprintln(&text, line)
	}
	return text.String(), errors.Join(append(problems, c.list.Err())...)
}

func describe(file string, p *picture.Picture) string {
	text := fmt.Sprintf("%v, %dx%d", picture.FormatOf(file), p.Size().X, p.Size().Y)
	if p.STE() {
		text += ", STE colours"
	}
	if p.Cycles != nil {
		text += ", cycling"
	}
	return text
}

// Boot shows the first picture.
func (c Cartridge) Boot(bus cartridge.Bus) error {
	bus.Handle(cartridge.VBL, newViewer(bus, c).frame)
	return nil
}
