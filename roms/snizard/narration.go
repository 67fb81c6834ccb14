package snizard

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
)

// A narration is a page that spells out captions under a picture, a letter each frame.
type narration struct {
	page
	captions         []string
	chapter, letters int
	then             func()
}

var captionArea = image.Rect(10, panelTop+6, 310, panelTop+30)

func (n *narration) addButtons(goOn func()) {
	slot := func(i int) image.Rectangle { return gfx.Box(83+i*79, 183, 75, 15) }
	n.button(slot(0), "Return: go on", goOn)
	n.keyButton(slot(1), "Esc: skip", input.KeyEsc, n.then)
}

// advance finishes the caption, or else goes past it. It reports whether another has begun.
func (n *narration) advance() (turned bool) {
	switch whole := len(n.captions[n.chapter]); {
	case n.letters < whole:
		n.letters = whole
	case n.chapter == len(n.captions)-1:
		n.then()
	default:
		n.chapter, n.letters = n.chapter+1, 0
		return true
	}
	return false
}

// drawCaption draws the letters so far, each where it will stay, and the buttons.
func (n *narration) drawCaption() {
	font, letters := gfx.SlimFont(), n.letters
	for i, line := range font.Wrap(n.captions[n.chapter], captionArea.Dx()) {
		x, y := gfx.Middle(captionArea).X-font.Width(line)/2, captionArea.Min.Y+i*(font.Height()+1)
		n.screen.Text(font, x, y, inkLight, line[:max(min(letters, len(line)), 0)])
		letters -= len(line)
	}
	n.Draw(n.screen)
	n.drawPointer()
}
