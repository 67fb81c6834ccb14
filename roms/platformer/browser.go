package platformer

import (
	"image"
	"path"
	"slices"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/plaintext"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/internal/engine/load"
)

// A listing is a page with a list: the folders to browse, or a game's mistakes.
type listing struct {
	*platformer
	heading, help string
	list          ui.List
	form          ui.Form
}

func newListing(p *platformer, heading string) *listing {
	l := &listing{platformer: p, heading: heading, help: p.say("escape")}
	l.list.Rect = image.Rect(6, 22, 314, 162)
	back := &ui.Button{Rect: image.Rect(120, 167, 200, 184), Label: p.say("back"), OnPress: p.showMenu}
	l.form = ui.Form{Theme: theme(inkDark, inkLight), Mode: ui.Menu, Widgets: []ui.Widget{&l.list, back}, Focus: &l.list}
	return l
}

func (l *listing) Update(in *input.Driver) {
	if in.Pressed(input.KeyEsc) {
		l.showMenu()
	} else {
		l.form.Update(in)
	}
}

func (l *listing) Draw(gfx.Bitmap) {
	l.drawPage(l.heading, &l.form, l.help)
	l.drawPointer()
}

func newReport(p *platformer, mistakes error) *listing {
	l := newListing(p, p.say("mistakes"))
	for _, mistake := range plaintext.Lines(mistakes.Error()) {
		indent := ""
		for _, line := range gfx.SlimFont().Wrap(mistake, l.list.Rect.Dx()-32) {
			l.list.Items, indent = append(l.list.Items, indent+line), "   "
		}
	}
	return l
}

func newBrowser(p *platformer) *listing {
	l := newListing(p, p.say("browse-heading"))
	l.help = p.say("browse-empty")
	if p.browsed != nil {
		l.browse(".")
	}
	return l
}

func (l *listing) browse(folder string) {
	var labels []string
	var actions []func()
	offer := func(label string, action func()) { labels, actions = append(labels, label), append(actions, action) }
	if folder != "." {
		offer(l.say("browse-up"), func() { l.browse(path.Dir(folder)) })
	}
	folders := foldersIn(l.browsed, folder)
	if folder == "." && !l.opened && load.IsGame(l.browsed, folder) {
		folders = slices.Insert(folders, 0, folder)
	}
	for _, inner := range folders {
		if !load.IsGame(l.browsed, inner) {
			offer(path.Base(inner)+"/", func() { l.browse(inner) })
			continue
		}
		offer("▶ "+path.Base(inner), func() {
			game := usersGame(l.browsed, inner)
			l.menu.add(game)
			l.begin(game)
		})
	}
	if labels != nil {
		l.help = l.say("browse-help")
	}
	l.list = ui.List{Rect: l.list.Rect, Items: labels, OnChoose: func(i int) { actions[i]() }}
}
