// Package ui has the parts of a menu: buttons, lists and text fields on a form that
// the mouse, the keyboard and the joystick can all work.
//
//	Tab, Shift+Tab         move the focus; after the last widget, none has it
//	arrows, joystick       move the focus, or within a list
//	Return, Enter, Space   activate the widget that has the focus
//	pointer                gives the focus to what it moves over
//	click, fire            activate
package ui

import (
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
)

// A Theme is how a form looks.
type Theme struct {
	Font                 *gfx.Font
	Ink, Paper           gfx.Ink // of a widget
	FocusInk, FocusPaper gfx.Ink // of the one with the focus, and a list's selection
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

// A Form is a set of widgets, of which one at most has the focus.
type Form struct {
	Theme   Theme
	Widgets []Widget // in the order of the Tab key
	Focus   Widget   // or nil
}

// Update works the form with a frame's input, and reports whether a key, the
// joystick or a click meant something to it.
func (f *Form) Update(in *input.Driver) (used bool) {
	under := f.widgetAt(in.Pointer())
	if _, typing := f.Focus.(*Field); in.PointerMoved() && !typing {
		if f.Focus = under; under != nil {
			under.hover(in.Pointer(), &f.Theme)
		}
	}

	backward := in.Down(input.KeyLeftShift) || in.Down(input.KeyRightShift)
	for key, char := range in.Strokes {
		switch {
		case f.Focus != nil && f.Focus.take(key, char):
		case key == input.KeyTab && backward:
			f.moveFocus(-1)
		case key == input.KeyTab:
			f.moveFocus(1)
		case key == input.KeyReturn || key == input.KeyEnter || key == input.KeySpace:
			if in.Pressed(key) && f.Focus != nil {
				f.Focus.activate()
				return true // which may have left this form behind
			}
			continue
		case !in.Pressed(key) || !f.follow(key): // an arrow still held from a game must not wander
			continue
		}
		used = true
	}
	for _, a := range arrows {
		if in.StickPressed(1)&a.stick != 0 {
			used = f.Focus != nil && f.Focus.take(a.key, 0) || f.follow(a.key)
		}
	}

	_, onButton := f.Focus.(*Button)
	switch clicked := in.Clicked(); {
	case under != nil && (clicked&input.ButtonLeft != 0 || clicked != 0 && f.Focus == nil):
		f.Focus = under
		under.click(in.Pointer(), &f.Theme)
	case f.Focus != nil && in.StickPressed(1)&input.StickFire != 0, onButton && clicked != 0:
		f.Focus.activate()
	default:
		return used
	}
	return true
}

var arrows = [...]struct {
	key   input.Key
	stick input.Stick
	step  image.Point
}{
	{input.KeyUp, input.StickUp, image.Pt(0, -1)},
	{input.KeyDown, input.StickDown, image.Pt(0, 1)},
	{input.KeyLeft, input.StickLeft, image.Pt(-1, 0)},
	{input.KeyRight, input.StickRight, image.Pt(1, 0)},
}

// follow moves the focus to the next widget if key is an arrow, and reports whether it is.
func (f *Form) follow(key input.Key) bool {
	for _, a := range arrows {
		if a.key == key {
			if f.moveFocus(a.step.X + a.step.Y); f.Focus == nil {
				f.moveFocus(a.step.X + a.step.Y)
			}
			return true
		}
	}
	return false
}

func (f *Form) widgetAt(p image.Point) Widget {
	for _, w := range f.Widgets {
		if p.In(w.bounds()) {
			return w
		}
	}
	return nil
}

// moveFocus goes round the widgets, and a place that is none of them.
func (f *Form) moveFocus(step int) {
	places := len(f.Widgets) + 1
	i := (slices.Index(f.Widgets, f.Focus)+1+step+places)%places - 1
	if f.Focus = nil; i >= 0 {
		f.Focus = f.Widgets[i]
	}
}

// Draw draws the widgets.
func (f *Form) Draw(b gfx.Bitmap) {
	for _, w := range f.Widgets {
		w.draw(b.Clip(w.bounds()), &f.Theme, w == f.Focus)
	}
}

// Direction returns the one step that the arrow keys or joystick 1 ask for in this
// frame, if any. Held keys repeat.
func Direction(in *input.Driver) image.Point {
	for _, a := range arrows {
		if in.Repeated(a.key) || in.StickPressed(1)&a.stick != 0 {
			return a.step
		}
	}
	return image.Point{}
}
