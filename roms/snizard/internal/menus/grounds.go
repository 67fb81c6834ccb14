package menus

import (
	"image"
	"io/fs"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

// bareGrounds are the levels that an own level starts from. Each has room for the
// rivals on the ground behind its start.
var bareGrounds = sync.OnceValue(func() (levels []*level.Level) {
	for _, name := range gfx.Must(fs.Glob(files, "grounds/*.json")) {
		levels = append(levels, gfx.Must(level.Parse(name, gfx.Must(files.ReadFile(name)))))
	}
	return levels
})

// grounds is where a new level gets its ground.
type grounds struct {
	*shell.Form
	shell *shell.Shell
}

func newGrounds(sh *shell.Shell, choose func(*level.Level), back func()) *grounds {
	g := &grounds{sh.NewForm(ui.Menu), sh}
	for i, ground := range bareGrounds() {
		box := gfx.Box(4+i%2*158, 22+i/2*73, 154, 71)
		picture := thumbnail{area: gfx.Box(box.Min.X+2, box.Min.Y+2, box.Dx()-4, 56)}
		g.AddCard(box, func() { choose(ground) }, func(b gfx.Bitmap, box image.Rectangle, _ bool) {
			picture.draw(b, ground)
			b.TextCentred(gfx.SlimFont(), gfx.Box(box.Min.X, picture.area.Max.Y, box.Dx(), 12), look.Light, ground.Title)
		})
	}
	addBack(g.Form, back)
	return g
}

func (g *grounds) Draw(screen gfx.Bitmap) {
	drawPage(screen, g.shell, "Choose a ground", "choose")
	g.Form.Draw(screen)
}
