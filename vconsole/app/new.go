package app

import (
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/vconsole/internal/source"
	"github.com/vconsole/vconsole/vconsole/internal/starter"
)

func (p *program) newCommand() *cli.Command {
	return &cli.Command{
		Name:        "new",
		Usage:       "start a game of your own, in a new or empty folder",
		ArgsUsage:   "DIR",
		Description: p.examples("new mygame", "new --platformer mygame"),
		Flags: []cli.Flag{
			switchFlag("platformer", "make a folder for the platformer, which needs no Go"),
			&cli.StringFlag{Name: "source", Usage: "depend on the copy of vconsole's source in `DIR` (default: one that it finds)", TakesFile: true},
		},
		Action: p.newProject,
	}
}

func (p *program) newProject(c *cli.Context) error {
	dir := c.Args().First()
	switch {
	case dir == "":
		return wrongCallf("new needs a folder to make, as in: %s new mygame", p.name)
	case c.NArg() > 1:
		return wrongCallf("new takes one folder, but %q follows it; put a name with spaces in quotes", c.Args().Get(1))
	case c.Bool("platformer") && c.IsSet("source"):
		return wrongCallf("--source is for a game in Go, and --platformer makes one without")
	}
	dir = filepath.Clean(dir)
	if err := starter.CheckVacant(dir); err != nil { // before any download
		return err
	}
	if c.Bool("platformer") {
		return p.newPlatformer(dir)
	}
	return p.newGame(c, dir)
}

func (p *program) newGame(c *cli.Context, dir string) error {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	found, err := source.Find(c.Context, c.String("source"))
	if err != nil {
		return err
	}
	project, err := starter.Game(filepath.Base(absolute), found)
	if err != nil {
		return err
	}
	return p.writeProject(project, dir,
		"go run .    # play it; only the first build is slow",
		"go test     # replay a recorded game")
}

func (p *program) newPlatformer(dir string) error {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	project, err := starter.Platformer(filepath.Base(absolute))
	if err != nil {
		return err
	}
	return p.writeProject(project, dir,
		"vconsole run . --watch    # play it, and edit game.xml meanwhile",
		"vconsole check .          # list any mistakes")
}

func (p *program) writeProject(project starter.Project, dir string, nextCommands ...string) error {
	if err := project.Write(dir); err != nil {
		return err
	}
	if dir != "." {
		nextCommands = append([]string{"cd " + shellPath(dir)}, nextCommands...)
	}
	_, err := fmt.Fprintf(p.stdout, "Made a game in %s; its README.md shows you around. Next:\n\n  %s\n", dir, strings.Join(nextCommands, "\n  "))
	return err
}

var plainPath = regexp.MustCompile(`^[\pL\pN_./-]+$`)

// shellPath returns a path as the user would type it after a command.
func shellPath(path string) string {
	if strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	switch {
	case plainPath.MatchString(path):
		return path
	case runtime.GOOS == "windows":
		return `"` + path + `"`
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
