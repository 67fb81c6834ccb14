package snizard

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
)

// A form is a screen's widgets, in the game's look.
type form struct{ ui.Form }

func newForm(mode ui.Mode) form { return form{ui.Form{Theme: theme(), Mode: mode}} }

// add gives a menu's first widget the focus.
func (f *form) add(w ui.Widget) {
	f.Widgets = append(f.Widgets, w)
	if f.Focus == nil && f.Mode == ui.Menu {
		f.Focus = w
	}
}

// button adds a button. One without a label is a frame for its screen to fill.
func (f *form) button(box image.Rectangle, label string, press func()) *ui.Button {
	b := &ui.Button{Rect: box, Label: label, OnPress: press}
	f.add(b)
	return b
}

// keyButton adds a button that a key presses too.
func (f *form) keyButton(box image.Rectangle, label string, key input.Key, press func()) *ui.Button {
	b := f.button(box, label, press)
	b.Key = key
	return b
}

func (f *form) focused(w ui.Widget) bool { return f.Focus == w }

// work gives a form the frame's input, and reports whether that meant something to it.
func (s *snizard) work(f *form) (used bool) {
	focus, scene := f.Focus, s.scene
	used = f.Update(s.in)
	if f.Mode == ui.Menu && f.Focus != focus && s.scene == scene {
		s.effect("tick")
	}
	return used
}

// A page is a screen that is all menu.
type page struct {
	*snizard
	form
}

func newPage(s *snizard) page { return page{s, newForm(ui.Menu)} }

func (p *page) update() { p.work(&p.form) }

// addBack adds the way out, in the corner where every page has it.
func (p *page) addBack(back func()) { p.keyButton(footSlot(3), "Back", input.KeyEsc, back) }

// panelSlot returns one of eight places for buttons under a picture, in two rows.
func panelSlot(i int) image.Rectangle { return gfx.Box(4+i%4*79, panelTop+4+i/4*17, 75, 15) }

// footSlot returns one of four places for buttons at the foot of a page.
func footSlot(i int) image.Rectangle { return gfx.Box(4+i*79, 170, 75, 15) }
