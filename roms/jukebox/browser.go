package jukebox

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

// A browser is the scene that shows one folder.
type browser struct {
	listing
	folder      *directory
	title, note string
}

func newBrowser(m *machine) *browser {
	b := new(browser)
	b.init(m, b.goUp)
	b.enter(m.root)
	return b
}

func (b *browser) enter(folder *directory) {
	b.folder, b.title, b.note = folder, cmp.Or(folder.path(), folder.name), countOf(len(folder.all))
	b.focusList()
	b.in.NewScreen()
	b.clear()
	if len(folder.all) > 1 {
		b.add(entry{icon: allIcon, name: "Play all", choose: func() { b.playAll(folder.all) }})
	}
	for _, sub := range folder.folders {
		b.add(entry{icon: folderIcon, name: sub.name, note: strconv.Itoa(len(sub.all)), folder: sub, choose: func() { b.enter(sub) }})
	}
	for _, t := range folder.tracks {
		b.add(entry{track: t, choose: func() { b.pick(folder.all, t) }})
	}
}

// goUp selects the folder that it leaves. From the top, it goes to the player.
func (b *browser) goUp() {
	from := b.folder
	if from.parent == nil {
		b.backToPlayer()
		return
	}
	b.enter(from.parent)
	b.list.Selected = slices.IndexFunc(b.entries, func(e entry) bool { return e.folder == from })
}

// Draw draws the folder.
func (b *browser) Draw(screen gfx.Bitmap) {
	b.draw(screen)
	b.drawHeading(screen, folderIcon, b.title, b.note)
	b.drawHelp(screen)
}
