package app

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
)

func scoresOf(cart cartridge.Cartridge) []*music.Score {
	if soundtrack, ok := cart.(music.Soundtrack); ok {
		return soundtrack.Scores()
	}
	return nil
}

// musicOf returns a cartridge's scores. The only cartridge of a program need not offer them,
// since all that the program has loaded by the end of Boot is its own.
func (p *program) musicOf(cart cartridge.Cartridge) []*music.Score {
	if _, offers := cart.(music.Soundtrack); offers || len(p.cartridges) > 1 {
		return scoresOf(cart)
	}
	vconsole.New(cart, vconsole.Options{}) // A Boot that fails takes nothing from what has been loaded.
	return music.Loaded()
}

// isSpareMusic reports whether a path is a file of music that no cartridge here takes, as in a
// program with no jukebox.
func (p *program) isSpareMusic(path string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || !isMusic(path) {
		return false
	}
	folder, name, err := shelf.Locate(path)
	if err == nil {
		_, err = p.cartridges.OpenIn(folder, name)
	}
	return errors.Is(err, shelf.ErrNotPlayed)
}

// isZipOfTunes reports whether a path is a zip file that opens as a folder with music in it.
func (p *program) isZipOfTunes(path string) bool {
	if info, err := os.Stat(path); err != nil || info.IsDir() || extension(path) != ".zip" {
		return false
	}
	cart, _ := p.cartridges.Open(path, nil)
	_, isViewer := cart.(fileViewer)
	_, hasMusic := cart.(music.Soundtrack)
	return isViewer && hasMusic
}

// loadMusic reads a file, and returns its name in its folder.
func loadMusic(path string) (file music.File, name string, err error) {
	folder, name, err := shelf.Locate(path)
	if err != nil {
		return file, name, err
	}
	file, err = music.LoadFile(folder, name)
	return file, name, shelf.RewordError(path, err)
}

// samplesOf returns the paths of the WAV files that a score reads, or nil for any other file.
func samplesOf(path string) (samples []string) {
	if extension(path) != ".score" {
		return nil
	}
	if file, _, err := loadMusic(path); err == nil && file.Score != nil {
		for _, name := range file.Score.Samples {
			samples = append(samples, filepath.Join(filepath.Dir(path), name))
		}
	}
	return samples
}

// protectSamples keeps an export from replacing the WAV files of a score.
func (e *exporter) protectSamples(path string) {
	for _, sample := range samplesOf(path) {
		e.inputs.AddFile(sample)
	}
}
