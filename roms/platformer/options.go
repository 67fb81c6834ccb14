package platformer

import (
	"image"
	"maps"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// options is the page for the language, one game's keys, and cheat codes.
type options struct {
	*platformer
	id   string
	game *engine.Game // It has no keys if it is broken.

	behind                      *dimmed
	form                        ui.Form
	languageButton, reset, back ui.Button
	keys                        ui.List
	code                        ui.Field
	waitingFor                  *engine.Key // The next key is for this control, unless that is nil.
	news                        string
}

func newOptions(p *platformer, s source) *options {
	o := &options{platformer: p, id: s.id, game: new(engine.Game)}
	p.involve(s.id)
	if g, err := s.load(); err == nil {
		o.game = g
	}
	o.dimBackdrop()
	o.languageButton = ui.Button{Rect: image.Rect(40, 22, 280, 39), OnPress: o.nextLanguage}
	o.keys = ui.List{Rect: image.Rect(40, 56, 280, 136), OnChoose: func(i int) { o.waitingFor = &o.game.Keys[i] }}
	o.keys.DrawItem = o.drawKey
	o.code = ui.Field{Rect: image.Rect(120, 141, 280, 158), MaxLength: 24, OnEnter: o.tryCode}
	o.reset = ui.Button{Rect: image.Rect(40, 164, 156, 181), OnPress: o.resetKeys}
	o.back = ui.Button{Rect: image.Rect(164, 164, 280, 181), OnPress: p.showMenu}
	o.form = ui.Form{Theme: o.behind.theme(), Mode: ui.Menu, Widgets: []ui.Widget{&o.languageButton, &o.keys, &o.code, &o.reset, &o.back}, Focus: &o.languageButton}
	o.relabel()
	return o
}

// dimBackdrop makes a still of the game's picture for this page, or else of its cover.
func (o *options) dimBackdrop() {
	var cover *gfx.Picture
	if o.game.Cover != nil {
		cover = newCover(o.game.Cover)
	}
	picture := cover
	if o.game.Look.Options != nil {
		picture = newCover(o.game.Look.Options)
	}
	still, palette, sky := gfx.NewBitmap(320, 200, 4), housePalette, houseSky
	if picture != nil {
		still.DrawCentred(picture.Sprite, image.Pt(160, 100))
		palette, sky = picture.Palette, nil
	}
	o.behind = lookOf(o.game, cover).dim(still, 0, palette, sky)
}

func (o *options) relabel() {
	o.languageButton.Label, o.reset.Label, o.back.Label, o.news = o.say("language"), o.say("keys-reset"), o.say("back"), o.say("escape")
	o.keys.Items = nil
	for _, key := range o.settings.Value.keysOf(o.id, o.game) {
		var names []string
		for _, k := range key.Keys {
			names = append(names, o.keyName(k))
		}
		o.keys.Items = append(o.keys.Items, key.Label.In(o.language())+"\t"+strings.Join(names, "  "))
	}
}

// drawKey sets a control's name at the left, and its keys at the right.
func (o *options) drawKey(b gfx.Bitmap, row image.Rectangle, item int, focused bool) {
	font, nameInk, keysInk := gfx.SlimFont(), o.behind.ink, o.behind.accent
	if focused {
		nameInk, keysInk = o.behind.paper, o.behind.paper
	}
	name, keys, _ := strings.Cut(o.keys.Items[item], "\t")
	y := row.Min.Y + (row.Dy()-font.Height()+1)/2
	b.TextWithin(font, row.Min.X+3, y, row.Dx()-12-font.Width(keys), nameInk, name)
	b.Text(font, row.Max.X-3-font.Width(keys), y, keysInk, keys)
}

func (o *options) change(edit func(*settings)) {
	err := o.settings.Change(edit)
	o.relabel()
	if err != nil {
		o.news = o.say("settings-unsaved")
	}
}

func (o *options) nextLanguage() {
	codes := slices.Sorted(maps.Keys(languages()))
	next := codes[(slices.Index(codes, o.language())+1)%len(codes)]
	o.change(func(s *settings) { s.language = next })
}

func (o *options) resetKeys() {
	o.change(func(s *settings) { s.unbind(func(game string) bool { return game == o.id }) })
}

// tryCode turns a cheat on, or off again, in every game that has its code.
func (o *options) tryCode() {
	code := strings.ToLower(strings.TrimSpace(o.code.Text))
	o.code.Text, o.news = "", o.say("cheat-unknown")
	for _, r := range o.menu.rows {
		g, err := r.load()
		if err != nil {
			continue
		}
		i := slices.IndexFunc(g.Cheats, func(c engine.Cheat) bool { return c.Code == code })
		if i < 0 {
			continue
		}
		label := g.Cheats[i].Label.In(o.language())
		if on := slices.Index(o.cheatsOn, code); on >= 0 {
			o.cheatsOn, o.news = slices.Delete(o.cheatsOn, on, on+1), o.say("cheat-off", label)
		} else {
			o.cheatsOn, o.news = append(o.cheatsOn, code), o.say("cheat-on", label)
		}
		return
	}
}

func (o *options) Update(in *input.Driver) {
	if o.refreshDue() && o.settings.Refresh() {
		o.relabel()
	}
	switch escape := in.Pressed(input.KeyEsc); {
	case o.waitingFor == nil && escape:
		o.showMenu()
	case o.waitingFor == nil:
		o.form.Update(in)
	case escape:
		o.waitingFor = nil
	default:
		for key := range in.Presses {
			control := bindingOf(o.id, *o.waitingFor)
			o.waitingFor = nil
			o.change(func(s *settings) { s.bind(control, key) })
			break
		}
	}
}

func (o *options) Draw(screen gfx.Bitmap) {
	help := o.news
	if o.waitingFor != nil {
		help = o.say("keys-press", o.waitingFor.Label.In(o.language()))
	}
	d := o.behind.dress
	o.showDimmed(o.behind, 0)
	for _, bar := range [...]image.Rectangle{image.Rect(-1, -1, 321, 18), image.Rect(-1, 185, 321, 201)} {
		screen.Panel(bar, d.paper, d.frame)
	}
	screen.TextCentred(gfx.BoldFont(), image.Rect(0, 2, 320, 16), d.accent, o.say("options-heading"))
	screen.TextCentred(gfx.SlimFont(), image.Rect(0, 187, 320, 200), d.ink, help)
	screen.Fill(image.Rect(36, 18, 284, 185), d.paper)
	o.form.Draw(screen)
	screen.TextWithin(gfx.SlimFont(), 40, 44, 240, d.accent, o.say("keys-of", o.game.Title.In(o.language())))
	screen.Text(gfx.SlimFont(), 40, 144, d.accent, o.say("cheat"))
	ui.DrawPointer(screen, o.Input.Pointer(), d.ink, d.paper)
}
