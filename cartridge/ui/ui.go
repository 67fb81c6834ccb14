// Package ui has the parts of a menu: buttons, lists and text fields on a form that
// the mouse, the keyboard and the joystick can all work. Put the widgets in a [Form],
// and in each frame call its Update, after the input driver's, and then its Draw. [Row] lays
// buttons out, [Ask] makes a dialog, and a [Widget] of your own can join them. A [ScoreBoard]
// is a table of high scores with names.
//
//	Tab, Shift+Tab         move the focus in the order of the widgets
//	arrows, joystick       move the focus to the widget that lies that way, or within a list
//	Help, Undo, ClrHome    in a list, a page up, a page down and the top
//	a drag                 scrolls a list: its bar, or with a finger its items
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
	Ink, Paper           gfx.Ink // A widget has these.
	FocusInk, FocusPaper gfx.Ink // The one with the focus has these, and so has a list's selection.

	// DrawButton, if it is set, takes the place of the plain box and label.
	DrawButton func(b gfx.Bitmap, button *Button, focused bool)
}

// Inks returns those of a widget.
func (t *Theme) Inks(focused bool) (ink, paper gfx.Ink) {
	if focused {
		return t.FocusInk, t.FocusPaper
	}
	return t.Ink, t.Paper
}

// A Widget is a part of a form: a *Button, a *List, a *Field, or one of your own. Make yours a
// pointer too. It can also be a [KeyTaker] and a [PointerTaker].
type Widget interface {
	Bounds() image.Rectangle
	// Activate is for Return, Space and fire, and for a click.
	Activate()
	// Draw is given a bitmap that is clipped to the bounds.
	Draw(b gfx.Bitmap, t *Theme, focused bool)
}

// A KeyTaker is a widget that has the first say on each key while it has the focus. The
// joystick's directions come as the arrow keys.
type KeyTaker interface {
	// TakeKey is given the character that the key types, or 0. It reports whether it used the key.
	TakeKey(key input.Key, char rune) bool
}

// A PointerTaker is a widget that cares where on it the pointer is.
type PointerTaker interface {
	Hover(at image.Point, t *Theme)
	// Click is called in place of Activate.
	Click(at image.Point, t *Theme)
}
