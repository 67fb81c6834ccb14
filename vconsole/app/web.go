package app

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/internal/archive"
	"github.com/vconsole/vconsole/internal/toolchain"
	"github.com/vconsole/vconsole/vconsole/internal/protect"
	"github.com/vconsole/vconsole/vconsole/internal/web"
)

func (p *program) webCommand() *cli.Command {
	return &cli.Command{
		Name:      "web",
		Usage:     "publish a game as a folder for any web host, or as a zip for itch.io",
		ArgsUsage: "[DIR]",
		Description: "DIR is a Go program or a platform game. Without it, this is the game in the working directory, or else this program.\n\n" +
			p.examples("web -o site", "web ./mygame -o mygame.zip"),
		Flags:  []cli.Flag{outputFlag("write the page and the program into `OUT`, a folder or a .zip"), sourceFlag()},
		Action: p.web,
	}
}

func (p *program) web(c *cli.Context) error {
	s, err := subjectOf(c)
	if err != nil {
		return err
	}
	switch output := c.String("output"); {
	case output == "":
		return wrongCallf("web needs a folder or a .zip to write, as in: %s web -o site", p.name)
	case extension(output) == ".zip":
		return p.webZip(c, s, output)
	default:
		return p.webFolder(c, s, output)
	}
}

func (p *program) webFolder(c *cli.Context, s subject, output string) error {
	if err := web.CheckFolder(output); err != nil {
		return err
	}
	if s.kind == anotherProgram {
		return p.webOfAnother(c.Context, s.dir, output, p.stdout)
	}
	site, err := p.site(c, s, new(protect.Inputs))
	if err != nil {
		return err
	}
	size, err := site.Write(output)
	if err != nil {
		return err
	}
	fmt.Fprintf(p.stdout, "Wrote %s, a download of %s. Upload the folder, or try it with any web server.\n", output, megabytes(int64(size)))
	return nil
}

func (p *program) webZip(c *cli.Context, s subject, output string) error {
	inputs := new(protect.Inputs)
	size, err := writeZip(c.Context, inputs, output, func() ([]archive.File, error) {
		if s.kind == anotherProgram {
			return p.filesOfAnother(c.Context, s.dir, inputs)
		}
		site, err := p.site(c, s, inputs)
		if err != nil {
			return nil, err
		}
		return site.Files(), nil
	})
	if err != nil {
		return err
	}
	fmt.Fprintf(p.stdout, "Wrote %s, %s. On itch.io, upload it to an HTML project, to be played in the browser.\n", output, megabytes(size))
	return nil
}

// site returns that of a platform game, or of this program.
func (p *program) site(c *cli.Context, s subject, inputs *protect.Inputs) (site web.Site, err error) {
	if s.kind == platformGame {
		site.Title, site.Game, err = p.packGame(s.dir, inputs)
		if err != nil {
			return site, err
		}
		site.WebProgram, err = p.webPlayer(c)
		return site, err
	}
	if isConsole() && !c.IsSet("source") {
		p.say("There is no game in this folder, so this is the console with its built-in games")
	}
	dir, err := ownFolder(c)
	if err != nil {
		return site, err
	}
	home := p.cartridges.Home()
	site.Title = cmp.Or(home.Info().Title, home.Info().Name)
	if p.cartridges.IsMenu(home) {
		site.Title, site.HasMenu = p.name, true
	}
	site.WebProgram, err = p.compileForWeb(c.Context, dir)
	return site, err
}

func (p *program) compileForWeb(ctx context.Context, dir string) (toolchain.WebProgram, error) {
	p.say("Compiling for browsers; the first time can take a minute")
	return toolchain.CompileForWeb(ctx, dir)
}

// webOfAnother has a program build itself, since only it knows its cartridges, and which
// page suits its version of the console.
func (p *program) webOfAnother(ctx context.Context, dir, output string, stdout io.Writer) error {
	output, err := filepath.Abs(output)
	if err != nil {
		return err
	}
	return p.runAnother(ctx, dir, dir, stdout, "web", "-o", output)
}

// filesOfAnother asks a program for a folder, which every version of the console can write.
func (p *program) filesOfAnother(ctx context.Context, dir string, inputs *protect.Inputs) (files []archive.File, err error) {
	site, err := os.MkdirTemp("", "vconsole-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(site)
	if err := p.webOfAnother(ctx, dir, site, io.Discard); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(site)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(site, entry.Name()))
		if err != nil {
			return nil, err
		}
		files = append(files, archive.File{Name: entry.Name(), Data: data})
	}
	return files, protectEmbedded(ctx, inputs, dir)
}
