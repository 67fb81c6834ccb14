package web

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// ErrNoGo means that the go command is missing.
var ErrNoGo = errors.New("a web build needs Go, and there is no go command on the PATH; install it from https://go.dev/dl/")

// A Program is a main package compiled for browsers.
type Program struct {
	Wasm    []byte
	Runtime string // the JavaScript that goes with the compiler's version
}

// Compile builds the main package in dir for browsers.
func Compile(ctx context.Context, dir string) (Program, error) {
	scratch, err := os.MkdirTemp("", "vconsole-web")
	if err != nil {
		return Program{}, err
	}
	defer os.RemoveAll(scratch)

	path := filepath.Join(scratch, "program.wasm")
	browser := toolchain{dir, "js", "wasm"}
	// The tag leaves out a Markdown library, which only manual pages need.
	if err := browser.build(ctx, path, "-trimpath", "-ldflags=-s -w", "-tags=urfave_cli_no_docs"); err != nil {
		return Program{}, err
	}
	root, err := browser.run(ctx, "env", "GOROOT")
	if err != nil {
		return Program{}, err
	}
	script, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return Program{}, fmt.Errorf("this installation of Go lacks its support for browsers: %w", err)
	}
	wasm, err := os.ReadFile(path)
	hideLocalModules(wasm)
	return Program{wasm, string(script)}, err
}

// localModule is the line of a program's build information for a module that go.mod
// replaces with a folder. Unlike the paths of source files, -trimpath leaves it in.
var localModule = regexp.MustCompile("\n=>\t([^\t\n]+)\t\\(devel\\)\t")

// hideLocalModules overwrites the folders' paths in place, so that no offset changes.
func hideLocalModules(program []byte) {
	for _, match := range localModule.FindAllSubmatchIndex(program, -1) {
		for i := match[2]; i < match[3]; i++ {
			program[i] = '.'
		}
	}
}

// CompileNative builds the main package in dir for this machine, into an empty folder, and
// returns the program's path. The package must use the one whose import path is needs.
func CompileNative(ctx context.Context, dir, needs, into string) (string, error) {
	native := native(dir)
	listing, err := native.run(ctx, "list", "-f", `{{.Name}} {{join .Deps " "}}`)
	if errors.Is(err, ErrNoGo) || ctx.Err() != nil {
		return "", err
	}
	if err != nil {
		return "", fmt.Errorf("%s is not the folder of a Go program:\n%w", dir, err)
	}
	name, imports, _ := strings.Cut(listing, " ")
	if name != "main" {
		return "", fmt.Errorf("%s holds package %s; name the folder of the main package, which calls app.Main", dir, name)
	}
	if !slices.Contains(strings.Fields(imports), needs) {
		return "", fmt.Errorf("%s is not a console: its main must call app.Main, from %s", dir, needs)
	}
	if err := native.build(ctx, into+string(filepath.Separator)); err != nil {
		return "", err
	}
	built, err := os.ReadDir(into)
	if err != nil {
		return "", err
	}
	return filepath.Join(into, built[0].Name()), nil
}

// Locate returns the folder of a package, as the go command sees it from the working directory.
func Locate(ctx context.Context, importPath string) (string, error) {
	return native(".").run(ctx, "list", "-find", "-f", "{{.Dir}}", importPath)
}

// A toolchain is the go command, in a folder and for a platform.
type toolchain struct{ dir, os, arch string }

func native(dir string) toolchain { return toolchain{dir, runtime.GOOS, runtime.GOARCH} }

func (t toolchain) build(ctx context.Context, output string, flags ...string) error {
	_, err := t.run(ctx, append([]string{"build", "-buildvcs=false", "-o", output}, flags...)...)
	if err == nil || errors.Is(err, ErrNoGo) || ctx.Err() != nil {
		return err
	}
	return fmt.Errorf("%s does not compile for %s/%s:\n%w", t.dir, t.os, t.arch, err)
}

// run returns the command's output. Its error is what the command has said.
func (t toolchain) run(ctx context.Context, args ...string) (string, error) {
	var complaints bytes.Buffer
	command := Command(ctx, "go", args...)
	command.Dir, command.Stderr = t.dir, &complaints
	command.Env = append(command.Environ(), "GOOS="+t.os, "GOARCH="+t.arch)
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
