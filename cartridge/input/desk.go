package input

import (
	"image"
	"slices"
	"unicode"
)

// A desk is the optional part of a bus that knows the player's real controls. It does what
// TOS's table for each country did, and a recording holds all that it says.
type desk interface {
	// CharOf returns what the latest press of a key typed, unless a US keyboard would say.
	CharOf(Key) (char rune, differs bool)
	Hands() Hands
	// Label returns what the player knows a key or "fire" as, or "" for its own name.
	Label(name string) string
	// Relabellings counts the changes to the labels.
	Relabellings() int

	Conceal(Key)
	ShowTextBox(TextBox)
	NewScreen()
}

// noDesk stands in on a bus that has none.
type noDesk struct{}

func (noDesk) CharOf(Key) (rune, bool) { return 0, false }
func (noDesk) Hands() Hands            { return Keyboard }
func (noDesk) Label(string) string     { return "" }
func (noDesk) Relabellings() int       { return 0 }
func (noDesk) Conceal(Key)             {}
func (noDesk) ShowTextBox(TextBox)     {}
func (noDesk) NewScreen()              {}

// A TextBox is a place on the screen that takes text.
type TextBox struct {
	Rect            image.Rectangle
	Focused, Secret bool
}

// ShowTextBox says that a box is on the screen in this frame. A phone then opens its keyboard
// at a tap there, and a pad's fire opens the console's. A ui.Field does this for you.
func (d *Driver) ShowTextBox(box TextBox) { d.desk.ShowTextBox(box) }

// Conceal says that a key of the last frame was part of a secret, such as a password. A
// recording then holds another letter in its place. A secret ui.Field does this for you.
func (d *Driver) Conceal(k Key) { d.desk.Conceal(k) }

// NewScreen says that other things now lie under the pointer. The window then drops the second
// half of a double click. A scene.Stack and a ui.Form do this for you.
func (d *Driver) NewScreen() { d.desk.NewScreen() }

// char returns what a key types as it goes down, or 0.
func (d *Driver) char(k Key) rune {
	if char, differs := d.desk.CharOf(k); differs {
		return char
	}
	return d.charOnUSKeyboard(k)
}

func (d *Driver) charOnUSKeyboard(k Key) rune {
	down := &d.live.down
	if down[KeyControl] || down[KeyAlt] {
		return 0
	}
	r := k.char(down[KeyLeftShift] || down[KeyRightShift])
	if d.capsLock {
		return unicode.ToUpper(r)
	}
	return r
}

// CharByPlace returns what one of the last frame's strokes would have typed on a US keyboard.
func (d *Driver) CharByPlace(k Key) rune {
	if i := slices.IndexFunc(d.frame.presses, func(p press) bool { return p.key == k }); i >= 0 {
		return d.frame.presses[i].byPlace
	}
	return d.charOnUSKeyboard(k)
}

// PressedLetter is like Pressed, but goes by what is printed on the key, not by its place. Use it
// for a letter that stands for a word, such as Q for quit. Use Pressed for steering.
func (d *Driver) PressedLetter(letter Key) bool {
	return slices.ContainsFunc(d.frame.presses, func(p press) bool { return p.key.Labelled(p.char) == letter })
}

// Labelled returns the key that a stroke of k stands for as a shortcut, given what it typed. A
// letter stands for the key of its name. Keyboards with no Latin letters go by place.
func (k Key) Labelled(char rune) Key {
	lower := unicode.ToLower(char)
	if lower >= 'a' && lower <= 'z' {
		letter, _, _ := KeyFor(lower)
		return letter
	}
	foreign := unicode.IsLetter(char) && !unicode.Is(unicode.Latin, char)
	if unicode.IsLetter(k.char(false)) && char != 0 && !foreign {
		return 0
	}
	return k
}

// Types reports whether the key is one of those that write: a letter, a figure, a sign or Space.
func (k Key) Types() bool { return k.char(false) != 0 || k == KeyISO }
