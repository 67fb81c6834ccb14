package ui

import (
	"cmp"
	"image"
	"unicode/utf8"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
)

// A Field is a line of text to type. It keeps the focus when the pointer moves off it.
type Field struct {
	Rect      image.Rectangle
	Text      string
	MaxLength int  // It counts characters, and 0 means 64.
	Secret    bool // It shows stars, and a recording holds other letters: see save.Privately.
	OnEnter   func()

	byPlace string
	edited  string // This is Text as the last key left it.
}

// Bounds returns Rect.
func (w *Field) Bounds() image.Rectangle { return w.Rect }

// Hover does nothing.
func (w *Field) Hover(image.Point, *Theme) {}

// Click does nothing, so a click only gives the field the focus.
func (w *Field) Click(image.Point, *Theme) {}

// Activate calls OnEnter.
func (w *Field) Activate() {
	if w.OnEnter != nil {
		w.OnEnter()
	}
}

// TakeKey types a character, or deletes one.
func (w *Field) TakeKey(key input.Key, char rune) bool {
	w.byPlace = w.TextByPlace()
	defer func() { w.edited = w.Text }()
	switch {
	case key == input.KeyBackspace:
		w.Text = withoutLast(w.Text)
	case char == 0:
		return false
	case utf8.RuneCountInString(w.Text) < w.maxLength():
		w.Text += string(char)
	}
	return true
}

func withoutLast(text string) string {
	_, size := utf8.DecodeLastRuneInString(text)
	return text[:len(text)-size]
}

// TextByPlace returns what the same keys would have typed on a US keyboard. The first release
// typed so on every keyboard, so try this too against a password that it has stored.
func (w *Field) TextByPlace() string {
	if w.Text != w.edited { // The program has set it.
		return w.Text
	}
	return w.byPlace
}

func (w *Field) followByPlace(key input.Key, char rune) {
	switch {
	case key == input.KeyBackspace && w.Text == "":
		w.byPlace = ""
	case key == input.KeyBackspace:
		w.byPlace = withoutLast(w.byPlace)
	case char != 0 && utf8.RuneCountInString(w.byPlace) < w.maxLength():
		w.byPlace += string(char)
	}
}

func (w *Field) maxLength() int { return cmp.Or(w.MaxLength, 64) }

// Draw draws the end of the text.
func (w *Field) Draw(b gfx.Bitmap, t *Theme, focused bool) {
	b.Clear(t.Paper)
	b.Outline(w.Rect, t.Ink)

	const margin, caretWidth = 3, 2
	width := t.Font.Width(w.Text)
	if w.Secret {
		width = t.Font.Width("*") * utf8.RuneCountInString(w.Text)
	}
	// A long text slides left, so that its end stays in view.
	x := min(w.Rect.Min.X+margin, w.Rect.Max.X-margin-caretWidth-width)
	y := w.Rect.Min.Y + (w.Rect.Dy()-t.Font.Height())/2
	b = b.Clip(w.Rect.Inset(2))
	for _, r := range w.Text {
		if w.Secret {
			r = '*'
		}
		x = b.Text(t.Font, x, y, t.Ink, string(r))
	}
	if focused {
		b.Fill(image.Rect(x, y+1, x+caretWidth, y+t.Font.Height()-1), t.FocusPaper)
	}
}
