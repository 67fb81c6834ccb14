package gfx

import (
	"embed"
	"strings"
	"sync"
	"unicode/utf8"
)

// A Font is a set of glyphs of one height. It never changes.
type Font struct {
	height int
	latin  [256]glyph
	others map[rune]glyph

	shadowed bool
	shadow   Ink
}

type glyph struct {
	sprite  *Sprite
	advance int
}

// NewFont cuts a sheet into cells, row by row, and gives them to the characters of
// chars in turn. A cell's opaque pixels are its glyph. A character that the font
// lacks shows as U+007F, if it has that.
func NewFont(sheet *Sprite, cellWidth, cellHeight int, chars string) *Font {
	f := &Font{height: cellHeight, others: map[rune]glyph{}}
	cells := sheet.Tiles(cellWidth, cellHeight)
	for i, r := range []rune(chars) {
		if i < len(cells) {
			f.set(r, glyph{cells[i], cellWidth})
		}
	}
	return f
}

// Characters returns the characters from first to last, for NewFont.
func Characters(first, last rune) string {
	var s strings.Builder
	for r := first; r <= last; r++ {
		s.WriteRune(r)
	}
	return s.String()
}

func (f *Font) set(r rune, g glyph) {
	if int(r) < len(f.latin) {
		f.latin[r] = g
	} else {
		f.others[r] = g
	}
}

func (f *Font) lookUp(r rune) glyph {
	if int(r) < len(f.latin) {
		return f.latin[r]
	}
	return f.others[r]
}

func (f *Font) glyph(r rune) glyph {
	if g := f.lookUp(r); g.sprite != nil {
		return g
	}
	return f.latin[0x7F]
}

// Has reports whether the font has a glyph for a character.
func (f *Font) Has(r rune) bool { return r >= 0 && f.lookUp(r).sprite != nil }

// changed returns a font of the given height whose glyphs have been through change.
func (f *Font) changed(height int, change func(glyph) glyph) *Font {
	changed := &Font{height: height, others: map[rune]glyph{}, shadowed: f.shadowed, shadow: f.shadow}
	for r, g := range f.latin {
		if g.sprite != nil {
			changed.latin[r] = change(g)
		}
	}
	for r, g := range f.others {
		changed.others[r] = change(g)
	}
	return changed
}

// Proportional returns the font with each glyph one pixel wider than its ink
// reaches, and a space half a cell wide.
func (f *Font) Proportional() *Font {
	return f.changed(f.height, func(g glyph) glyph {
		g.advance /= 2
		for x := range g.sprite.size.X {
			for y := range f.height {
				if _, opaque := g.sprite.At(x, y); opaque {
					g.advance = x + 2
				}
			}
		}
		return g
	})
}

// Scaled returns the font so many times as wide and as high.
func (f *Font) Scaled(wide, high int) *Font {
	return f.changed(f.height*high, func(g glyph) glyph {
		return glyph{g.sprite.Scaled(g.sprite.size.X*wide, f.height*high), g.advance * wide}
	})
}

// Shadowed returns the font with a shadow in one ink, a pixel below and to the right, so
// that it reads on any ground. The shadow does not count in its width or height.
func (f *Font) Shadowed(ink Ink) *Font {
	shadowed := *f
	shadowed.shadowed, shadowed.shadow = true, ink
	return &shadowed
}

//go:embed fonts/*.png
var fontSheets embed.FS

func builtInFont(name string, height int) *Font {
	chars := Characters(0x20, 0x7F) + Characters(0xA0, 0xFF) + "←↑→↓♥★♪▶■…–’Œœ€✓"
	return NewFont(Must(LoadSprite(fontSheets, name, MonoPalette())), 8, height, chars)
}

var (
	boldFont = sync.OnceValue(func() *Font { return builtInFont("fonts/bold.png", 10) })
	slimFont = sync.OnceValue(func() *Font { return builtInFont("fonts/slim.png", 11).Proportional() })
)

// BoldFont returns a chunky font of 8x10 cells. Like SlimFont, it has Latin-1 and
// ← ↑ → ↓ ♥ ★ ♪ ▶ ■ … – ’ Œ œ € ✓.
func BoldFont() *Font { return boldFont() }

// SlimFont returns a proportional font for running text, 11 pixels high.
func SlimFont() *Font { return slimFont() }

// Height returns the height of a line.
func (f *Font) Height() int { return f.height }

// Width returns the width of a line of text.
func (f *Font) Width(text string) (width int) {
	for _, r := range text {
		width += f.glyph(r).advance
	}
	return width
}

// Fit returns as much of the start of text as fits in a width.
func (f *Font) Fit(text string, width int) string {
	for i, r := range text {
		width -= f.glyph(r).advance
		if width < 0 {
			return text[:i]
		}
	}
	return text
}

// Wrap breaks text into lines that fit in a width, at spaces where it can.
func (f *Font) Wrap(text string, width int) (lines []string) {
	for rest := range strings.SplitSeq(text, "\n") {
		for {
			end := len(f.Fit(rest, width))
			if end == 0 {
				_, end = utf8.DecodeRuneInString(rest)
			}
			if end == len(rest) {
				break
			}
			if space := strings.LastIndexByte(rest[:end+1], ' '); space > 0 {
				end = space
			}
			lines, rest = append(lines, rest[:end]), strings.TrimLeft(rest[end:], " ")
		}
		lines = append(lines, rest)
	}
	return lines
}
