// Package shelf finds the cartridge that a name or a path stands for.
package shelf

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/plaintext"
	"github.com/vconsole/vconsole/vconsole/script"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// A Shelf holds a program's cartridges.
type Shelf []cartridge.Cartridge

// ErrUnknown is a word that is neither a cartridge's name nor a path.
var ErrUnknown = errors.New("there is no cartridge")

// ErrNotPlayed is a file that no cartridge takes.
var ErrNotPlayed = errors.New("no cartridge here plays this kind of file")

// ErrNothingInside is a folder that no cartridge takes.
var ErrNothingInside = errors.New("the folder holds nothing that a cartridge here plays")

// OpensFiles reports whether any cartridge plays files.
func (s Shelf) OpensFiles() bool {
	return slices.ContainsFunc(s, func(cart cartridge.Cartridge) bool {
		_, opens := cart.(cartridge.Opener)
		return opens
	})
}

// Named returns the cartridge with a name, or with a name and ":ENTRY", or nil.
func (s Shelf) Named(name string) cartridge.Cartridge {
	name, entry, hasEntry := strings.Cut(strings.ToLower(name), ":")
	for _, cart := range s {
		switch collection, ok := cart.(cartridge.Collection); {
		case !strings.EqualFold(cart.Info().Name, name):
		case !hasEntry && s.IsMenu(cart):
			return s.Menu(func(cartridge.Cartridge) {})
		case !hasEntry:
			return cart
		case ok:
			return collection.Entry(entry)
		}
	}
	return nil
}

// Names returns all that Named knows.
func (s Shelf) Names() (names []string) {
	for _, cart := range s {
		names = append(names, cart.Info().Name)
		if collection, ok := cart.(cartridge.Collection); ok {
			for _, entry := range collection.Entries() {
				names = append(names, cart.Info().Name+":"+entry)
			}
		}
	}
	return names
}

// Find returns the cartridge with a name, or else one that plays that path.
func (s Shelf) Find(name string, ledger *Ledger) (cartridge.Cartridge, error) {
	if cart := s.Named(name); cart != nil {
		return cart, nil
	}
	if meansPath(name, name) {
		return s.Open(name, ledger)
	}
	return nil, fmt.Errorf("%w %q%s", ErrUnknown, name, plaintext.Perhaps(name, s.Names()))
}

func meansPath(name, path string) bool {
	_, err := os.Lstat(path)
	return err == nil || LooksLikePath(name)
}

// LooksLikePath reports whether a word has the form of a path, whatever is on the disk.
func LooksLikePath(word string) bool { return strings.ContainsAny(word, `./\`) }

// Resolve returns a script's cartridge for Find. A path there counts from the script's folder.
func (s Shelf) Resolve(sc *script.Script) string {
	name := strings.ReplaceAll(sc.Cartridge, `\`, "/")
	path := filepath.Join(filepath.Dir(sc.Name), name)
	leadsOnlyUp := strings.Trim(name, "./") == ""
	switch {
	case s.Named(name) != nil || filepath.IsAbs(name) || !meansPath(name, path):
		return name
	case leadsOnlyUp && !s.OpensFiles() && HoldsGoProgram(path): // The script lies in this program's source.
		return s.Home().Info().Name
	case s.Named(path) != nil:
		return "./" + path
	}
	return path
}

// Open offers a path to each cartridge that plays files, and a zip file as a folder.
// A ledger, if there is one, notes the files that the cartridge reads.
func (s Shelf) Open(path string, ledger *Ledger) (cartridge.Cartridge, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s: there is no such file or folder", path)
	case err != nil:
		return nil, err
	case !info.IsDir() && !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: this is not a plain file", path)
	}
	folder, name, err := locateContents(path)
	if err != nil {
		return nil, RewordError(path, err)
	}
	if ledger != nil {
		folder = ledger.Watch(folder)
	}
	cart, err := s.OpenIn(folder, name)
	return cart, RewordError(path, err)
}

// OpenIn is like Open, for a file or folder that has no path of its own.
func (s Shelf) OpenIn(folder fs.FS, name string) (cartridge.Cartridge, error) {
	folder, err := mountZip(folder, name)
	if err != nil {
		return nil, err
	}
	for _, cart := range s {
		if opener, ok := cart.(cartridge.Opener); ok {
			if opened, err := opener.Open(folder, name); !errors.Is(err, cartridge.ErrNotMine) {
				return opened, err
			}
		}
	}
	if info, err := fs.Stat(folder, name); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s: %w", name, ErrNothingInside)
	}
	if format := tune.Foreign(folder, name); format != "" {
		return nil, fmt.Errorf("%s: this is %s music, and %w", name, format, ErrNotPlayed)
	}
	return nil, fmt.Errorf("%s: %w", name, ErrNotPlayed)
}

// Locate returns the folder that holds a path, and its name there.
func Locate(path string) (fs.FS, string, error) {
	absolute, err := filepath.Abs(path)
	folder, name := filepath.Split(absolute)
	if name == "" {
		name = "."
	}
	return os.DirFS(folder), name, err
}

// locateContents is like Locate, but a zip file is a folder there.
func locateContents(path string) (fs.FS, string, error) {
	folder, name, err := Locate(path)
	if err == nil {
		folder, err = mountZip(folder, name)
	}
	return folder, name, err
}

// Reword takes lines that start with a path's name in its folder, and makes them
// start with the path as the user gave it.
func Reword(path, text string) string {
	_, name, _ := Locate(path)
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if rest, ok := strings.CutPrefix(line, name); ok && strings.IndexAny(rest, ":/") == 0 {
			lines[i] = filepath.Clean(path) + rest
		}
	}
	return strings.Join(lines, "\n")
}

// RewordError is Reword for an error, or nil.
func RewordError(path string, err error) error {
	if err == nil {
		return nil
	}
	return errors.New(Reword(path, err.Error()))
}
