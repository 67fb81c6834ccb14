package app

import (
	"cmp"
	"context"
	"fmt"
	"runtime"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/internal/archive"
	"github.com/vconsole/vconsole/internal/toolchain"
	"github.com/vconsole/vconsole/vconsole/internal/bundle"
	"github.com/vconsole/vconsole/vconsole/internal/protect"
)

func (p *program) bundleCommand() *cli.Command {
	return &cli.Command{
		Name:      "bundle",
		Usage:     "publish a game as a zip with one program, for Linux, Windows or macOS",
		ArgsUsage: "[DIR]",
		Description: "DIR is a Go program or a platform game. Without it, this is the game in the working directory.\n\n" +
			p.examples("bundle --for windows -o mygame-windows.zip", "bundle ./mygame --for macos/amd64 -o mygame-intel-mac.zip"),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "for", Usage: "make it for `OS[/ARCH]`: linux, windows or macos, and amd64 or arm64 (default: this system)"},
			outputFlag("write to `OUT.zip`"),
			&cli.StringFlag{Name: "release", Usage: "take a platform game's player from `ARCHIVE`, vconsole's release for that system, and need no Go", TakesFile: true},
			sourceFlag(),
		},
		Action: p.bundle,
	}
}

func (p *program) bundle(c *cli.Context) error {
	s, err := subjectOf(c)
	if err != nil {
		return err
	}
	system, output := cmp.Or(c.String("for"), runtime.GOOS), c.String("output")
	platform, err := bundle.ParsePlatform(system)
	switch {
	case err != nil:
		return wrongCallf("--for %s: %v", system, err)
	case extension(output) != ".zip":
		return wrongCallf("bundle needs a .zip to write, as in: %s bundle --for windows -o game.zip", p.name)
	case s.kind == thisProgram && isConsole():
		return wrongCallf("there is no game in this folder; name the one that holds the program's main.go, or the game's game.xml")
	case c.IsSet("release") && s.kind != platformGame:
		return wrongCallf("--release is for a platform game; a Go program has to be compiled")
	case c.IsSet("release") && c.IsSet("source"):
		return wrongCallf("give --release for a ready-made player or --source to compile one, not both")
	}

	inputs := new(protect.Inputs)
	inputs.AddFile(c.String("release"))
	size, err := writeZip(c.Context, inputs, output, func() ([]archive.File, error) {
		b, err := p.bundleOf(c, s, platform, inputs)
		if err != nil {
			return nil, err
		}
		return b.Files()
	})
	if err != nil {
		return err
	}
	fmt.Fprintf(p.stdout, "Wrote %s for %s, a download of %s.\n", output, bundle.NameOf(platform), megabytes(size))
	return nil
}

func (p *program) bundleOf(c *cli.Context, s subject, platform toolchain.Platform, inputs *protect.Inputs) (b bundle.Bundle, err error) {
	dir := s.dir
	switch s.kind {
	case platformGame:
		b.Title, b.Game, err = p.packGame(dir, inputs)
		if err != nil {
			return b, err
		}
		b.Program, err = p.desktopPlayer(c, platform)
		return b, err
	case anotherProgram:
		err = toolchain.CheckMain(c.Context, dir, appPackage)
	case thisProgram:
		dir, err = ownFolder(c)
	}
	if err != nil {
		return b, err
	}
	b.Program, err = p.compile(c.Context, dir, platform)
	if err != nil {
		return b, err
	}
	b.Title = b.Name
	return b, protectEmbedded(c.Context, inputs, dir)
}

func (p *program) compile(ctx context.Context, dir string, platform toolchain.Platform) (toolchain.Program, error) {
	p.say(fmt.Sprintf("Compiling for %s; the first time can take a minute", bundle.NameOf(platform)))
	return toolchain.Compile(ctx, dir, platform)
}
