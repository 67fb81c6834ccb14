package shell

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
)

// A Notice is a message that lies over any screen for a while.
type Notice struct {
	Text       string // It is empty while nothing shows.
	framesLeft int
	warning    bool
	refusal    bool // It answers one try, so the next one ends it.
}

// Tell shows a message, unless that would hide a warning.
func (n *Notice) Tell(text string) {
	if !n.warning {
		*n = Notice{Text: text, framesLeft: 90 + 2*len(text)}
	}
}

// Warn shows a message for longer, in a red frame.
func (n *Notice) Warn(text string) { *n = Notice{Text: text, framesLeft: 6 * 60, warning: true} }

func (n *Notice) draw(b gfx.Bitmap) {
	if n.framesLeft == 0 {
		return
	}
	const width, maxLines = 312, 4
	font := gfx.SlimFont()
	lines := min(len(font.Wrap(n.Text, width)), maxLines)
	// One line takes the place of the help, and so hides no button.
	box := image.Rect(0, 196-lines*font.Height(), 320, 200)
	look.DrawFrame(b, box, true)
	if n.warning {
		b.Outline(box.Inset(1), look.Red)
	}
	look.DrawParagraph(b, image.Rect(4, box.Min.Y+2, 4+width, 198), look.Light, n.Text)
	n.framesLeft--
	if n.framesLeft == 0 {
		*n = Notice{}
	}
}
