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
	detail, keys   string
	needed         bool // There is no picture, only the caption.
}

var captionPalette = gfx.Palette{0x000, 0x777, 0x762, 0x445}

// draw returns the caption's first row. colour0 decides which ink is black in mono.
func (c *caption) draw(screen gfx.Bitmap, colour0 uint16) (top int) {
	const margin = 6
	size := screen.Bounds().Size()
	paper, text, bright, dim := gfx.Ink(0), gfx.Ink(1), gfx.Ink(2), gfx.Ink(3)
	if size.Y == 400 {
		paper = gfx.Ink(colour0 & 1)
		text, bright, dim = 1-paper, 1-paper, 1-paper
	}
	bold, slim := gfx.BoldFont(), gfx.SlimFont()
	width := size.X - 2*margin
	details := []string{c.detail}
	if slim.Width(c.detail) > width {
		details = slim.Wrap(c.detail, width)
	}

	top = size.Y - (2+len(details))*slim.Height() - 3
	screen.Fill(image.Rect(0, top, size.X, size.Y), paper)
	screen.Fill(image.Rect(0, top, size.X, top+1), dim)
	y := top + 2
	room := width - bold.Width(c.count) - 8
	screen.TextWithin(bold, margin, y, room, bright, shorten(c.heading, bold, room))
	screen.Text(bold, size.X-margin-bold.Width(c.count), y, text, c.count)
	for _, line := range details {
		y += slim.Height()
		screen.Text(slim, margin, y, text, line)
	}
	screen.Text(slim, margin, y+slim.Height(), dim, c.keys)
	return top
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
