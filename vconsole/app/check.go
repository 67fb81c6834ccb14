package app

import (
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
)

func (p *program) checkCommand() *cli.Command {
	return &cli.Command{
		Name:        "check",
		Usage:       "say what files are, or what is wrong with them",
		ArgsUsage:   "PATH…",
		Description: p.examples("check TITLE.PI1 tunes"),
		Action:      p.check,
	}
}

func (p *program) check(c *cli.Context) error {
	if c.NArg() == 0 && len(p.cartridges) == 1 && !p.cartridges.OpensFiles() {
		return p.checkOwnArt(p.cartridges[0])
	}
	if c.NArg() == 0 {
		return wrongCallf("check needs a file or a folder")
	}
	var problems []error
	for _, path := range c.Args().Slice() {
		cart, err := p.cartridges.Open(path, nil)
		if err != nil && p.isSpareMusic(path) {
			problems = append(problems, p.describeMusic(path))
			continue
		}
		if checker, ok := cart.(cartridge.Checker); ok && err == nil {
			description, problem := checker.Check()
			fmt.Fprint(p.stdout, shelf.Reword(path, description))
			err = shelf.RewordError(path, problem)
			if _, isViewer := cart.(fileViewer); !isViewer { // A viewer's description has the warnings.
				p.warnOfContents(cart, path)
			}
		} else if err == nil {
			fmt.Fprintf(p.stdout, "%s: %s plays it\n", path, cart.Info().Name)
		}
		problems = append(problems, err)
	}
	return errors.Join(problems...)
}

func (p *program) describeMusic(path string) error {
	file, name, err := loadMusic(path)
	if err != nil {
		return err
	}
	description, err := file.Describe(name)
	fmt.Fprint(p.stdout, shelf.Reword(path, description))
	return shelf.RewordError(path, err)
}
