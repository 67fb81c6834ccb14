package snizard

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
)

// story has a caption for each picture.
var story = [...]string{
	"The snake wizards called themselves Snizards. So, most unluckily, did the snails. The feud was long.",
	"At last the elders carved a law in stone: no wizard shall harm another, by spell or by fang.",
	"The stone said nothing about spikes, or salt, or hungry plants. Both clans took up building.",
	"Lay your traps and lure every rival in. Then, and only then, take the flag!",
}

var captionArea = image.Rect(10, panelTop+6, 310, panelTop+30)

// captionSlot returns one of two places for buttons under a caption.
func captionSlot(i int) image.Rectangle { return boxAt(83+i*79, 183, 75, 15) }

// drawCaption draws the first so many letters of a caption, each where it will stay.
func drawCaption(b gfx.Bitmap, caption string, letters int) {
	font := gfx.SlimFont()
	for i, line := range font.Wrap(caption, captionArea.Dx()) {
		x, y := middleOf(captionArea).X-font.Width(line)/2, captionArea.Min.Y+i*(font.Height()+1)
		b.Text(font, x, y, inkLight, line[:max(min(letters, len(line)), 0)])
		letters -= len(line)
	}
}

// cutscene tells the story, a letter each frame.
type cutscene struct {
	page
	then             func()
	chapter, letters int
}

func newCutscene(s *snizard, then func()) *cutscene {
	s.play("story")
	c := &cutscene{page: newPage(s), then: then}
	c.button(captionSlot(0), "Return: go on", c.goOn)
	c.keyButton(captionSlot(1), "Esc: skip", input.KeyEsc, then)
	return c
}

func (c *cutscene) update() {
	if c.letters++; !c.work(&c.form) && c.clicked() {
		c.goOn()
	}
}

func (c *cutscene) goOn() {
	switch {
	case c.letters < len(story[c.chapter]):
		c.letters = len(story[c.chapter])
	case c.chapter == len(story)-1:
		c.then()
	default:
		c.chapter, c.letters = c.chapter+1, 0
		c.show(c)
	}
}

func (c *cutscene) draw() {
	c.drawPicture(storyPictures()[c.chapter])
	drawCaption(c.screen, story[c.chapter], c.letters)
	c.Draw(c.screen)
	c.drawPointer()
}
