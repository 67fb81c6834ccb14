// Package tree lists the files of a user's collection: a folder, and all those below it.
package tree

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// MaxEntries is the most files and folders that a tree can have.
const MaxEntries = 200_000

// A Tree is what lies in and below a folder. Hidden files and folders are no part of it.
type Tree struct {
	// Files has a folder's own in the order of the alphabet, and then its subfolders'.
	// A link to a file counts as one, and so does a broken link, whose reader will say so.
	Files []string
	// Links lead to folders. They are not followed, as one may lead in a circle or to the whole disk.
	Links []string
	// Unread has the subfolders that cannot be listed.
	Unread []Unread

	entries int
}

// Unread is a subfolder that cannot be listed.
type Unread struct {
	Name  string
	Cause error
}

// Error starts with the name.
func (u Unread) Error() string {
	return fmt.Sprintf("%s: the folder cannot be read: %v", u.Name, u.Cause)
}

// Walk lists a folder, and opens no file.
func Walk(fsys fs.FS, folder string) (*Tree, error) {
	t := new(Tree)
	t.walk(fsys, folder)
	switch {
	case t.entries > MaxEntries:
		return nil, fmt.Errorf("%s: the folder holds more than %d files and folders; open one of its subfolders", folder, MaxEntries)
	case t.Unread != nil && t.Unread[0].Name == folder:
		return nil, t.Unread[0]
	}
	return t, nil
}

func (t *Tree) walk(fsys fs.FS, folder string) {
	entries, err := fs.ReadDir(fsys, folder)
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	if err != nil {
		t.Unread = append(t.Unread, Unread{folder, err})
	}
	t.entries += len(entries)
	if t.entries > MaxEntries {
		return
	}
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int {
		return strings.Compare(strings.ToLower(a.Name()), strings.ToLower(b.Name()))
	})
	var subfolders []string
	for _, entry := range entries {
		switch name := path.Join(folder, entry.Name()); {
		case strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir():
			subfolders = append(subfolders, name)
		case entry.Type().IsRegular():
			t.Files = append(t.Files, name)
		default:
			t.addSpecial(fsys, name)
		}
	}
	for _, name := range subfolders {
		if t.entries <= MaxEntries {
			t.walk(fsys, name)
		}
	}
}

// addSpecial takes a link. It leaves out pipes and devices, which could block a reader for ever.
func (t *Tree) addSpecial(fsys fs.FS, name string) {
	switch info, err := fs.Stat(fsys, name); {
	case err != nil || info.Mode().IsRegular():
		t.Files = append(t.Files, name)
	case info.IsDir():
		t.Links = append(t.Links, name)
	}
}

// Warnings names the Links, each at the start of a line for people to read.
func (t *Tree) Warnings() (lines []string) {
	for _, link := range t.Links {
		lines = append(lines, link+": warning: a link to a folder is not followed; open it by itself")
	}
	return lines
}
