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
	// update runs while the widget has the focus, and reports whether it used the
	// frame's input.
	update(in *input.Driver, t *Theme) bool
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
		f.Focus = under
	}
	if f.Focus != nil && f.Focus.update(in, &f.Theme) {
		return true
	}

	_, onButton := f.Focus.(*Button)
	switch step := Direction(in); {
	case in.Repeated(input.KeyTab):
		if in.Down(input.KeyLeftShift) || in.Down(input.KeyRightShift) {
			f.moveFocus(-1)
		} else {
			f.moveFocus(1)
		}
	case step != (image.Point{}):
		if f.moveFocus(step.X + step.Y); f.Focus == nil {
			f.moveFocus(step.X + step.Y)
		}
	case under != nil && (in.Clicked()&input.ButtonLeft != 0 || in.Clicked() != 0 && f.Focus == nil):
		f.Focus = under
		under.click(in.Pointer(), &f.Theme)
	case in.Pressed(input.KeyReturn), in.Pressed(input.KeyEnter), in.Pressed(input.KeySpace),
		in.StickPressed(1)&input.StickFire != 0, in.Clicked() != 0 && onButton:
		if f.Focus == nil {
			return false
		}
		f.Focus.activate()
	default:
		return false
	}
	return true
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
	switch stick := in.StickPressed(1); {
	case in.Repeated(input.KeyUp) || stick&input.StickUp != 0:
		return image.Pt(0, -1)
	case in.Repeated(input.KeyDown) || stick&input.StickDown != 0:
		return image.Pt(0, 1)
	case in.Repeated(input.KeyLeft) || stick&input.StickLeft != 0:
		return image.Pt(-1, 0)
	case in.Repeated(input.KeyRight) || stick&input.StickRight != 0:
		return image.Pt(1, 0)
	}
	return image.Point{}
}

// arrow is the pointer's shape: its fill is ink 1, and its edge ink 0.
var arrow = gfx.Must(gfx.ParseSprite(`
	00......
	010.....
	0110....
	01110...
	011110..
	0111110.
	01111110
	01110000
	0100....
	00......`))

var arrowFill = gfx.NewSprite(arrow.Size().X, arrow.Size().Y, func(x, y int) (gfx.Ink, bool) {
	ink, _ := arrow.At(x, y)
	return ink, ink == 1
})

// DrawPointer draws an arrow with its tip at a pixel.
func DrawPointer(b gfx.Bitmap, at image.Point, fill, edge gfx.Ink) {
	b.Stamp(arrow, at.X, at.Y, edge)
	b.Stamp(arrowFill, at.X, at.Y, fill)
}

// DrawBar draws labels side by side, evenly spaced and centred in a box.
func DrawBar(b gfx.Bitmap, font *gfx.Font, box image.Rectangle, ink gfx.Ink, labels ...string) {
	spare := box.Dx()
	for _, label := range labels {
		spare -= font.Width(label)
	}
	gap := min(spare/max(len(labels), 1), 2*font.Height())
	x := box.Min.X + (spare-gap*(len(labels)-1))/2
	for _, label := range labels {
		x = b.Clip(box).Text(font, x, box.Min.Y+(box.Dy()-font.Height())/2, ink, label) + gap
	}
}
