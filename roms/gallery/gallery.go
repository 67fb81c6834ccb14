// Package gallery shows ST picture files, one or a folder of them, through the chips.
package gallery

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/roms/internal/folder"
	"github.com/vconsole/vconsole/shifter/picture"
)

// Cartridge is the viewer. With no files it shows its title.
type Cartridge struct {
	fsys  fs.FS
	files []string
}

// Info describes it.
func (Cartridge) Info() cartridge.Info {
	return cartridge.Info{Name: "gallery", Title: "Gallery of ST pictures"}
}

// Open takes a picture, or a folder that has some. A bad file in a folder is
// reported when its turn comes.
func (Cartridge) Open(fsys fs.FS, name string) (cartridge.Cartridge, error) {
	files, isFolder, err := folder.Files(fsys, name, func(file string) bool { return picture.FormatOf(file) != picture.Unknown })
	if err == nil && !isFolder {
		_, err = picture.Load(fsys, name)
	}
	if err != nil {
		return nil, err
	}
	return Cartridge{fsys, files}, nil
}

// Check describes each file.
func (c Cartridge) Check() (string, error) {
	var text strings.Builder
	var problems []error
	for _, file := range c.files {
		if p, err := picture.Load(c.fsys, file); err != nil {
			problems = append(problems, err)
		} else {
			fmt.Fprintf(&text, "%s: %s\n", file, describe(file, p))
		}
	}
	return text.String(), errors.Join(problems...)
}

func describe(file string, p *picture.Picture) string {
	return fmt.Sprintf("%v, %dx%d", picture.FormatOf(file), p.Size().X, p.Size().Y)
}

// Boot shows the first picture.
func (c Cartridge) Boot(bus cartridge.Bus) error {
	bus.Handle(cartridge.VBL, newViewer(bus, c).frame)
	return nil
}
