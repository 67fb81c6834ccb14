package menus

import (
	"fmt"
	"image"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

// story has a caption for each picture.
var story = [...]string{
	"The snake wizards called themselves Snizards. So, most unluckily, did the snails. The feud was long.",
	"At last the elders carved a law in stone: no wizard shall harm another, by spell or by fang.",
	"The stone said nothing about spikes, or salt, or hungry plants. Both clans took up building.",
	"Lay your traps and lure every rival in. Then, and only then, take the flag!",
}

var (
	storyPictures = sync.OnceValue(func() (pictures [len(story)]gfx.Picture) {
		for i := range pictures {
			pictures[i] = loadPicture(fmt.Sprintf("art/story-%d.png", i+1))
		}
		return pictures
	})
	lawn = sync.OnceValue(func() *gfx.Sprite { return gfx.Must(gfx.LoadSprite(files, "art/lawn.png", look.Palette)) })
)

// A narration spells out captions under a picture, a letter each frame.
type narration struct {
	*shell.Form
	shell            *shell.Shell
	captions         []string
	chapter, letters int
	done             func()
}

var captionArea = image.Rect(10, panelTop+6, 310, panelTop+30)

func (n *narration) addButtons(goOn func()) {
	n.Add(ui.Row(gfx.Box(83, 183, 75, 15), image.Pt(79, 0),
		Button("Return: go on", goOn), &ui.Button{Label: "Esc: skip", Key: input.KeyEsc, OnPress: n.done})...)
}

// advance finishes the caption, or else goes past it. It reports whether another has begun.
func (n *narration) advance() (turned bool) {
	switch whole := len(n.captions[n.chapter]); {
	case n.letters < whole:
		n.letters = whole
	case n.chapter == len(n.captions)-1:
		n.done()
	default:
		n.chapter, n.letters = n.chapter+1, 0
		return true
	}
	return false
}

// drawCaption draws the letters so far, each where it will stay, and the buttons.
func (n *narration) drawCaption(screen gfx.Bitmap) {
	font, letters := gfx.SlimFont(), n.letters
	for i, line := range font.Wrap(n.captions[n.chapter], captionArea.Dx()) {
		x, y := gfx.Middle(captionArea).X-font.Width(line)/2, captionArea.Min.Y+i*(font.Height()+1)
		screen.Text(font, x, y, look.Light, line[:max(min(letters, len(line)), 0)])
		letters -= len(line)
	}
	n.Form.Draw(screen)
}

// cutscene tells the story.
type cutscene struct{ narration }

// Story returns the screen that tells how the feud began.
func Story(sh *shell.Shell, done func()) scene.Scene {
	sh.PlayTune("story")
	c := &cutscene{narration{Form: sh.NewForm(ui.Menu), shell: sh, captions: story[:], done: done}}
	c.addButtons(c.goOn)
	return c
}

func (c *cutscene) Update(in *input.Driver) {
	c.letters++
	if !c.shell.UpdateForm(&c.Form.Form) && in.Clicked() {
		c.goOn()
	}
}

func (c *cutscene) goOn() {
	if c.advance() {
		c.shell.Show(c) // The next picture dissolves in.
	}
}

func (c *cutscene) Draw(screen gfx.Bitmap) {
	drawPicture(screen, &c.shell.Rasters, storyPictures()[c.chapter])
	c.drawCaption(screen)
}

// epilogues say how each campaign ends.
var epilogues = map[string]string{
	"snakes": "The snails go home, which takes them until spring. The King Cobra bows, and joins you.",
	"snails": "The snakes slink off to sulk under a rock. The Slug arrives, late, and joins you.",
	"both":   "With nobody left to trap, the clans make peace. They agree to share the name.",
}

const freeplayNews = "Freeplay is open: choose a ground, pick your rivals, and build levels of your own to pass on."

// An ending is the party after a campaign's last level.
type ending struct {
	narration
	headline string
	guests   []level.Character
}

// Ending returns the party for a player who has won a campaign.
func Ending(sh *shell.Shell, winner string, campaign level.Campaign, done func()) scene.Scene {
	sh.PlayTune("ending")
	e := &ending{headline: winner + " has won " + campaign.Title}
	e.narration = narration{Form: sh.NewForm(ui.Menu), shell: sh, captions: []string{epilogues[campaign.Name], freeplayNews}, done: done}
	for i := range campaign.Clans[0].Characters() {
		e.guests = append(e.guests, campaign.Clans[i%len(campaign.Clans)].Characters()[i])
	}
	e.addButtons(func() { e.advance() })
	return e
}

func (e *ending) Update(in *input.Driver) {
	e.letters++
	e.Form.Update(in)
}

func (e *ending) Draw(screen gfx.Bitmap) {
	const ground = panelTop - engine.TilePixels
	screen.Clear(look.Sky)
	screen.Draw(menuBackground(), 0, ground+22-look.WholeScreen.Dy())
	look.DrawFireworks(screen, image.Rect(20, 16, 300, 84), e.shell.Ticks)
	look.DrawBanner(screen, 18, "The End")
	look.DrawOutlinedAround(screen, gfx.Middle(look.WholeScreen).X, 42, look.Light, e.headline)
	screen.Draw(lawn(), 0, ground)
	for i, guest := range e.guests {
		look.DrawCheering(screen, guest, image.Pt(24+40*i, ground-32), e.shell.Ticks+7*i)
	}
	drawPanel(screen)
	e.drawCaption(screen)
	e.shell.Rasters.Palette(0, look.Palette)
	e.shell.Rasters.Sky(0, ground, duskSky...)
}
