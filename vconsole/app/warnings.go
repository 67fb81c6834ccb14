package app

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
)

// A fileViewer is a cartridge that has been opened on a user's tunes or pictures.
type fileViewer interface {
	// Files returns the paths from a folder to its files, or nil for one file.
	Files() []string
	// Warnings tells what it passes over, in lines that start with a name.
	Warnings() []string
}

// warnOfContents tells what a cartridge leaves out of the path that it was opened on, if any.
func (p *program) warnOfContents(cart cartridge.Cartridge, path string) {
	if path == "" {
		return
	}
	if viewer, ok := cart.(fileViewer); ok {
		p.sayAbout(path, viewer.Warnings())
	}
	for _, score := range scoresOf(cart) {
		p.sayAbout(path, score.Warnings)
	}
}

// sayAbout prints lines that start with a path's name in its folder.
func (p *program) sayAbout(path string, lines []string) {
	for _, line := range lines {
		p.say(shelf.Reword(path, line))
	}
}
