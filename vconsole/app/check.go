package app

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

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
	var problems []error
	paths := c.Args().Slice()
	switch {
	case len(paths) > 0:
	case isConsole() && shelf.HoldsGoProgram("."):
		paths = []string{"."}
	case p.cartridges.OpensFiles():
		return wrongCallf("check needs a file or a folder")
	default:
		for _, cart := range p.cartridges.Others() {
			problems = append(problems, p.checkOwnArt(cart))
		}
	}
	for _, path := range paths {
		switch isProgram, err := p.handOver(c, path); {
		case !isProgram:
			problems = append(problems, p.checkFile(path))
		case err == errReported || err == errReportedWrongCall:
			problems = append(problems, fmt.Errorf("%s: the program has failed its check", path))
		default:
			problems = append(problems, err, p.checkScoresIn(path))
		}
	}
	return errors.Join(problems...)
}

func (p *program) checkFile(path string) error {
	cart, err := p.cartridges.Open(path, nil)
	switch {
	case err != nil && p.isSpareMusic(path):
		return p.describeMusic(path)
	case err != nil:
		return err
	}
	checker, ok := cart.(cartridge.Checker)
	if !ok {
		fmt.Fprintf(p.stdout, "%s: %s plays it\n", path, cart.Info().Name)
		return nil
	}
	description, problem := checker.Check()
	fmt.Fprint(p.stdout, shelf.Reword(path, description))
	if _, isViewer := cart.(fileViewer); !isViewer { // A viewer's description has the warnings.
		p.warnOfContents(cart, path)
	}
	return shelf.RewordError(path, problem)
}

// checkScoresIn passes over a program's other files, which may be anything.
func (p *program) checkScoresIn(dir string) error {
	var problems []error
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != dir && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case !entry.IsDir() && extension(path) == ".score":
			problems = append(problems, p.describeMusic(path))
		}
		return nil
	})
	return errors.Join(append(problems, err)...)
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
