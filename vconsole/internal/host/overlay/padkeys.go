package overlay

import (
	"image"
	"strings"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/vconsole/internal/canvas"
)

// PadKeys is a keyboard on the screen, for typing with a pad.
type PadKeys struct {
	Open      bool
	ForOneKey bool // No text is being typed, and it closes after any key.
	AtTop     bool // The text that is being typed is in the screen's lower half.

	page, row, column int
}

const padKeyColumns = 12

var padKeyPages = [...]struct {
	name string
	rows [4]string
}{
	{"abc", [...]string{"abcdefghijkl", "mnopqrstuvwx", "yz0123456789", ".,-_@'!?#$&+"}},
	{"ABC", [...]string{"ABCDEFGHIJKL", "MNOPQRSTUVWX", "YZ0123456789", `:;"/\*=%()<>`}},
	{"àé", [...]string{"àáâãäåæçèéêë", "ìíîïðñòóôõöø", "ùúûüýÿþßœ€£¥", "[]{}|~^`§°¿¡"}},
	{"ÀÉ", [...]string{"ÀÁÂÃÄÅÆÇÈÉÊË", "ÌÍÎÏÐÑÒÓÔÕÖØ", "ÙÚÛÜÝÞŒ«»µ²³", "¢©®±×÷¼½¾·ªº"}},
}

// The last row has four wide keys. The first of them turns the page.
var wideKeys = [...]struct{ name, types string }{{}, {"Space", " "}, {"Delete", "\b"}, {"Done", "\n"}}

const (
	wideRow     = len(padKeyPages[0].rows)
	wideColumns = padKeyColumns / len(wideKeys)
)

// Move goes to a neighbouring key, and round at the edges.
func (k *PadKeys) Move(step image.Point) {
	if k.row == wideRow {
		step.X *= wideColumns
	}
	k.column = (k.column + step.X + padKeyColumns) % padKeyColumns
	k.row = (k.row + step.Y + wideRow + 1) % (wideRow + 1)
}

// Press returns what the chosen key types. Done types a Return, and closes the keyboard.
func (k *PadKeys) Press() string {
	text := wideKeys[k.column/wideColumns].types
	if k.row < wideRow {
		text = string([]rune(padKeyPages[k.page].rows[k.row])[k.column])
	}
	switch {
	case text == "":
		k.page = (k.page + 1) % len(padKeyPages)
	case text == "\n" || k.ForOneKey:
		*k = PadKeys{}
	}
	return text
}

var padKeyFont = sync.OnceValue(func() *gfx.Font { return gfx.BoldFont().Scaled(2, 2) })

func (k PadKeys) paint(c *canvas.Canvas) {
	const width, height, margin = 40, 28, 6
	size := image.Pt(padKeyColumns*width+2*margin, (wideRow+1)*height+2*margin)
	corner := image.Pt((c.Rect.Dx()-size.X)/2, c.Rect.Dy()-size.Y-4)
	if k.AtTop {
		corner.Y = 4
	}
	panel(c, image.Rectangle{Max: size}.Add(corner))
	font := padKeyFont()
	key := func(column, row, columns int, name string) {
		box := gfx.Box(corner.X+margin+column*width, corner.Y+margin+row*height, columns*width, height).Inset(1)
		face, ink := keyColour, textColour
		if row == k.row && column == k.column/columns*columns {
			face, ink = accentColour, panelColour
		}
		c.Fill(box, face)
		at := gfx.Middle(box).Sub(image.Pt(font.Width(name), font.Height()).Div(2))
		c.TextIn(font, at.X, at.Y, ink, name)
	}
	for row, chars := range padKeyPages[k.page].rows {
		for column, char := range strings.Split(chars, "") {
			key(column, row, 1, char)
		}
	}
	for i, wide := range wideKeys {
		if i == 0 {
			wide.name = padKeyPages[(k.page+1)%len(padKeyPages)].name
		}
		key(i*wideColumns, wideRow, wideColumns, wide.name)
	}
}
