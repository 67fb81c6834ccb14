package host

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/vconsole/vconsole/vconsole/capture"
)

// An output is a file for the user that appears whole or not at all.
type output interface {
	io.Writer
	Commit() error
	Discard() // unless it has been committed
}

func (s *session) writePicture(path string) error {
	file, err := createOutput(path)
	if err != nil {
		return err
	}
	defer file.Discard()
	if err := capture.WritePNG(file, capture.Snapshot(s.player.Picture(), 1)); err != nil {
		return err
	}
	return file.Commit()
}

func (s *session) screenshot() {
	name := freeName(s.player.Info().Name, ".png")
	s.tell("Saved "+name, s.writePicture(name))
}

// A clip is a GIF that is being made.
type clip struct {
	*capture.GIF
	name string
	file output
}

func (s *session) toggleClip() {
	if c := s.clip; c != nil {
		s.clip = nil
		defer c.file.Discard()
		err := c.Close()
		if err == nil {
			err = c.file.Commit()
		}
		s.tell("Saved "+c.name, err)
		return
	}
	name := freeName(s.player.Info().Name, ".gif")
	file, err := createOutput(name)
	if err != nil {
		s.tell("", err)
		return
	}
	s.clip = &clip{capture.NewGIF(file, 1), name, file}
}

// freeName returns a numbered name that no file in the working directory has.
func freeName(stem, extension string) string {
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s-%03d%s", filepath.Base(cmp.Or(stem, "vconsole")), n, extension)
		if _, err := os.Lstat(name); err != nil {
			return name
		}
	}
}
