// Package ui has the parts of a menu: buttons, lists and text fields on a form that
// the mouse, the keyboard and the joystick can all work. Put the widgets in a [Form],
// and in each frame call its Update, after the input driver's, and then its Draw.
//
//	Tab, Shift+Tab         move the focus in the order of the widgets
//	arrows, joystick       move the focus to the widget that lies that way, or within a list
//	Return, Enter, Space   activate the widget that has the focus
//	pointer                gives the focus to what it moves over
//	click, fire            activate
package ui

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
)

// A Theme is how a form looks.
type Theme struct {
	Font                 *gfx.Font
	Ink, Paper           gfx.Ink // of a widget
	FocusInk, FocusPaper gfx.Ink // of the one with the focus, and a list's selection

	// DrawButton, if it is set, takes the place of the plain box and label.
	DrawButton func(b gfx.Bitmap, button *Button, focused bool)
}

func (t *Theme) inks(focused bool) (ink, paper gfx.Ink) {
	if focused {
		return t.FocusInk, t.FocusPaper
	}
	return t.Ink, t.Paper
}

// A Widget is a *Button, a *List or a *Field.
type Widget interface {
	bounds() image.Rectangle
	// take offers a key to the widget with the focus, and reports whether it used it.
	take(key input.Key, char rune) bool
	hover(at image.Point, t *Theme)
	click(at image.Point, t *Theme)
	activate()
	draw(b gfx.Bitmap, t *Theme, focused bool)
}
