package menus

import (
	"fmt"
	"image"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/cartridge/ui"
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

var storyPictures = sync.OnceValue(func() (pictures [len(story)]gfx.Picture) {
	for i := range pictures {
		pictures[i] = loadPicture(fmt.Sprintf("art/story-%d.png", i+1))
	}
	return pictures
})

// A narration spells out captions under a picture, a letter each frame.
type narration struct {
	*shell.Form
	shell            *shell.Shell
	captions         []string
	chapter, letters int
	drawPicture      func(gfx.Bitmap)
	slideShow        bool // Each caption has its own picture, and a click on that goes on.
	done             func()
}

var captionArea = image.Rect(10, panelTop+6, 310, panelTop+30)

func newNarration(sh *shell.Shell, tune string, captions []string, done func()) *narration {
	sh.PlayTune(tune)
	n := &narration{Form: sh.NewForm(ui.Menu), shell: sh, captions: captions, done: done}
	n.AddButton(gfx.Box(83, 183, 75, 15), sh.Input.Help("{Return}: go on", "{fire}: go on", "Go on"), n.advance)
	n.AddKeyButton(gfx.Box(162, 183, 75, 15), "{Esc}: skip", input.KeyEsc, done)
	return n
}

func (n *narration) Update(in *input.Driver) {
	n.letters++
	if !n.shell.UpdateForm(&n.Form.Form) && in.Clicked() && n.slideShow {
		n.advance()
	}
}

// advance finishes the caption, or else goes past it.
func (n *narration) advance() {
	switch whole := len(n.captions[n.chapter]); {
	case n.letters < whole:
		n.letters = whole
	case n.chapter == len(n.captions)-1:
		n.done()
	default:
		n.chapter, n.letters = n.chapter+1, 0
		if n.slideShow {
			n.shell.Show(n) // The next picture dissolves in.
		}
	}
}

// Draw draws each letter where it will stay.
func (n *narration) Draw(screen gfx.Bitmap) {
	n.drawPicture(screen)
	font, letters := gfx.SlimFont(), n.letters
	for i, line := range font.Wrap(n.captions[n.chapter], captionArea.Dx()) {
		x, y := gfx.Middle(captionArea).X-font.Width(line)/2, captionArea.Min.Y+i*(font.Height()+1)
		screen.Text(font, x, y, look.Light, line[:max(min(letters, len(line)), 0)])
		letters -= len(line)
	}
	n.Form.Draw(screen)
}

// Story returns the screen that tells how the feud began.
func Story(sh *shell.Shell, done func()) scene.Scene {
	n := newNarration(sh, "story", story[:], done)
	n.slideShow = true
	n.drawPicture = func(screen gfx.Bitmap) { drawPicture(screen, &sh.Rasters, storyPictures()[n.chapter]) }
	return n
}

func (n *narration) SceneName() string { return "story" }
