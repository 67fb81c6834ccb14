package ui_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

type dialog struct {
	golden.Rig
	t      *testing.T
	screen gfx.Bitmap
	form   ui.Form
	button *ui.Button
	list   *ui.List
	field  *ui.Field
	log    []string
}

func newDialog(t *testing.T) *dialog {
	d := &dialog{t: t}
	d.button = &ui.Button{Rect: image.Rect(0, 0, 80, 20), Label: "OK", OnPress: func() { d.log = append(d.log, "pressed") }}
	d.list = &ui.List{Rect: image.Rect(0, 30, 80, 64), Items: strings.Fields("a b c d e f"), OnChoose: func(i int) { d.log = append(d.log, fmt.Sprint("item ", i)) }}
	d.field = &ui.Field{Rect: image.Rect(0, 70, 80, 86), MaxLength: 3, OnEnter: func() { d.log = append(d.log, "entered "+d.field.Text) }}
	d.form = ui.Form{Theme: ui.Theme{Font: gfx.BoldFont(), Ink: 1, Paper: 2, FocusInk: 3, FocusPaper: 4}, Widgets: []ui.Widget{d.button, d.list, d.field}}
	d.Rig = golden.Boot(t, check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
		in := input.New(bus)
		d.screen = gfx.Screen(bus)
		return func() {
			in.Update()
			d.form.Update(in)
			d.form.Draw(d.screen)
		}
	}), vconsole.Options{})
	d.Run(3)
	return d
}

func (d *dialog) tap(keys ...input.Key) {
	for _, k := range keys {
		check.Chord(d.Rig, k)
	}
}

func (d *dialog) click(x, y int) {
	d.Mouse(x, y)
	d.MouseButton(input.ButtonLeft, true)
	d.MouseButton(input.ButtonLeft, false)
	d.Run(3)
}

func (d *dialog) expect(focus ui.Widget, log string) {
	d.t.Helper()
	if got := strings.Join(d.log, ", "); d.form.Focus != focus || got != log {
		d.t.Errorf("the focus is on %T and the log is %q; want %T and %q", d.form.Focus, got, focus, log)
	}
	d.log = nil
}

func TestTabGoesRoundAndThroughNone(t *testing.T) {
	d := newDialog(t)
	d.tap(input.KeyReturn)
	d.expect(nil, "")
	for _, want := range []ui.Widget{d.button, d.list, d.field, nil, d.button} {
		d.tap(input.KeyTab)
		d.expect(want, "")
	}
	if got := d.screen.At(2, 2); got != 4 {
		t.Errorf("the button with the focus has the ink %d", got)
	}
	d.tap(input.KeyReturn, input.KeyEnter, input.KeySpace)
	d.expect(d.button, "pressed, pressed, pressed")
	d.Key(uint8(input.KeyLeftShift), true)
	d.tap(input.KeyTab, input.KeyTab)
	d.expect(d.field, "")
}

func TestKeysWithinOneFrameAllCount(t *testing.T) {
	d := newDialog(t)
	check.Chord(d.Rig, input.KeyUp, input.KeyA, input.KeyBackspace, input.KeyB, input.KeyReturn)
	d.expect(d.field, "entered b")
}

func TestHeldArrowMovesTheFocusOnce(t *testing.T) {
	d := newDialog(t)
	d.Key(uint8(input.KeyRight), true)
	d.Run(19)
	d.expect(d.button, "")
}

func TestPointer(t *testing.T) {
	d := newDialog(t)
	d.Mouse(5, 5)
	d.Run(2)
	d.expect(d.button, "")
	d.click(200, 100)
	d.expect(nil, "")
	d.click(5, 5)
	d.expect(d.button, "pressed")
	d.click(5, 45)
	d.expect(d.list, "item 1")
	d.click(76, 62) // the foot of the scroll bar
	d.click(5, 35)
	d.expect(d.list, "item 3")
}

func TestListScrollsAndArrowsLeaveIt(t *testing.T) {
	d := newDialog(t)
	d.tap(input.KeyDown, input.KeyDown, input.KeyDown, input.KeyDown, input.KeyDown, input.KeyDown, input.KeyReturn)
	d.expect(d.list, "item 4")
	if got := d.screen.At(60, 55); got != 4 {
		t.Errorf("the last row on show has the ink %d, want the selection's", got)
	}
	d.tap(input.KeyDown, input.KeyDown)
	d.expect(d.field, "")
}

