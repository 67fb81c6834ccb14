package profile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
)

// An OwnLevel is a level built in freeplay.
type OwnLevel struct {
	Name string `json:"name"`
	Data string `json:"data"` // This is the text of the level's file.
}

// OwnID returns the ID under which an own level's layouts and records are kept.
func OwnID(name string) string { return "own/" + name }

func (p *Profile) ownIndex(name string) int {
	return slices.IndexFunc(p.OwnLevels, func(own OwnLevel) bool { return own.Name == name })
}

// OwnsLevel reports whether an own level has a name.
func (p *Profile) OwnsLevel(name string) bool { return p.ownIndex(name) >= 0 }

// KeepLevel stores a level's file, in place of any with the same name.
func (p *Profile) KeepLevel(name string, data []byte) {
	if i := p.ownIndex(name); i >= 0 {
		p.OwnLevels[i].Data = string(data)
	} else {
		p.OwnLevels = append(p.OwnLevels, OwnLevel{name, string(data)})
	}
}

// DropLevel removes an own level, with its layouts and records.
func (p *Profile) DropLevel(name string) {
	if i := p.ownIndex(name); i >= 0 {
		p.OwnLevels = slices.Delete(p.OwnLevels, i, i+1)
	}
	delete(p.Levels, OwnID(name))
}

// Export writes the level as a file of its own, and returns the file's name. It takes
// a new name rather than write over a file that says something else.
func (own OwnLevel) Export(disk cartridge.Disk) (name string, err error) {
	unsafe := func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }
	words := strings.FieldsFunc(strings.ToLower(own.Name), unsafe)
	stem := "level-" + cmp.Or(strings.Join(words, "-"), "untitled")
	name = stem + fileSuffix
	for number := 2; ; number++ {
		switch data, err := disk.Read(name); {
		case errors.Is(err, fs.ErrNotExist):
			return name, disk.Write(name, []byte(own.Data))
		case err != nil || bytes.Equal(data, []byte(own.Data)):
			return name, err
		}
		name = fmt.Sprintf("%s_%d%s", stem, number, fileSuffix)
	}
}
