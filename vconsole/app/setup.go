package app

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
	"github.com/vconsole/vconsole/vconsole/script"
)

// A setup is what run, dump and export have in common: a cartridge, and all that
// decides what it will do.
type setup struct {
	cartridge cartridge.Cartridge
	name      string       // A cartridge from the shelf has a name.
	path      string       // One that was opened on a file or a folder has a path.
	ledger    shelf.Ledger // It lists the files that the cartridge has read.
	options   vconsole.Options
	hasSeed   bool
	hasBorder bool           // A flag has chosen whether there is one.
	diskDir   string         // It is "" without --disk.
	script    *script.Script // It is nil without --input.
}

func setupFlags(seed, disk string, more ...cli.Flag) []cli.Flag {
	return append(more,
		numberFlag("seed", "seed the cartridge's chance with `N` (default: "+seed+")"),
		&cli.StringFlag{Name: "input", Usage: "work the controls from the `SCRIPT`, a .play file", TakesFile: true},
		&cli.StringFlag{Name: "disk", Usage: "keep the cartridge's saves in `DIR` (default: " + disk + ")", TakesFile: true},
	)
}

func (p *program) setup(c *cli.Context) (s *setup, err error) {
	s = new(setup)
	if c.IsSet("input") {
		s.script, err = script.Load(c.String("input"))
		if err != nil {
			return s, err
		}
		s.options, s.hasSeed = s.script.Options(), s.script.HasSeed
	}
	if c.IsSet("seed") {
		s.options.Seed, err = strconv.ParseUint(c.String("seed"), 10, 64)
		if err != nil {
			return s, wrongCallf("--seed %s: expected a whole number from 0 to 18446744073709551615", c.String("seed"))
		}
		s.hasSeed = true
	}
	if c.IsSet("disk") {
		dir := c.String("disk")
		if info, err := os.Stat(dir); dir == "" || err == nil && !info.IsDir() {
			return s, wrongCallf("--disk %s: expected a folder", dir)
		}
		s.options.Disk, s.diskDir = vconsole.FolderDisk(dir), dir
	}

	if c.IsSet("border") {
		s.options.Border, s.hasBorder = c.Bool("border"), true
	}

	name, err := oneArgument(c)
	switch {
	case c.NArg() > 0:
	case s.script != nil && s.script.Cartridge != "":
		name, err = p.cartridges.Resolve(s.script), nil
	case c.Command.Name == "run" || len(p.cartridges) == 1:
		name, err = p.cartridges.Home().Info().Name, nil
	}
	if err != nil {
		return s, err
	}
	s.cartridge, err = p.find(name, &s.ledger)
	if err != nil || p.cartridges.Named(name) != nil {
		s.name = strings.ToLower(name)
		return s, err
	}
	s.path = name
	if s.script != nil {
		for _, change := range shelf.Changes(s.script, s.path) {
			p.warn("%v, so it may play differently", change)
		}
	}
	return s, nil
}

// find returns the cartridge that a CART argument stands for.
func (p *program) find(name string, ledger *shelf.Ledger) (cartridge.Cartridge, error) {
	cart, err := p.cartridges.Find(name, ledger)
	if errors.Is(err, shelf.ErrUnknown) {
		err = wrongCall{err}
	}
	return cart, err
}

// A loggingPlayer prints what its cartridge logs.
type loggingPlayer struct {
	*script.Player
	say func(line string)
}

func (p loggingPlayer) Step() error {
	err := p.Player.Step()
	for _, line := range p.Log() {
		p.say(line.String())
	}
	return err
}

// boot starts a headless console.
func (p *program) boot(s *setup) (loggingPlayer, error) {
	console, err := vconsole.New(s.cartridge, s.options)
	if err != nil {
		return loggingPlayer{}, err
	}
	return loggingPlayer{script.Play(s.script, console), p.say}, nil
}

func poweredOffBefore(c loggingPlayer, what string) error {
	return fmt.Errorf("%s powered off in frame %d, before %s", c.Info().Name, c.Frame(), what)
}
