package source

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
)

// Dependent returns the go.mod and go.sum of a new module that imports this one. They are
// complete, so it builds with no go mod tidy.
func (s Source) Dependent(modulePath string) (goMod, goSum []byte, err error) {
	goMod, err = s.dependentMod(modulePath)
	if err != nil {
		return nil, nil, err
	}
	sums, err := os.ReadFile(filepath.Join(s.Dir, "go.sum"))
	if err != nil {
		return nil, nil, err
	}
	lines := slices.Sorted(strings.Lines(string(sums) + s.sums))
	return goMod, []byte(strings.Join(lines, "")), nil
}

func (s Source) dependentMod(modulePath string) ([]byte, error) {
	path := filepath.Join(s.Dir, "go.mod")
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	ours, err := modfile.ParseLax(path, text, nil)
	if err != nil {
		return nil, err
	}
	if ours.Go == nil {
		return nil, errors.New(path + " names no version of Go")
	}
	theirs := new(modfile.File)
	if err := errors.Join(theirs.AddModuleStmt(modulePath), theirs.AddGoStmt(ours.Go.Version)); err != nil {
		return nil, err
	}
	needs := []*modfile.Require{{Mod: module.Version{Path: Module, Version: s.version}}}
	for _, need := range ours.Require {
		needs = append(needs, &modfile.Require{Mod: need.Mod, Indirect: true})
	}
	theirs.SetRequireSeparateIndirect(needs)
	if published := s.sums != ""; !published {
		if err := theirs.AddReplace(Module, "", s.Dir, ""); err != nil {
			return nil, err
		}
	}
	theirs.Cleanup()
	return theirs.Format()
}
