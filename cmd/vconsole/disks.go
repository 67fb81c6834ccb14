package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing/fstest"
)

// wholeMachine is every folder that the user can reach, for the platformer's Load game. On
// Windows its top folders are the drives, such as "C:".
type wholeMachine struct{}

func (wholeMachine) StartFolder() string {
	here, _ := os.Getwd()
	if folder := strings.Trim(filepath.ToSlash(here), "/"); fs.ValidPath(folder) {
		return folder
	}
	return "."
}

func (wholeMachine) Open(name string) (fs.File, error) {
	if runtime.GOOS != "windows" {
		return os.DirFS("/").Open(name)
	}
	if name == "." {
		return drives().Open(name)
	}
	drive, rest, _ := strings.Cut(name, "/")
	if !strings.HasSuffix(drive, ":") { // It is the server of a network path.
		return os.Open(filepath.FromSlash("//" + name))
	}
	return os.Open(filepath.Join(drive+`\`, rest))
}

func drives() fs.FS {
	top := fstest.MapFS{}
	for letter := 'A'; letter <= 'Z'; letter++ {
		if _, err := os.Stat(string(letter) + `:\`); err == nil {
			top[string(letter)+":"] = &fstest.MapFile{Mode: fs.ModeDir}
		}
	}
	return top
}
