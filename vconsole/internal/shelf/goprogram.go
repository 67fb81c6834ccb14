package shelf

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var mainClause = regexp.MustCompile(`(?m)^\x{FEFF}?package main\b`)

// HoldsGoProgram reports whether a folder has a main package, and needs no Go for that.
// It passes over a generator, which may lie beside a platform game.
func HoldsGoProgram(dir string) bool {
	entries, _ := os.ReadDir(dir)
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool {
		if filepath.Ext(entry.Name()) != ".go" {
			return false
		}
		text, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
		return mainClause.Match(text) && !strings.Contains(string(text), "//go:build ignore")
	})
}
