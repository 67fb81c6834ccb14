// Package inside finds the files that a user's game or score names, within its own folder.
package inside

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/vconsole/vconsole/cartridge/plaintext"
)

// maxChoices is how many names an error lists.
const maxChoices = 12

// Locate finds a file in a folder, in any letter case and with either slash. It follows no
// link and no "..", so it never leaves the folder. Its errors say whose that is: a "game" or a "score".
func Locate(fsys fs.FS, folder, name, owner string) (string, error) {
	name = path.Clean(strings.ReplaceAll(strings.TrimSpace(name), `\`, "/"))
	if !fs.ValidPath(name) || strings.Contains(name, ":") {
		return "", fmt.Errorf("a %s cannot read outside its folder; copy the file into it", owner)
	}
	var entry fs.DirEntry
	for part := range strings.SplitSeq(name, "/") {
		entries, _ := fs.ReadDir(fsys, folder)
		var names []string
		entry = nil
		for _, e := range entries {
			names = append(names, e.Name())
			if e.Name() == part || entry == nil && strings.EqualFold(e.Name(), part) {
				entry = e
			}
		}
		switch {
		case entry == nil && len(names) > maxChoices && plaintext.Nearest(part, names) == "":
			return "", fmt.Errorf("there is no such file in the %s's folder", owner)
		case entry == nil:
			return "", fmt.Errorf("there is no such file in the %s's folder%s", owner, plaintext.Perhaps(part, names))
		case entry.Type()&fs.ModeSymlink != 0:
			return "", fmt.Errorf("that is a link, which may lead outside the %s's folder; copy the file into it", owner)
		}
		folder = path.Join(folder, entry.Name())
	}
	if !entry.Type().IsRegular() {
		return "", errors.New("that is not a plain file")
	}
	return folder, nil
}
