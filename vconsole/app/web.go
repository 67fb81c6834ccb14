package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/vconsole/internal/source"
	"github.com/vconsole/vconsole/vconsole/internal/web"
)

const consoleFolder = "cmd/vconsole"

func (p *program) webCommand() *cli.Command {
	return &cli.Command{
		Name:      "web",
		Usage:     "build this program, or another, into a folder for any web host",
		ArgsUsage: "[PROGRAM_DIR]",
		Description: "It needs Go and the program's source code. Other files in the folder are left alone.\n\n" +
			p.examples("web -o site", "web ./mygame -o site"),
		Flags: []cli.Flag{
			outputFlag("write the page and the program into `DIR`"),
			&cli.StringFlag{Name: "source", Usage: "build the console itself from the copy of vconsole in `DIR`", TakesFile: true},
		},
		Action: p.web,
	}
}

func (p *program) web(c *cli.Context) error {
	output := c.String("output")
	switch {
	case c.NArg() > 1:
		return wrongCallf("web takes one program's folder, but %q follows it", c.Args().Get(1))
	case output == "":
		return wrongCallf("web needs a folder to write into, as in: %s web -o site", p.name)
	case c.IsSet("source") && (c.NArg() == 1 || !isConsole()):
		return wrongCallf("--source is for building the console itself; another program's go.mod says where vconsole is")
	}
	if err := web.CheckFolder(output); err != nil {
		return err
	}
	if c.NArg() == 1 {
		return p.webOfAnother(c.Context, c.Args().First(), output)
	}

	dir, err := ownFolder(c.Context, c.String("source"))
	if err != nil {
		return err
	}
	home := p.cartridges.Home()
	site := web.Site{Title: cmp.Or(home.Info().Title, home.Info().Name)}
	if p.cartridges.IsMenu(home) {
		site.Title, site.HasMenu = p.name, true
	}
	p.say("Compiling for browsers; the first time can take a minute")
	site.Program, err = web.Compile(c.Context, dir)
	if err != nil {
		return err
	}
	size, err := site.Write(output)
	if err != nil {
		return err
	}
	fmt.Fprintf(p.stdout, "Wrote %s, a download of %.1f MB. Upload the folder, or try it with any web server.\n", output, float64(size)/1e6)
	return nil
}

// webOfAnother has a program build itself, since only it knows its cartridges, and which
// page suits its version of the console.
func (p *program) webOfAnother(ctx context.Context, dir, output string) error {
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return wrongCallf("%s is not a folder; name the one that holds the program's main.go", dir)
	}
	output, err := filepath.Abs(output)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "vconsole-web")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	binary, err := web.CompileNative(ctx, dir, source.Module+"/vconsole/app", scratch)
	if err != nil {
		return err
	}
	command := web.Command(ctx, binary, "web", "-o", output)
	command.Dir, command.Stdout, command.Stderr = dir, p.stdout, p.stderr
	err = command.Run()
	if _, failed := errors.AsType[*exec.ExitError](err); failed {
		return cmp.Or(ctx.Err(), errReported)
	}
	return err
}

// mainPackage returns the running program's import path.
func mainPackage() string {
	build, ok := debug.ReadBuildInfo()
	if !ok || build.Path == "command-line-arguments" { // as after "go run main.go"
		return "."
	}
	return build.Path
}

func isConsole() bool { return mainPackage() == source.Module+"/"+consoleFolder }

// ownFolder returns the folder of the running program's main package.
func ownFolder(ctx context.Context, givenSource string) (string, error) {
	if isConsole() {
		found, err := source.Find(ctx, givenSource)
		return filepath.Join(found.Dir, consoleFolder), err
	}
	dir, err := web.Locate(ctx, mainPackage())
	if err != nil && !errors.Is(err, web.ErrNoGo) && ctx.Err() == nil {
		return "", errors.New("this program's source code is not here; run the command in its folder, or name that folder after \"web\"")
	}
	return dir, err
}
