package ui

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
)

// Initials takes three letters, as an arcade machine does. It has a cell for each, and one for OK.
//
//	keys        type the letters; Backspace goes back, and Return is OK
//	joystick    up and down change a letter, left and right choose a cell, and fire goes on
//	pointer     the arrows over and under a letter change it
//
// A Rect of 120x42 suits a finger.
type Initials struct {
	Rect   image.Rectangle
	OnDone func()

	letters [okCell]rune // A 0 is a blank.
	cell    int
}

const okCell = 3

// wheel is the order of the letters, after the blank.
var wheel = []rune("\x00ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")

// Text returns the letters, without the blanks.
func (w *Initials) Text() string { return strings.ReplaceAll(string(w.letters[:]), "\x00", "") }

// Bounds returns Rect.
func (w *Initials) Bounds() image.Rectangle { return w.Rect }

// Activate goes on to the next cell, or from the last calls OnDone.
func (w *Initials) Activate() {
	if w.cell < okCell {
		w.cell++
	} else {
		w.finish()
	}
}

// finish leaves the letters for the player's next game.
func (w *Initials) finish() {
	w.cell = 0
	if w.OnDone != nil {
		w.OnDone()
	}
}

// TakeKey types a letter, or does what the joystick would.
func (w *Initials) TakeKey(key input.Key, char rune) bool {
	switch {
	case key == input.KeyReturn || key == input.KeyEnter:
		w.finish()
	case key == input.KeyUp:
		w.turn(1)
	case key == input.KeyDown:
		w.turn(-1)
	case key == input.KeyLeft:
		w.cell = max(w.cell-1, 0)
	case key == input.KeyRight:
		w.cell = min(w.cell+1, okCell)
	case key == input.KeyBackspace:
		w.cell = max(w.cell-1, 0)
		clear(w.letters[w.cell:])
	case !unicode.IsLetter(char) && !unicode.IsDigit(char):
		return false
	case w.cell < okCell:
		clear(w.letters[w.cell:])
		w.letters[w.cell] = unicode.ToUpper(char)
		w.cell++
	}
	return true
}

func (w *Initials) turn(step int) {
	if w.cell < okCell {
		at := max(slices.Index(wheel, w.letters[w.cell]), 0)
		w.letters[w.cell] = wheel[(at+step+len(wheel))%len(wheel)]
	}
}

// Hover does nothing.
func (w *Initials) Hover(image.Point, *Theme) {}

// Click changes the letter under the pointer, or presses OK.
func (w *Initials) Click(at image.Point, _ *Theme) {
	w.cell = (at.X - w.Rect.Min.X) * (okCell + 1) / w.Rect.Dx()
	switch {
	case w.cell == okCell:
		w.finish()
	case at.Y < gfx.Middle(w.Rect).Y:
		w.turn(1)
	default:
		w.turn(-1)
	}
}

// Draw draws the cells.
func (w *Initials) Draw(b gfx.Bitmap, t *Theme, focused bool) {
	b.Clear(t.Paper)
	width := w.Rect.Dx() / (okCell + 1)
	for cell := range okCell + 1 {
		box := gfx.Box(w.Rect.Min.X+cell*width, w.Rect.Min.Y, width, w.Rect.Dy()).Inset(1)
		ink, paper := t.Inks(focused && cell == w.cell)
		b.Panel(box, paper, ink)
		switch {
		case cell == okCell:
			b.TextCentred(t.Font, box, ink, "OK")
			continue
		case w.letters[cell] == 0:
			b.TextCentred(t.Font, box, ink, "_")
		default:
			b.TextCentred(t.Font, box, ink, string(w.letters[cell]))
		}
		for row := range 4 {
			x := gfx.Middle(box).X - row
			b.Fill(gfx.Box(x, box.Min.Y+4+row, 2*row+1, 1), ink)
			b.Fill(gfx.Box(x, box.Max.Y-5-row, 2*row+1, 1), ink)
		}
	}
}
