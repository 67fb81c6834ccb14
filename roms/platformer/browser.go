package platformer

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/internal/engine/load"
)

// The browser looks at the user's folders only in private. So a rewind or a recording replays
// what it saw without looking again, and a recording has no folder's name but the game's.

// A Starter is an fs.FS that says where the browser is to start.
type Starter interface{ StartFolder() string }

// A folderView is what the browser has seen of one.
type folderView struct {
	Path    string
	IsTop   bool
	Entries []folderEntry
}

type folderEntry struct {
	Path   string
	IsGame bool `json:",omitempty"`
}

func newBrowser(p *platformer) *listing {
	l := newListing(p, p.say("browse-heading"))
	l.help = p.say("browse-empty")
	switch start := p.browsed.(type) {
	case nil:
	case Starter:
		l.browse(start.StartFolder())
	default:
		l.browse(".")
	}
	return l
}

func (l *listing) look(folder string) folderView {
	return save.Privately(l.bus.Disk(), func(cartridge.Disk) (seen, standIn folderView) {
		seen = folderView{Path: folder, IsTop: folder == "."}
		standIn.IsTop = seen.IsTop
		folders := foldersIn(l.browsed, folder)
		if load.IsGame(l.browsed, folder) {
			folders = slices.Insert(folders, 0, folder)
		}
		for i, inner := range folders {
			isGame := load.IsGame(l.browsed, inner)
			seen.Entries = append(seen.Entries, folderEntry{inner, isGame})
			standIn.Entries = append(standIn.Entries, folderEntry{fmt.Sprint("folder ", i+1), isGame})
		}
		return seen, standIn
	})
}

func (l *listing) browse(folder string) {
	view := l.look(folder)
	var labels []string
	var actions []func()
	offer := func(label string, action func()) { labels, actions = append(labels, label), append(actions, action) }
	if !view.IsTop {
		offer(l.say("browse-up"), func() { l.browse(path.Dir(view.Path)) })
	}
	for _, entry := range view.Entries {
		if entry.IsGame {
			offer("▶ "+path.Base(entry.Path), func() { l.open(entry.Path) })
		} else {
			offer(path.Base(entry.Path)+"/", func() { l.browse(entry.Path) })
		}
	}
	l.help = l.say("browse-help")
	if len(view.Entries) == 0 {
		l.help = l.say("browse-empty")
	}
	l.list = ui.List{Rect: l.list.Rect, Items: labels, OnChoose: func(i int) { actions[i]() }}
}

// A takenGame is a game's files in a zip, or else its mistakes.
type takenGame struct {
	Name, Mistakes string
	Files          []byte
}

func (l *listing) open(folder string) {
	taken := save.Privately(l.bus.Disk(), func(cartridge.Disk) (answer, standIn takenGame) {
		answer.Name = path.Base(folder)
		// Seen from the folder above, its mistakes name no more of the user's folders than its own.
		above, err := fs.Sub(l.browsed, path.Dir(folder))
		if err == nil {
			answer.Files, err = load.Snapshot(above, answer.Name, answer.Name)
		}
		if err != nil {
			answer.Mistakes = err.Error()
		}
		return answer, answer
	})
	files, err := zip.NewReader(bytes.NewReader(taken.Files), int64(len(taken.Files)))
	if err != nil {
		l.Scenes.Show(newReport(l.platformer, errors.New(taken.Mistakes)))
		return
	}
	game := usersGame(files, taken.Name)
	l.menu.add(game)
	l.begin(game)
}
