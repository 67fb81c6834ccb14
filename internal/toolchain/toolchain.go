// Package toolchain has the go command build programs, for this machine or to be published.
package toolchain

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// ErrNoGo means that the go command is missing.
var ErrNoGo = errors.New("this needs Go, and there is no go command on the PATH; install it from https://go.dev/dl/")

// ErrNotAConsole means that a main package is some other kind of program.
var ErrNotAConsole = errors.New("is not a console")

// A Platform has the values of GOOS and GOARCH.
type Platform struct{ OS, Arch string }

// Here is the platform of the running program.
var Here = Platform{runtime.GOOS, runtime.GOARCH}

func (p Platform) String() string { return p.OS + "/" + p.Arch }

// CheckMain returns an error unless dir holds a main package that uses the one whose import path is needs.
func CheckMain(ctx context.Context, dir, needs string) error {
	listing, err := native(dir).run(ctx, "list", "-f", `{{.Name}} {{join .Deps " "}}`)
	if errors.Is(err, ErrNoGo) || errors.Is(err, context.Canceled) {
		return err
	}
	if err != nil {
		return fmt.Errorf("%s is not the folder of a Go program:\n%w", dir, err)
	}
	name, imports, _ := strings.Cut(listing, " ")
	if name != "main" {
		return fmt.Errorf("%s holds package %s; name the folder of the main package, which calls app.Main", dir, name)
	}
	if !slices.Contains(strings.Fields(imports), needs) {
		return fmt.Errorf("%s %w: its main must call app.Main, from %s", dir, ErrNotAConsole, needs)
	}
	return nil
}

// CompileNative builds the main package in dir as "go run" would, into an empty folder, and
// returns the program's path.
func CompileNative(ctx context.Context, dir, into string) (string, error) {
	return native(dir).build(ctx, into)
}

// Locate returns the folder of a package, as the go command sees it from the working directory.
func Locate(ctx context.Context, importPath string) (string, error) {
	return native(".").run(ctx, "list", "-find", "-f", "{{.Dir}}", importPath)
}

// Embedded returns the paths of the files that the program in dir embeds.
func Embedded(ctx context.Context, dir string) ([]string, error) {
	list, err := native(dir).run(ctx, "list", "-deps", "-f", "{{range .EmbedFiles}}{{$.Dir}}/{{.}}\n{{end}}")
	return strings.Split(list, "\n"), err
}

// A goCommand runs in a folder, and for a platform.
type goCommand struct {
	dir      string
	platform Platform
	noCgo    bool
}

func native(dir string) goCommand { return goCommand{dir: dir, platform: Here} }

// portable is for a program that must need no library of this machine.
func portable(dir string, platform Platform) goCommand { return goCommand{dir, platform, true} }

// build lets the go command name the program in an empty folder, and returns its path.
func (g goCommand) build(ctx context.Context, into string, flags ...string) (string, error) {
	_, err := g.run(ctx, append([]string{"build", "-buildvcs=false", "-o", into + string(filepath.Separator)}, flags...)...)
	if errors.Is(err, ErrNoGo) || errors.Is(err, context.Canceled) {
		return "", err
	}
	if err != nil {
		return "", fmt.Errorf("%s does not compile for %v:\n%w", g.dir, g.platform, err)
	}
	built, err := os.ReadDir(into)
	if err != nil {
		return "", err
	}
	return filepath.Join(into, built[0].Name()), nil
}

// run returns the command's output. Its error is what the command has said.
func (g goCommand) run(ctx context.Context, args ...string) (string, error) {
	var complaints bytes.Buffer
	command := Command(ctx, "go", args...)
	command.Dir, command.Stderr = g.dir, &complaints
	command.Env = append(command.Environ(), "GOOS="+g.platform.OS, "GOARCH="+g.platform.Arch)
	if g.noCgo {
		command.Env = append(command.Env, "CGO_ENABLED=0")
	}
	output, err := command.Output()
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case errors.Is(err, exec.ErrNotFound):
		return "", ErrNoGo
	case err != nil && complaints.Len() > 0:
		return "", errors.New(strings.TrimSpace(complaints.String()))
	}
	return strings.TrimSpace(string(output)), err
}
