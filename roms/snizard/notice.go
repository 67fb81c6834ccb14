package snizard

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

// A notice is a message that lies over any screen for a while.
type notice struct {
	text    string
	frames  int // left
	warning bool
}

// notify shows a message, unless that would hide a warning.
func (s *snizard) notify(text string) {
	if !s.notice.warning || s.notice.frames == 0 {
		s.notice = notice{text: text, frames: 90 + 2*len(text)}
	}
}

// refuse says why something cannot be done.
func (s *snizard) refuse(why error) {
	s.effect("refuse")
	s.notify(capitalised(why.Error()) + ".")
}

func (n *notice) warn(text string) { *n = notice{text: text, frames: 6 * 60, warning: true} }

func (n *notice) draw(b gfx.Bitmap) {
	if n.frames == 0 {
		return
	}
	n.frames--
	const width, maxLines = 312, 4
	font := gfx.SlimFont()
	lines := min(len(font.Wrap(n.text, width)), maxLines)
	// One line takes the place of the help, and so hides no button.
	box := image.Rect(0, 196-lines*font.Height(), 320, 200)
	drawFrame(b, box, true)
	if n.warning {
		b.Outline(box.Inset(1), inkRed)
	}
	drawParagraph(b, image.Rect(4, box.Min.Y+2, 4+width, 198), inkLight, n.text)
}
