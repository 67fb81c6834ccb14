package snizard

import (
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

const captionWidth = 300

// cutscene tells the story, a letter each frame.
type cutscene struct {
	*snizard
	then           func()
	chapter, shown int
}

func newCutscene(s *snizard, then func()) *cutscene {
	s.play("story")
	return &cutscene{snizard: s, then: then}
}

func (c *cutscene) update() {
	c.shown++
	onward := c.in.Pressed(input.KeyReturn) || c.in.Pressed(input.KeyEnter) || c.in.Pressed(input.KeySpace) ||
		c.in.Clicked()&input.ButtonLeft != 0
	switch {
	case c.in.Pressed(input.KeyEsc) || c.in.Clicked()&input.ButtonRight != 0:
		c.then()
	case !onward:
	case c.shown < len(story[c.chapter]):
		c.shown = len(story[c.chapter])
	case c.chapter == len(story)-1:
		c.then()
	default:
		c.show(&cutscene{snizard: c.snizard, then: c.then, chapter: c.chapter + 1})
	}
}

func (c *cutscene) draw() {
	c.drawPicture(storyPictures()[c.chapter], "Return or click: go on     Esc or right click: skip")
	font, left := gfx.SlimFont(), c.shown
	for i, line := range font.Wrap(story[c.chapter], captionWidth) {
		c.screen.Text(font, (320-font.Width(line))/2, panelTop+9+12*i, inkLight, line[:max(min(left, len(line)), 0)])
		left -= len(line)
	}
}
