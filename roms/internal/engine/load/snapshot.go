package load

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Snapshot loads a game, and returns a zip of just the files that it uses, in a folder of its name.
func Snapshot(fsys fs.FS, folder, name string) ([]byte, error) {
	opened := &notingFS{FS: fsys}
	if _, err := Game(opened, folder); err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	out := zip.NewWriter(&packed)
	slices.Sort(opened.files)
	for _, file := range slices.Compact(opened.files) {
		data, err := fs.ReadFile(fsys, file)
		if err != nil {
			return nil, err
		}
		entry, err := out.Create(path.Join(name, strings.TrimPrefix(file, folder+"/")))
		if err != nil {
			return nil, err
		}
		entry.Write(data) // It goes to memory.
	}
	err := out.Close()
	return packed.Bytes(), err
}

type notingFS struct {
	fs.FS
	files []string
}

func (n *notingFS) Stat(name string) (fs.FileInfo, error)      { return fs.Stat(n.FS, name) }
func (n *notingFS) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(n.FS, name) }

func (n *notingFS) Open(name string) (fs.File, error) {
	file, err := n.FS.Open(name)
	if err == nil {
		n.files = append(n.files, name)
	}
	return file, err
}
