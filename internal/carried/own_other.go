//go:build !js

package carried

import (
	"archive/zip"
	"os"
	"path/filepath"
)

// Own returns the game that the running program carries.
func Own() (game Game, found bool) {
	program, err := os.Executable()
	if err != nil {
		return Game{}, false
	}
	return Of(program)
}

// Of returns the game of the program at a path. Its file stays open.
func Of(path string) (game Game, found bool) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if folder := filepath.Dir(path); filepath.Base(folder) == "MacOS" {
		path = filepath.Join(folder, "..", "Resources", ResourceName)
	}
	files, err := zip.OpenReader(path)
	if err != nil {
		return Game{}, false
	}
	game, found = gameIn(&files.Reader)
	if !found {
		files.Close()
	}
	return game, found
}
