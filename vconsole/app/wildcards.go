package app

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// expandWildcards does for Windows what other systems' shells do: it puts the files that match in
// the place of each argument with * or ?. No name there can hold those, and letter case does not count.
func expandWildcards(args []string) ([]string, error) {
	var expanded []string
	for _, arg := range args {
		paths := matchingPaths(arg)
		if len(paths) == 0 {
			return nil, fmt.Errorf("no file matches %s", arg)
		}
		expanded = append(expanded, paths...)
	}
	return expanded, nil
}

// matchingPaths returns a pattern with no wildcard as it is, whether or not there is such a file.
func matchingPaths(pattern string) []string {
	if !strings.ContainsAny(strings.TrimPrefix(pattern, filepath.VolumeName(pattern)), "*?") {
		return []string{pattern}
	}
	pattern = filepath.Clean(pattern)
	var paths []string
	for _, folder := range matchingPaths(filepath.Dir(pattern)) {
		entries, _ := os.ReadDir(folder) // What is no folder holds no match.
		for _, entry := range entries {
			if nameMatches(filepath.Base(pattern), entry.Name()) {
				paths = append(paths, filepath.Join(folder, entry.Name()))
			}
		}
	}
	return paths
}

// nameMatches takes a bracket for itself. As in a shell, only a dot matches the dot that hides a file.
func nameMatches(pattern, name string) bool {
	if strings.HasPrefix(name, ".") && !strings.HasPrefix(pattern, ".") {
		return false
	}
	matches, _ := path.Match(strings.ReplaceAll(strings.ToLower(pattern), "[", `\[`), strings.ToLower(name))
	return matches
}
