package snizard

// story has a caption for each picture.
var story = [...]string{
	"The snake wizards called themselves Snizards. So, most unluckily, did the snails. The feud was long.",
	"At last the elders carved a law in stone: no wizard shall harm another, by spell or by fang.",
	"The stone said nothing about spikes, or salt, or hungry plants. Both clans took up building.",
	"Lay your traps and lure every rival in. Then, and only then, take the flag!",
}

// cutscene tells the story.
type cutscene struct{ narration }

func newCutscene(s *snizard, then func()) *cutscene {
	s.play("story")
	c := &cutscene{narration{page: newPage(s), captions: story[:], then: then}}
	c.addButtons(c.goOn)
	return c
}

func (c *cutscene) update() {
	if c.letters++; !c.work(&c.form) && c.clicked() {
		c.goOn()
	}
}

func (c *cutscene) goOn() {
	if c.advance() {
		c.show(c) // the next picture fades in
	}
}

func (c *cutscene) draw() {
	c.drawPicture(storyPictures()[c.chapter])
	c.drawCaption()
}
