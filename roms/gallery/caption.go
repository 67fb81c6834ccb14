package gallery

import (
	"image"
	"strings"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

// A caption is a panel over the foot of the picture. On the colour monitor it has
// colours of its own, which race sets as the beam reaches it.
type caption struct {
	heading, count string
	detail         string
	needed         bool // There is no picture, only the caption.
}

var captionPalette = gfx.Palette{0x000, 0x777, 0x762, 0x445}

type captionInks struct{ paper, text, bright, dim gfx.Ink }

// captionInksFor needs colour0, which decides which ink is black in mono.
func captionInksFor(screen gfx.Bitmap, colour0 uint16) captionInks {
	if screen.Bounds().Dy() == 400 {
		paper := gfx.Ink(colour0 & 1)
		return captionInks{paper, 1 - paper, 1 - paper, 1 - paper}
	}
	return captionInks{0, 1, 2, 3}
}

// draw returns the caption's first row, and where its last line, the keys, ends.
func (c *caption) draw(screen gfx.Bitmap, inks captionInks, keys string) (top int, keysEnd image.Point) {
	const margin = 6
	size := screen.Bounds().Size()
	bold, slim := gfx.BoldFont(), gfx.SlimFont()
	width := size.X - 2*margin
	details := []string{c.detail}
	if slim.Width(c.detail) > width {
		details = slim.Wrap(c.detail, width)
	}

	top = size.Y - (2+len(details))*slim.Height() - 3
	screen.Fill(image.Rect(0, top, size.X, size.Y), inks.paper)
	screen.Fill(image.Rect(0, top, size.X, top+1), inks.dim)
	y := top + 2
	room := width - bold.Width(c.count) - 8
	screen.TextWithin(bold, margin, y, room, inks.bright, shorten(c.heading, bold, room))
	screen.Text(bold, size.X-margin-bold.Width(c.count), y, inks.text, c.count)
	for _, line := range details {
		y += slim.Height()
		screen.Text(slim, margin, y, inks.text, line)
	}
	y += slim.Height()
	return top, image.Pt(screen.Text(slim, margin, y, inks.dim, keys), y)
}

// shorten drops the outer folders of a path that is too wide, so that the file's name shows.
func shorten(path string, font *gfx.Font, room int) string {
	const dropped = ".../"
	for font.Width(path) > room {
		_, inner, found := strings.Cut(strings.TrimPrefix(path, dropped), "/")
		if !found {
			break
		}
		path = dropped + inner
	}
	return path
}
