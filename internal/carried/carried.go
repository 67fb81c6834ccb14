// Package carried puts a platform game into a program that is already compiled, and finds it
// there again. The game is a zip that holds its folder.
//
//	Linux, Windows  it follows the program, in the same file
//	macOS           it is among the application's resources, since added bytes would spoil a signature
//	a browser       it is an attribute of the page's body, in base64
package carried

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"slices"
)

// ResourceName is the game's file in the Resources folder of a macOS application.
const ResourceName = "game.zip"

// mark is the zip's comment, which tells it from any other at the end of a program.
const mark = "vconsole game 1"

// A Game is a folder with a game.xml. The folder's name stands in for a missing title or ID.
type Game struct {
	Files  fs.FS
	Folder string
}

// Pack returns a zip of some files, which all lie within one folder at the top of fsys.
// It has no dates, so the same game gives the same bytes.
func Pack(fsys fs.FS, names []string) ([]byte, error) {
	var packed bytes.Buffer
	out := zip.NewWriter(&packed)
	out.SetComment(mark)
	for _, name := range slices.Sorted(slices.Values(names)) {
		data, err := fs.ReadFile(fsys, name)
		if err != nil {
			return nil, err
		}
		entry, err := out.Create(name)
		if err != nil {
			return nil, err
		}
		entry.Write(data)
	}
	err := out.Close()
	return packed.Bytes(), err
}

// Unpack finds the game that some bytes end with.
func Unpack(data []byte) (game Game, found bool) {
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return Game{}, false
	}
	return gameIn(files)
}

func gameIn(files *zip.Reader) (game Game, found bool) {
	top, _ := fs.ReadDir(files, ".")
	if files.Comment != mark || len(top) != 1 {
		return Game{}, false
	}
	return Game{files, top[0].Name()}, true
}
