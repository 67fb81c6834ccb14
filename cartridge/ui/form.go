package ui

import (
	"slices"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
)

// A Mode says how much of the input is a form's.
type Mode uint8

const (
	// Dialog has no focus while the pointer is off the widgets, or Tab is past the last.
	Dialog Mode = iota
	// Menu never gives up the focus, so that fire or Return always does something.
	Menu
	// Toolbar takes the pointer, its left button and each [Button.Key]. It serves a
	// screen that has other work for the arrows, Space and the joystick.
	Toolbar
)

// A Form is a set of widgets, of which one at most has the focus.
type Form struct {
	Theme   Theme
	Mode    Mode
	Widgets []Widget // Tab goes through them in this order.
	Focus   Widget   // It may be nil.

	lastUpdate int // The input driver had counted so many.
	drag       drag
}

// Add appends widgets. In a Menu, the first of all gets the focus.
func (f *Form) Add(widgets ...Widget) {
	f.Widgets = append(f.Widgets, widgets...)
	if f.Focus == nil && f.Mode == Menu && len(f.Widgets) > 0 {
		f.Focus = f.Widgets[0]
	}
}

// Update works the form with a frame's input, and reports whether a key, the
// joystick or a click meant something to it.
func (f *Form) Update(in *input.Driver) (used bool) {
	defer f.tellConsole(in)
	f.followPointer(in)
	var target Widget
	for key, char := range in.Strokes {
		if key.Types() && f.mayBeSecret(key.Labelled(char), target) && in.Pressed(key) {
			in.Conceal(key)
		}
		if target != nil {
			continue
		}
		if f.Mode != Toolbar && f.edit(in, key, char) {
			used = true
		} else if in.Pressed(key) {
			target = f.targetOf(key.Labelled(char))
		}
	}
	if target != nil {
		target.Activate()
		return true // That may have left this form behind.
	}
	for _, a := range arrows {
		if f.Mode != Toolbar && in.StickRepeated()&a.stick != 0 {
			used = f.offer(a.key, 0) || in.StickPressed(1)&a.stick != 0 && f.follow(a.key)
		}
	}
	return f.followDrag(in) || f.followButtons(in) || used
}

// tellConsole says where the fields are, and whether the form has just appeared.
func (f *Form) tellConsole(in *input.Driver) {
	if in.Updates() > f.lastUpdate+1 {
		in.NewScreen()
		f.drag = drag{}
	}
	f.lastUpdate = in.Updates()
	for _, w := range f.Widgets {
		if field, ok := w.(*Field); ok {
			in.ShowTextBox(input.TextBox{Rect: field.Rect, Focused: w == f.Focus, Secret: field.Secret})
		}
	}
}

// mayBeSecret reports whether a character goes into a secret field, or may have been meant
// for one and goes nowhere. Those after an activated widget go nowhere.
func (f *Form) mayBeSecret(key input.Key, activated Widget) bool {
	if field, typing := f.Focus.(*Field); typing && activated == nil {
		return field.Secret
	}
	if activated == nil && f.targetOf(key) != nil {
		return false
	}
	return slices.ContainsFunc(f.Widgets, func(w Widget) bool {
		field, ok := w.(*Field)
		return ok && field.Secret
	})
}

func (f *Form) followPointer(in *input.Driver) {
	if _, typing := f.Focus.(*Field); typing || !in.PointerMoved() {
		return
	}
	if under := f.widgetAt(in.Pointer()); under != nil {
		f.Focus = under
		if taker, ok := under.(PointerTaker); ok {
			taker.Hover(in.Pointer(), &f.Theme)
		}
	} else if f.Mode != Menu {
		f.Focus = nil
	}
}

// offer gives a key to the widget with the focus, and reports whether it used it.
func (f *Form) offer(key input.Key, char rune) bool {
	taker, ok := f.Focus.(KeyTaker)
	return ok && taker.TakeKey(key, char)
}

// edit lets a key change a widget or move the focus, and reports whether it did.
func (f *Form) edit(in *input.Driver, key input.Key, char rune) bool {
	field, typing := f.Focus.(*Field)
	switch {
	case f.offer(key, char), typing && in.CharByPlace(key) != 0: // A dead key is part of a text too.
		if typing {
			field.followByPlace(key, in.CharByPlace(key))
		}
	case key == input.KeyTab && (in.Down(input.KeyLeftShift) || in.Down(input.KeyRightShift)):
		f.cycle(-1, f.Mode == Dialog)
	case key == input.KeyTab:
		f.cycle(1, f.Mode == Dialog)
	default:
		return in.Pressed(key) && f.follow(key) // An arrow that is still held from a game must not wander.
	}
	return true
}

// targetOf returns the widget that a key activates, or nil.
func (f *Form) targetOf(key input.Key) Widget {
	for _, w := range f.Widgets {
		if button, ok := w.(*Button); ok && button.Key == key && key != 0 {
			return button
		}
	}
	if f.Mode != Toolbar && (key == input.KeyReturn || key == input.KeyEnter || key == input.KeySpace) {
		return f.Focus
	}
	return nil
}

// followButtons serves the mouse's buttons and fire, which is also the right one of them.
func (f *Form) followButtons(in *input.Driver) (used bool) {
	left, fire := in.Clicked(), in.StickPressed(1)&input.StickFire != 0 && f.Mode != Toolbar
	_, onButton := f.Focus.(*Button)
	switch under := f.widgetAt(in.Pointer()); {
	case under != nil && (left || fire && f.Focus == nil):
		f.Focus = under
		if taker, ok := under.(PointerTaker); ok {
			taker.Click(in.Pointer(), &f.Theme)
		} else {
			under.Activate()
		}
	case fire && f.Focus != nil, left && onButton && f.Mode == Dialog:
		f.Focus.Activate()
	default:
		return false
	}
	return true
}

// Draw draws the widgets.
func (f *Form) Draw(b gfx.Bitmap) {
	for _, w := range f.Widgets {
		w.Draw(b.Clip(w.Bounds()), &f.Theme, w == f.Focus)
	}
}
