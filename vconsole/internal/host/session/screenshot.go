package session

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/vconsole/vconsole/vconsole/capture"
	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
)

// An Output is a file for the user that appears whole or not at all.
type Output interface {
	io.Writer
	Commit() error
	Discard() // It does nothing after Commit.
}

func (s *Session) create(path string) (Output, error) {
	if s.desk.Create != nil {
		return s.desk.Create(path)
	}
	return atomicfile.Create(path)
}

func (s *Session) writePicture(path string, picture *image.RGBA) error {
	file, err := s.create(path)
	if err != nil {
		return err
	}
	defer file.Discard()
	if err := capture.WritePNG(file, capture.Snapshot(picture, 1)); err != nil {
		return err
	}
	return file.Commit()
}

// Screenshot writes the last frame to a new file.
func (s *Session) Screenshot() {
	name := s.claimName(".png")
	s.report("Saved "+name, s.writePicture(name, s.guest.Picture()))
}

// A clip is a GIF that is being made.
type clip struct {
	*capture.GIF
	name string
	file Output
}

// ToggleClip starts a GIF, or ends the one under way.
func (s *Session) ToggleClip() {
	if c := s.clip; c != nil {
		s.clip = nil
		defer c.file.Discard()
		err := c.Close()
		if err == nil {
			err = c.file.Commit()
		}
		s.report("Saved "+c.name, err)
		return
	}
	name := s.claimName(".gif")
	file, err := s.create(name)
	if err != nil {
		s.say(err.Error())
		return
	}
	s.clip = &clip{capture.NewGIF(file, 1), name, file}
}

// claimName returns a numbered name that no file in the working directory has. It makes an empty
// file at once, so that a second window takes another name.
func (s *Session) claimName(extension string) string {
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s-%03d%s", filepath.Base(cmp.Or(s.guest.Info().Name, "vconsole")), n, extension)
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			file.Close()
		}
		if !errors.Is(err, fs.ErrExist) { // Writing the file will tell of any other error.
			return name
		}
	}
}
