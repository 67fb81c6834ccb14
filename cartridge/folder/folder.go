// Package folder finds the tunes or the pictures that a cartridge has been opened on.
package folder

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/internal/tree"
	"github.com/vconsole/vconsole/shifter/picture"
)

// A Kind of file is named in the plural.
type Kind string

// The kinds.
const (
	Tunes    Kind = "tunes"
	Pictures Kind = "pictures"
	games    Kind = "platform games"
)

// kindOf returns "" for a file that no cartridge plays.
func kindOf(fsys fs.FS, name string) Kind {
	switch {
	case picture.FormatOf(name) != picture.Unknown:
		return Pictures
	case strings.EqualFold(path.Base(name), "game.xml"):
		return games
	case music.IsFile(fsys, name):
		return Tunes
	}
	return ""
}

// A List is the files of one kind.
type List struct {
	Folder   string // It is "" if one file was opened.
	Files    []string
	Unread   []tree.Unread
	Warnings []string // They tell what is passed over, and start with its name.
}

// Open lists the file of a name, or those in and below the folder of that name. It returns
// cartridge.ErrNotMine if none is of the kind, or if the folder is first of all another kind's.
func Open(fsys fs.FS, name string, kind Kind) (List, error) {
	switch info, err := fs.Stat(fsys, name); {
	case err != nil:
		return List{}, err
	case info.IsDir():
		return openFolder(fsys, name, kind)
	case kindOf(fsys, name) == kind, kind == Tunes && music.IsFile(fsys, name):
		return List{Files: []string{name}}, nil
	}
	return List{}, cartridge.ErrNotMine
}

func openFolder(fsys fs.FS, folder string, kind Kind) (List, error) {
	t, err := tree.Walk(fsys, folder)
	if err != nil {
		return List{}, err
	}
	files := map[Kind][]string{}
	for _, file := range t.Files {
		k := kindOf(fsys, file)
		files[k] = append(files[k], file)
	}
	// A folder belongs to what lies right in it. Only if that is nothing do its subfolders decide.
	isOwn := func(file string) bool { return path.Dir(file) == folder }
	holds := func(k Kind) bool { return slices.ContainsFunc(files[k], isOwn) }
	holdsGames := holds(games) || slices.ContainsFunc(files[games], func(file string) bool { return isOwn(path.Dir(file)) })
	l := List{Folder: folder, Files: files[kind], Unread: t.Unread, Warnings: t.Warnings()}
	if kind == Tunes {
		l.Warnings = append(l.Warnings, music.ForeignWarnings(fsys, files[""])...)
	}
	switch {
	case files[Tunes] == nil && files[Pictures] == nil && !holdsGames:
		return List{}, l.whyEmpty()
	case files[kind] == nil, !holds(kind) && (holds(Tunes) || holds(Pictures) || holdsGames):
		return List{}, cartridge.ErrNotMine
	}
	for _, other := range []Kind{Tunes, Pictures, games} {
		if passed := files[other]; other != kind && passed != nil {
			l.Warnings = append(l.Warnings, fmt.Sprintf("%s: warning: the folder opens as %s, so its %s are passed over (%d, such as %s); open them by themselves",
				folder, kind, other, len(passed), l.Within(passed[0])))
		}
	}
	return l, nil
}

// whyEmpty names the places where the files may be, if there are any.
func (l List) whyEmpty() error {
	if l.Unread == nil && l.Warnings == nil {
		return cartridge.ErrNotMine
	}
	lines := append([]string{l.Folder + ": the folder holds no tune or picture that can be opened"}, l.Warnings...)
	return errors.Join(errors.New(strings.Join(lines, "\n")), l.Err())
}

// Err names the subfolders that cannot be read, or is nil.
func (l List) Err() error {
	var problems []error
	for _, unread := range l.Unread {
		problems = append(problems, unread)
	}
	return errors.Join(problems...)
}

// Gaps tells of all that is passed over or cannot be read, a line for each.
func (l List) Gaps() []string {
	lines := slices.Clone(l.Warnings)
	for _, unread := range l.Unread {
		lines = append(lines, unread.Error())
	}
	return lines
}

// Names returns a folder's files by their paths from it, or nil if one file was opened.
func (l List) Names() (names []string) {
	if l.Folder == "" {
		return nil
	}
	for _, file := range l.Files {
		names = append(names, l.Within(file))
	}
	return names
}

// Within returns the name to show for a file: its path from the folder that was opened.
func (l List) Within(file string) string {
	if l.Folder == "" {
		return path.Base(file)
	}
	return strings.TrimPrefix(file, l.Folder+"/")
}
