package platformer

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/plaintext"
	"github.com/vconsole/vconsole/cartridge/ui"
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
