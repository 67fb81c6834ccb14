package snizard

import (
	"errors"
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

// A rig works the cartridge through the keyboard's controller alone, and can look inside.
type rig struct {
	golden.Rig
	cart   Cartridge
	t      testing.TB
	inside *snizard
}

func boot(t testing.TB, cart cartridge.Cartridge, options vconsole.Options) *rig {
	r := &rig{cart: cart.(Cartridge), t: t}
	r.Rig = golden.Boot(t, check.Spy(cart, func(bus cartridge.Bus) func() {
		r.inside = newSnizard(bus, r.cart)
		return r.inside.tick
	}), options)
	r.Run(2)
	return r
}

// enter types a line and Return.
func (r *rig) enter(line string) {
	for _, char := range line {
		key, shift, _ := input.KeyFor(char)
		r.Key(uint8(input.KeyLeftShift), shift)
		r.Tap(key)
		r.Key(uint8(input.KeyLeftShift), false)
	}
	r.Tap(input.KeyReturn)
}

func (r *rig) clickIn(box image.Rectangle) {
	r.Click(gfx.Middle(box).X, gfx.Middle(box).Y)
}

func (f *form) self() *form { return f }

// form returns the form of the screen that is showing.
func (r *rig) form() *form {
	switch s := r.inside.scene.(type) {
	case *blueprint:
		return &s.panel
	case *pause:
		return &s.menu
	case *victory:
		return &s.menu
	}
	return r.inside.scene.(interface{ self() *form }).self()
}

// button returns the first button whose label starts with some words.
func (r *rig) button(words string) *ui.Button {
	r.t.Helper()
	for _, w := range r.form().Widgets {
		if b, ok := w.(*ui.Button); ok && strings.HasPrefix(b.Label, words) {
			return b
		}
	}
	r.t.Fatalf("the %T has no button %q", r.inside.scene, words)
	return nil
}

// press clicks buttons, one after another.
func (r *rig) press(labels ...string) {
	r.t.Helper()
	for _, words := range labels {
		r.clickIn(r.button(words).Rect)
	}
}

func (r *rig) wantNotice(words string) {
	r.t.Helper()
	if n := r.inside.notice; n.frames == 0 || !strings.Contains(n.text, words) {
		r.t.Errorf("the notice is %+v, want one with %q", n, words)
	}
}

func (r *rig) wantDialog(words string) {
	r.t.Helper()
	if text := on[*dialog](r).text; !strings.Contains(text, words) {
		r.t.Errorf("the dialog says %q, want %q in it", text, words)
	}
}

// wantOff clicks a button, and expects that to switch the console off.
func (r *rig) wantOff(words string) {
	r.t.Helper()
	at := gfx.Middle(r.button(words).Rect)
	r.Mouse(at.X, at.Y)
	r.Run(3)
	r.MouseButton(input.ButtonLeft, true)
	for range 4 {
		if errors.Is(r.Step(), vconsole.ErrPoweredOff) {
			return
		}
	}
	r.t.Errorf("the console is still on after %q", words)
}

// on returns the screen that is showing, and ends the test if it is of another kind.
func on[Screen scene](r *rig) Screen {
	r.t.Helper()
	s, ok := r.inside.scene.(Screen)
	if !ok {
		r.t.Fatalf("the screen is a %T, want a %T", r.inside.scene, s)
	}
	return s
}
