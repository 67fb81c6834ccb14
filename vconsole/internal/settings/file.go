package settings

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge/plaintext"
	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
)

// FileName is that of the user's own file.
const FileName = "settings.ini"

const maxSize = 64 << 10

// A new file explains itself.
//
//go:embed settings.ini
var newFile string

// A Store is where a file is kept: a cartridge.Disk will do.
type Store interface {
	Read(name string) ([]byte, error)
	Write(name string, data []byte) error
}

// A File holds settings, or will once one is changed.
type File struct {
	Store Store
	Name  string
}

// At returns the file with a path. Unlike a save, it may be a link.
func At(path string) File { return File{paths{}, path} }

type paths struct{}

func (paths) Read(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, maxSize+1))
}

func (paths) Write(path string, data []byte) error {
	// Replacing a file takes no permission of its own, but its owner has meant it to stay.
	const ownerWrites = 0o200
	if info, err := os.Stat(path); err == nil && info.Mode()&ownerWrites == 0 {
		return fmt.Errorf("cannot write %s: it is read-only", path)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return atomicfile.Explain(path, err)
	}
	atomicfile.Sweep(filepath.Dir(path))
	return atomicfile.Write(path, data)
}

func (f File) text() (string, error) {
	data, err := f.Store.Read(f.Name)
	if errors.Is(err, fs.ErrNotExist) {
		return newFile, nil
	}
	if err != nil {
		return "", err
	}
	return plaintext.Read(bytes.NewReader(data), f.Name, maxSize)
}

// Load returns usable settings even with an error, which names each line that was passed over.
func (f File) Load() (Settings, error) {
	text, err := f.text()
	if err != nil {
		return Default(), err
	}
	return parse(f.Name, text)
}

// Create writes the file if there is none.
func (f File) Create() error {
	if _, err := f.Store.Read(f.Name); !errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return f.Store.Write(f.Name, []byte(newFile))
}

// Keep writes one setting into the file as it now is, and leaves every other line alone.
func (f File) Keep(s Settings, name Name) error {
	text, err := f.text()
	if err != nil {
		return err
	}
	if _, err := parse(f.Name, text); errors.Is(err, errNewer) {
		return err
	}
	var lines []string
	for _, l := range plaintext.Lines(text) {
		lines = append(lines, l)
	}
	end := "\n"
	if strings.Contains(text, "\r\n") {
		end = "\r\n"
	}
	return f.Store.Write(f.Name, []byte(strings.Join(withSetting(lines, name, s.value(name)), end)+end))
}

// withSetting replaces a setting's line, or adds one after the last above the sections.
func withSetting(lines []string, name Name, value string) []string {
	setting, place := fmt.Sprintf("%s = %s", name, value), 0
	for i, text := range lines {
		l := splitLine(text)
		if l.heading != "" {
			break
		}
		if l.hasValue && strings.EqualFold(l.name, string(name)) {
			lines[i] = setting + comment.FindString(text)
			return lines
		}
		if l.hasValue {
			place = i + 1
		}
	}
	return slices.Insert(lines, place, setting)
}
