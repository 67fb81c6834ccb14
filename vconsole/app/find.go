package app

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
)

// find returns the cartridge that a CART argument stands for: one of that name, or
// else one that plays the file or folder at that path.
func (p *program) find(name string) (cartridge.Cartridge, error) {
	if cart := p.named(name); cart != nil {
		return cart, nil
	}
	if _, err := os.Lstat(name); err == nil || strings.ContainsAny(name, `./\`) {
		return p.open(name)
	}
	var names []string
	for _, cart := range p.cartridges {
		names = append(names, cart.Info().Name)
	}
	return nil, wrongCallf("there is no cartridge %q%s", name, perhaps(name, names))
}

// named returns the cartridge with a name, or nil.
func (p *program) named(name string) cartridge.Cartridge {
	for _, cart := range p.cartridges {
		if strings.EqualFold(cart.Info().Name, name) {
			return cart
		}
	}
	return nil
}

// open offers a path to each cartridge that plays files.
func (p *program) open(path string) (cartridge.Cartridge, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s: there is no such file or folder", path)
	case err != nil:
		return nil, err
	case !info.IsDir() && !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: this is not a plain file", path)
	}
	folder, name, err := locate(path)
	if err != nil {
		return nil, err
	}
	for _, cart := range p.cartridges {
		if opener, ok := cart.(cartridge.Opener); ok {
			if opened, err := opener.Open(folder, name); !errors.Is(err, cartridge.ErrNotMine) {
				return opened, underPath(path, err)
			}
		}
	}
	if info.IsDir() {
		return nil, fmt.Errorf("%s: the folder holds nothing that a cartridge here plays", path)
	}
	return nil, fmt.Errorf("%s: no cartridge here plays this kind of file", path)
}

// locate returns the folder that holds a path, and its name there.
func locate(path string) (fs.FS, string, error) {
	absolute, err := filepath.Abs(path)
	folder, name := filepath.Split(absolute)
	if name == "" {
		name = "."
	}
	return os.DirFS(folder), name, err
}

// underPath rewords an error whose lines start with a file's name in its folder, so
// that they start with the path as the user gave it.
func underPath(path string, err error) error {
	if err == nil {
		return nil
	}
	return errors.New(linesUnderPath(path, err.Error()))
}

func linesUnderPath(path, text string) string {
	_, name, _ := locate(path)
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if rest, ok := strings.CutPrefix(line, name); ok && strings.IndexAny(rest, ":/") == 0 {
			lines[i] = filepath.Clean(path) + rest
		}
	}
	return strings.Join(lines, "\n")
}
