// Package source finds the source code of this module, for a new project to depend on or
// for a build.
package source

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"golang.org/x/mod/modfile"
)

// Module is this module's path.
const Module = "github.com/vconsole/vconsole"

const advice = "give --source DIR, where DIR is a checkout of " + Module + " or the source folder of a release archive"

// A Source is a copy of this module.
type Source struct {
	Dir string // This absolute folder holds go.mod, and may be read-only.

	version string // A go.mod requires the module at this version.
	sums    string // A published version has these lines in a go.sum.
}

// Find returns the copy in the folder that the user has given, unless that is "". Otherwise
// it returns the first that there is of: the checkout around the working directory, the folder
// that the program was compiled from, a folder named source beside the program, and the
// published version that the program was built with, which the go command downloads.
func Find(ctx context.Context, given string) (Source, error) {
	if given != "" {
		found, err := open(given)
		if err != nil {
			return Source{}, fmt.Errorf("--source %s: %w; %s", given, err, advice)
		}
		return found, nil
	}
	return search(ctx, likelyFolders(), builtVersion())
}

func search(ctx context.Context, folders []string, version string) (Source, error) {
	for _, dir := range folders {
		found, err := open(dir)
		switch {
		case err != nil:
		case version != "" && found.Dir == cachedAt(ctx, version):
			// go install has fetched it. Its version, unlike its path, holds on other computers.
			return download(ctx, version)
		default:
			return found, nil
		}
	}
	if version == "" {
		return Source{}, errors.New("cannot find the source code of vconsole; " + advice)
	}
	found, err := download(ctx, version)
	if err != nil {
		return Source{}, fmt.Errorf("cannot find the source code of vconsole, or download version %s: %w\n%s", version, err, advice)
	}
	return found, nil
}

func likelyFolders() []string {
	var folders []string
	if working, err := os.Getwd(); err == nil {
		folders = withParents(working)
	}
	// A program built with -trimpath knows its files by their import paths alone.
	if _, file, _, ok := runtime.Caller(0); ok && filepath.IsAbs(file) {
		folders = append(folders, withParents(filepath.Dir(file))...)
	}
	if program, err := os.Executable(); err == nil {
		if target, err := filepath.EvalSymlinks(program); err == nil {
			program = target
		}
		folders = append(folders, filepath.Join(filepath.Dir(program), "source"))
	}
	return folders
}

// withParents returns a folder and all those around it, innermost first.
func withParents(dir string) []string {
	folders := []string{dir}
	for parent := filepath.Dir(dir); parent != dir; dir, parent = parent, filepath.Dir(parent) {
		folders = append(folders, parent)
	}
	return folders
}

// open checks that a folder holds this module.
func open(dir string) (Source, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return Source{}, err
	}
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return Source{}, errors.New("there is no such folder")
	}
	text, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	if err != nil {
		return Source{}, errors.New("the folder has no go.mod")
	}
	if path := modfile.ModulePath(text); path != Module {
		return Source{}, fmt.Errorf("the folder holds the module %q", path)
	}
	for _, name := range []string{"go.sum", "cartridge"} {
		if _, err := os.Stat(filepath.Join(dir, name)); err != nil {
			return Source{}, fmt.Errorf("the folder has no %s", name)
		}
	}
	return Source{Dir: dir, version: "v0.0.0"}, nil
}
