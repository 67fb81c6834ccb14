//go:build !js

package app

import (
	"context"
	"errors"
	"os/exec"
	"runtime/debug"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/vconsole/internal/host/remote"
	"github.com/vconsole/vconsole/vconsole/internal/host/session"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
	"github.com/vconsole/vconsole/vconsole/script"
)

// goProgram returns the Go program that run is to build and play in a child process, if it is.
// That is one in a folder that it has been given, or under --watch this program itself.
func (p *program) goProgram(c *cli.Context) (what attraction, found bool, err error) {
	name, source, args := c.Args().First(), remote.Source{Dir: "."}, []string{"run"}
	builtIn := c.NArg() == 0 && !c.IsSet("input") || p.cartridges.Named(name) != nil
	if c.NArg() == 0 && c.IsSet("input") && isConsole() {
		name = p.programOfScript(c.String("input"))
	}
	switch build, known := debug.ReadBuildInfo(); {
	case c.NArg() > 1:
		return what, false, nil
	case name != "" && !builtIn && shelf.HoldsGoProgram(name):
		source = remote.Source{Dir: name, Package: "."}
	case !c.Bool("watch") || !builtIn && (c.NArg() > 0 || p.scriptOpensAFile(c)):
		return what, false, nil
	case known && holdsSourceOf(c.Context, build.Path):
		source.Package, args = build.Path, append(args, c.Args().Slice()...)
	case c.NArg() == 0 && shelf.HoldsGoProgram("."):
		source.Package = "."
	default:
		return what, true, wrongCallf("--watch needs a file, a game's folder or a Go program's source; give one, or run it where the source is")
	}

	switch {
	case c.IsSet("listen") || c.IsSet("connect"):
		return what, true, wrongCallf("a Go program's folder cannot have the link cable; in that folder, use go run . without --watch")
	case c.IsSet("record") && c.Bool("watch"):
		return what, true, errRecordAndWatch
	}
	for _, flag := range []string{"seed", "input", "disk", "border", "record"} {
		if c.IsSet(flag) {
			args = append(args, "--"+flag+"="+c.String(flag))
		}
	}
	cfg := remote.Config{Source: source, Args: args, Watch: c.Bool("watch"), Log: p.stderr}
	what.dumpCommand = "go run . dump"
	what.startChild = func(ctx context.Context, speaker session.Speaker) (session.Player, error) {
		return remote.Start(ctx, cfg, speaker)
	}
	return what, true, nil
}

// holdsSourceOf reports whether a package is part of the working directory's module.
func holdsSourceOf(ctx context.Context, pkg string) bool {
	main, _ := exec.CommandContext(ctx, "go", "list", "-e", "-find", "-f", "{{with .Module}}{{.Main}}{{end}}", pkg).Output()
	return strings.TrimSpace(string(main)) == "true"
}

// scriptOpensAFile reports whether the cartridge comes from a path in the script's header.
func (p *program) scriptOpensAFile(c *cli.Context) bool {
	s, err := script.Load(c.String("input"))
	return err != nil || s.Cartridge != "" && p.cartridges.Named(s.Cartridge) == nil
}

// toldAlready keeps a child's last words from being printed twice.
func toldAlready(err error) bool {
	_, printed := errors.AsType[remote.Printed](err)
	return printed
}
