package art

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/plaintext"
)

// A Set is a game's pictures in one palette. It never changes, so any number of consoles can share one.
type Set struct {
	Palette gfx.Palette
	Report  string // It says how far colours moved, and is empty if they all fitted.
	sheets  map[string]*sheet
}

// A sheet is a file as sprites. A still picture has one frame.
type sheet struct {
	name            string
	file            *Aseprite // Its frames have only their times.
	plain, mirrored []*gfx.Sprite
}

// Load reads Aseprite files, and all that gfx.LoadImage reads, and gives them one palette as [Share]
// does. A name can be a pattern, such as "art/*.png". The reserved colours may be nil.
func Load(fsys fs.FS, reserved gfx.Palette, names ...string) (*Set, error) {
	set := &Set{sheets: map[string]*sheet{}}
	var files []File
	var problems []error
	for _, name := range expand(fsys, names) {
		file, err := LoadFrames(fsys, name)
		if err != nil {
			problems = append(problems, err)
			continue
		}
		set.sheets[name], files = &sheet{name: name, file: file}, append(files, File{name, file.Images()})
	}
	if problems != nil {
		return nil, errors.Join(problems...)
	}
	shared := Share(reserved, files...)
	set.Palette, set.Report = shared.Palette, shared.Report
	for _, f := range files {
		s := set.sheets[f.Name]
		for i, img := range f.Images {
			sprite := shared.SpriteOf(img)
			s.plain, s.mirrored = append(s.plain, sprite), append(s.mirrored, sprite.Mirrored())
			s.file.Frames[i].Image = nil
		}
	}
	return set, nil
}

// expand leaves a pattern that matches nothing as it is, so that opening it fails.
func expand(fsys fs.FS, patterns []string) (names []string) {
	for _, pattern := range patterns {
		matches, _ := fs.Glob(fsys, pattern)
		if matches == nil {
			matches = []string{pattern}
		}
		for _, name := range matches {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// LoadFrames reads an Aseprite file, or any picture that gfx.LoadImage reads as a file of one frame.
func LoadFrames(fsys fs.FS, name string) (*Aseprite, error) {
	if IsAseprite(name) {
		return LoadAseprite(fsys, name)
	}
	img, err := gfx.LoadImage(fsys, name)
	if err != nil {
		return nil, err
	}
	return &Aseprite{Size: img.Bounds().Size(), Frames: []Frame{{Image: img, Milliseconds: 1}}}, nil
}

// Show writes the palette to the shifter. It also lets the command check find the set's Report.
func (s *Set) Show(bus cartridge.Bus) {
	s.Palette.Show(bus)
	if b, ok := bus.(interface{ NoteArt(report string) }); ok && s.Report != "" {
		b.NoteArt(s.Report)
	}
}

func (s *Set) sheet(name string) *sheet {
	found := s.sheets[name]
	if found == nil {
		panic(fmt.Errorf("art: %q has not been loaded%s", name, plaintext.Perhaps(name, slices.Sorted(maps.Keys(s.sheets)))))
	}
	return found
}

// Sprite returns a file's picture, or its first frame. It panics if the set has no such file.
func (s *Set) Sprite(name string) *gfx.Sprite { return s.sheet(name).plain[0] }

// Actor returns a new actor for a file, which plays all its frames until it is told a tag.
// It panics if the set has no such file.
func (s *Set) Actor(name string) *Actor {
	found := s.sheet(name)
	return &Actor{sheet: found, timeline: found.file.Timeline(found.file.All())}
}
