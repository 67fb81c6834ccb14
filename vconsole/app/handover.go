//go:build !js

package app

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/internal/toolchain"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
	"github.com/vconsole/vconsole/vconsole/script"
)

// Only a Go program knows its own cartridges. So a command that is about one builds it, and has it do the work.

// orGoProgram makes an action that takes one cartridge take a Go program's folder too.
func (p *program) orGoProgram(action cli.ActionFunc) cli.ActionFunc {
	return func(c *cli.Context) error {
		dir := ""
		switch name := c.Args().First(); {
		case c.NArg() == 1 && p.cartridges.Named(name) == nil:
			dir = name
		case c.NArg() > 0 || !isConsole():
		case c.IsSet("input"):
			dir = p.programOfScript(c.String("input"))
		case c.Command.Name != "list": // Alone, that names the console's cartridges.
			dir = "."
		}
		if handed, err := p.handOver(c, dir); handed {
			return err
		}
		return action(c)
	}
}

// handOver has the program in dir run the command, with the same flags and with some paths.
// It does nothing if dir is empty, or holds no program that calls Main.
func (p *program) handOver(c *cli.Context, dir string, paths ...string) (handed bool, err error) {
	if dir == "" || !shelf.HoldsGoProgram(dir) || isConsolesSource(dir) {
		return false, nil
	}
	args := []string{c.Command.Name}
	for _, flag := range c.Command.Flags {
		if name := flag.Names()[0]; c.IsSet(name) {
			args = append(args, "--"+name+"="+c.String(name))
		}
	}
	err = p.runAnother(c.Context, dir, ".", p.stdout, slices.Concat(args, []string{"--"}, paths)...)
	return !errors.Is(err, toolchain.ErrNotAConsole), err
}

// isConsolesSource keeps the console from handing a command to itself for ever.
func isConsolesSource(dir string) bool {
	absolute, _ := filepath.Abs(dir)
	return strings.HasSuffix(filepath.ToSlash(absolute), "/"+consoleFolder)
}

// programOfScript returns the folder of the Go program that a script is for, or "". That is
// the folder that it names, or the one that it lies in if it names no cartridge of ours.
func (p *program) programOfScript(path string) string {
	s, err := script.Load(path)
	if err != nil || p.cartridges.Named(s.Cartridge) != nil {
		return ""
	}
	named := p.cartridges.Resolve(s)
	switch {
	case s.Cartridge == "" || !shelf.LooksLikePath(s.Cartridge) && !exists(named):
		return programAround(filepath.Dir(path))
	case shelf.HoldsGoProgram(named):
		return named
	}
	return ""
}

// programAround returns the nearest folder with a Go program, from dir up to the top of its module, or "".
func programAround(dir string) string {
	for !shelf.HoldsGoProgram(dir) {
		parent := filepath.Join(dir, "..")
		if exists(filepath.Join(dir, "go.mod")) || holdsPlatformGame(dir) || !exists(parent) || sameFile(dir, parent) {
			return ""
		}
		dir = parent
	}
	if isConsolesSource(dir) {
		return ""
	}
	return dir
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
