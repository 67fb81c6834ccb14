package gfx

import "image"

// Text draws a line with its top left corner at x, y, and returns where it ends.
func (b Bitmap) Text(f *Font, x, y int, ink Ink, text string) (endX int) {
	if f.shadowed {
		b.stampText(f, x+1, y+1, f.shadow, text)
	}
	return b.stampText(f, x, y, ink, text)
}

func (b Bitmap) stampText(f *Font, x, y int, ink Ink, text string) (endX int) {
	for _, r := range text {
		if g := f.glyph(r); g.sprite != nil {
			b.Stamp(g.sprite, x, y, ink)
			x += g.advance
		}
	}
	return x
}

// TextCentred draws a line in the middle of a box. One that is too long ends in "…".
func (b Bitmap) TextCentred(f *Font, box image.Rectangle, ink Ink, text string) {
	b.TextWithin(f, box.Min.X+max(box.Dx()-f.Width(text), 0)/2, box.Min.Y+(box.Dy()-f.height)/2, box.Dx(), ink, text)
}

// TextWithin is like Text, but a line wider than width ends early, in "…".
func (b Bitmap) TextWithin(f *Font, x, y, width int, ink Ink, text string) {
	if f.Width(text) <= width {
		b.Text(f, x, y, ink, text)
		return
	}
	dots := "..."
	if f.Has('…') {
		dots = "…"
	}
	b.Text(f, b.Text(f, x, y, ink, f.Fit(text, width-f.Width(dots))), y, ink, dots)
}

// TextOutlined is like Text, with an edge in another ink so that it reads on any ground.
func (b Bitmap) TextOutlined(f *Font, x, y int, ink, edge Ink, text string) {
	for _, by := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, 1}} {
		b.Text(f, x+by.X, y+by.Y, edge, text)
	}
	b.Text(f, x, y, ink, text)
}

// TextLines draws centred lines from the top of a box on, as many as fit. [Font.Wrap] makes
// them from a longer text.
func (b Bitmap) TextLines(f *Font, box image.Rectangle, ink Ink, lines ...string) {
	for i, line := range lines[:min(len(lines), box.Dy()/f.height)] {
		b.TextCentred(f, Box(box.Min.X, box.Min.Y+i*f.height, box.Dx(), f.height), ink, line)
	}
}

// Paragraph breaks a text into lines, and draws them from the top left corner of a box.
// What does not fit is cut off.
func (b Bitmap) Paragraph(f *Font, box image.Rectangle, ink Ink, text string) {
	for i, line := range f.Wrap(text, box.Dx()) {
		b.Clip(box).Text(f, box.Min.X, box.Min.Y+i*f.height, ink, line)
	}
}

// ParagraphCentred breaks a text into lines, and draws as many as fit in the middle of a box.
func (b Bitmap) ParagraphCentred(f *Font, box image.Rectangle, ink Ink, text string) {
	lines := f.Wrap(text, box.Dx())
	box.Min.Y += max(box.Dy()-len(lines)*f.height, 0) / 2
	b.TextLines(f, box, ink, lines...)
}