func TestField(t *testing.T) {
	d := newDialog(t)
	d.click(5, 75)
	d.Mouse(200, 100)
	d.tap(input.KeyBackspace, input.KeyA, input.KeySpace, input.KeyB, input.KeyC, input.KeyBackspace, input.Key7, input.KeyReturn)
	d.expect(d.field, "entered a 7")
}

func TestJoystick(t *testing.T) {
	d := newDialog(t)
	for _, stick := range []input.Stick{input.StickDown, 0, input.StickFire} {
		d.Joystick(1, stick)
		d.Run(3)
	}
	d.expect(d.button, "pressed")
}

func TestArrowsGoToTheWidgetThatLiesThatWay(t *testing.T) {
	d := newDialog(t)
	beside := &ui.Button{Rect: image.Rect(90, 0, 170, 20)}
	below := &ui.Button{Rect: image.Rect(90, 70, 170, 86)}
	d.form.Widgets, d.form.Focus = append(d.form.Widgets, below, beside), d.button
	for _, step := range []struct {
		key  input.Key
		want ui.Widget
	}{{input.KeyRight, beside}, {input.KeyLeft, d.button}, {input.KeyUp, beside}, {input.KeyTab, nil}, {input.KeyLeft, beside}} {
		d.tap(step.key)
		d.expect(step.want, "")
	}
	d.form.Focus = d.field
	d.tap(input.KeyRight)
	d.expect(below, "")
}

func TestAMenuKeepsItsFocus(t *testing.T) {
	d := newDialog(t)
	d.form.Mode, d.form.Focus = ui.Menu, d.field
	d.tap(input.KeyTab)
	d.expect(d.button, "")
	d.click(200, 100)
	d.expect(d.button, "")
}

func TestAButtonsKeyWorksUnlessItIsTyped(t *testing.T) {
	d := newDialog(t)
	d.button.Key, d.form.Focus = input.KeyP, d.list
	d.tap(input.KeyP)
	d.expect(d.list, "pressed")
	d.form.Focus = d.field
	d.tap(input.KeyP, input.KeyReturn)
	d.expect(d.field, "entered p")
}

func TestAToolbarLeavesTheOtherKeysAlone(t *testing.T) {
	d := newDialog(t)
	d.form.Mode, d.button.Key = ui.Toolbar, input.KeyP
	d.click(5, 5)
	d.expect(d.button, "pressed")
	d.tap(input.KeyTab, input.KeyDown, input.KeySpace, input.KeyReturn)
	d.Joystick(1, input.StickDown|input.StickFire)
	d.Run(3)
	d.expect(d.button, "")
	d.tap(input.KeyP)
	d.expect(d.button, "pressed")
}

func TestAThemeCanDrawTheButtons(t *testing.T) {
	d := newDialog(t)
	d.form.Theme.DrawButton = func(b gfx.Bitmap, _ *ui.Button, _ bool) { b.Clear(9) }
	d.Run(1)
	if inside, outside := d.screen.At(79, 19), d.screen.At(80, 19); inside != 9 || outside == 9 {
		t.Errorf("the inks at the button's edge are %d and %d, want 9 inside it alone", inside, outside)
	}
}

// typeKey taps a key that has another label than a US keyboard's.
func (d *dialog) typeKey(place input.Key, char rune) {
	d.TypeKey(uint8(place), char)
	d.Key(uint8(place), false)
	d.Run(3)
}

func TestTextAndLettersFollowTheLayout(t *testing.T) {
	d := newDialog(t)
	d.button.Key = input.KeyQ
	d.typeKey(input.KeyQ, 'a')
	check.Equal(t, "the key in Q's place has pressed it", len(d.log), 0)
	d.typeKey(input.KeyA, 'q')
	check.Equal(t, "the key labelled Q has", len(d.log), 1)

	d.form.Focus, d.button.Key = d.field, input.KeyEquals
	d.typeKey(input.KeyY, 'z')
	d.typeKey(input.KeyEquals, 0)
	d.typeKey(input.KeyE, 'é')
	check.Equal(t, "the text", d.field.Text, "zé")
	check.Equal(t, "the text by place", d.field.TextByPlace(), "y=e")
	check.Equal(t, "the dead key has pressed nothing", len(d.log), 1)
	d.field.Text = ""
	d.typeKey(input.KeyZ, 'y')
	check.Equal(t, "by place, after the program has cleared it", d.field.TextByPlace(), "z")
	check.Equal(t, "the console knows the field", fmt.Sprint(d.TextBoxes()), fmt.Sprint([]input.TextBox{{Rect: d.field.Rect, Focused: true}}))
	check.Equal(t, "and has seen no new screen", d.Screens(), 0)
}
