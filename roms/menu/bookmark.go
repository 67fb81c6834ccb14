package menu

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/plaintext"
)

// The bookmark's file has two lines:
//
//	version 1
//	selected platformer:acorn-run
const (
	bookmarkFile    = "desktop.txt"
	bookmarkVersion = 1
	bookmarkLimit   = 4 << 10
)

// A bookmark keeps the selection between visits. Losing it costs a few key presses, so
// trouble with the disk is not worth a word to the player.
type bookmark struct {
	disk   cartridge.Disk
	id     string // or ""
	frozen bool   // the file is a newer version's, or cannot be read
}

func readBookmark(disk cartridge.Disk) bookmark {
	data, err := disk.Read(bookmarkFile)
	if err != nil {
		return bookmark{disk: disk, frozen: !errors.Is(err, fs.ErrNotExist)}
	}
	mark := bookmark{disk: disk}
	text, _ := plaintext.Read(bytes.NewReader(data), bookmarkFile, bookmarkLimit) // "" if it is damaged
	for _, line := range plaintext.Lines(text) {
		switch key, value, _ := strings.Cut(oneLine(line), " "); strings.ToLower(key) {
		case "version":
			if version, _ := strconv.Atoi(value); version > bookmarkVersion {
				return bookmark{disk: disk, frozen: true}
			}
		case "selected":
			mark.id = value
		}
	}
	return mark
}

func (m bookmark) marks(it item) bool { return m.id != "" && strings.EqualFold(m.id, it.id) }

func (m bookmark) moveTo(it item) {
	if !m.frozen && !m.marks(it) {
		_ = m.disk.Write(bookmarkFile, fmt.Appendf(nil, "version %d\nselected %s\n", bookmarkVersion, it.id))
	}
}
