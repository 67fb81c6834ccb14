package menu

import (
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/save"
)

// A bookmark keeps the selection between visits. Losing it costs a few key presses, so
// trouble with the disk is not worth a word to the player. Its file has two lines:
//
//	version 1
//	selected platformer:acorn-run
type bookmark struct{ file *save.File[string] }

const bookmarkFile = "desktop.txt"

func readBookmark(disk cartridge.Disk) bookmark {
	take := func(id *string, words []string) bool {
		if words[0] == "selected" {
			*id = strings.Join(words[1:], " ")
		}
		return words[0] == "selected"
	}
	lines := func(id string) []string { return []string{"selected " + id} }
	return bookmark{save.Open(disk, bookmarkFile, save.Text(take, lines))}
}

func (m bookmark) marks(it item) bool {
	return m.file.Value != "" && strings.EqualFold(m.file.Value, it.id)
}

func (m bookmark) moveTo(it item) {
	if !m.marks(it) {
		_ = m.file.Change(func(id *string) { *id = it.id })
	}
}
