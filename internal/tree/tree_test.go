package tree_test

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/internal/tree"
)

// locked refuses to list any folder of that name.
type locked struct{ fstest.MapFS }

func (l locked) ReadDir(name string) ([]fs.DirEntry, error) {
	if strings.HasSuffix(name, "locked") {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrPermission}
	}
	return l.MapFS.ReadDir(name)
}

func TestWalk(t *testing.T) {
	link := func(target string) *fstest.MapFile {
		return &fstest.MapFile{Mode: fs.ModeSymlink, Data: []byte(target)}
	}
	files := locked{fstest.MapFS{
		"top/Z": {}, "top/y": {}, "top/a/b/deep": {}, "top/.hidden/x": {}, "top/.x": {}, "top/locked/x": {},
		"top/pipe": {Mode: fs.ModeNamedPipe}, "top/twin": link("y"), "top/broken": link("nowhere"), "top/a/circle": link("b"),
	}}
	got, err := tree.Walk(files, "top")
	if err != nil {
		t.Fatal(err)
	}
	const want = "[top/broken top/twin top/y top/Z top/a/b/deep] [top/a/circle] [top/locked: the folder cannot be read: permission denied]"
	if text := fmt.Sprint(got.Files, got.Links, got.Unread); text != want {
		t.Errorf("got %s\nwant %s", text, want)
	}
	if _, err := tree.Walk(files, "top/locked"); err == nil {
		t.Error("a folder that cannot be read gave no error")
	}
}

// endless has a thousand folders in every folder.
type endless struct{ fstest.MapFS }

func (e endless) ReadDir(string) ([]fs.DirEntry, error) {
	entries, err := e.MapFS.ReadDir(".")
	return slices.Repeat(entries, 1000), err
}

func TestAHugeTreeIsRefused(t *testing.T) {
	if _, err := tree.Walk(endless{fstest.MapFS{"a/x": {}}}, "."); err == nil || !strings.Contains(err.Error(), "more than 200000") {
		t.Errorf("got %v", err)
	}
}
