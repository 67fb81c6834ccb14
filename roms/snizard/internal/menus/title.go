package menus

import (
	"image"
	"slices"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

var titlePicture = sync.OnceValue(func() gfx.Picture { return loadPicture("art/title.png") })

// loadPicture makes look.Dark the darkest colour and look.Light the lightest, so that the
// pointer and the dissolve look as they do elsewhere.
func loadPicture(name string) gfx.Picture {
	img := gfx.Must(gfx.LoadImage(files, name))
	colours := gfx.Must(gfx.PaletteOf(img))
	colours = append(colours, make(gfx.Palette, len(look.Palette)-len(colours))...)
	slices.SortStableFunc(colours, func(a, b gfx.Colour) int { return a.Brightness() - b.Brightness() })
	border := colours[1] // It is the darkest that can be spared.
	colours = slices.Delete(colours, 1, 2).Arranged(border)
	return gfx.Picture{Sprite: gfx.Must(gfx.SpriteOf(img, colours)), Palette: colours}
}

// panelTop is where a picture gives way to the panel under it.
const panelTop = 150

// panelSlot returns one of eight places for buttons under a picture, in two rows.
func panelSlot(i int) image.Rectangle { return gfx.Box(4+i%4*79, panelTop+4+i/4*17, 75, 15) }

// drawPicture draws a whole screen: a picture, and an empty panel.
func drawPicture(screen gfx.Bitmap, rasters *gfx.Rasters, p gfx.Picture) {
	screen.Draw(p.Sprite, 0, 0)
	drawPanel(screen)
	rasters.Palette(0, p.Palette)
	rasters.Palette(panelTop, look.Palette)
}

func drawPanel(screen gfx.Bitmap) {
	// The palette may change in the panel's first row, which is dark in both.
	screen.Fill(image.Rect(0, panelTop-1, 320, 200), look.Dark)
	screen.Fill(image.Rect(0, panelTop+1, 320, panelTop+2), look.Brown)
}

// glints are the places on the title's logo that catch the light, one after another.
var glints = [...]image.Point{{34, 9}, {217, 52}, {168, 6}, {152, 44}, {94, 19}, {289, 42}}

// drawTitle draws the title's picture, an empty panel and a line of help.
func drawTitle(screen gfx.Bitmap, sh *shell.Shell, help string) {
	const period, longest = 40, 5
	drawPicture(screen, &sh.Rasters, titlePicture())
	at, age := glints[sh.Ticks/period%len(glints)], sh.Ticks%period/2
	if ray := min(age, 2*longest-age); ray > 0 {
		screen.Fill(gfx.Box(at.X-ray, at.Y, 2*ray+1, 1), look.Light)
		screen.Fill(gfx.Box(at.X, at.Y-ray, 1, 2*ray+1), look.Light)
	}
	look.DrawHelp(screen, help)
}

// A titleMenu is some buttons under the title's picture.
type titleMenu struct {
	*shell.Form
	shell *shell.Shell
	help  func() string
}

func (m *titleMenu) Draw(screen gfx.Bitmap) {
	drawTitle(screen, m.shell, m.help())
	m.Form.Draw(screen)
}

// Main returns the menu that greets a player. It has room for seven entries between Play and Quit.
func Main(sh *shell.Shell, name string, play, quit func(), entries ...*ui.Button) scene.Scene {
	m := &titleMenu{sh.NewForm(ui.Menu), sh, helpLine(sh, "Welcome, "+name+".   ", "{Return}: choose   {Esc}: quit", "{fire}: choose   {Esc}: quit", " ")}
	m.AddButton(gfx.Box(4, panelTop+4, 60, 32), "Play ▶", play)
	slot := func(i int) image.Rectangle { return gfx.Box(67+i%4*63, panelTop+4+i/4*17, 60, 15) }
	for i, entry := range entries {
		m.AddButton(slot(i), entry.Label, entry.OnPress)
	}
	m.AddKeyButton(slot(len(entries)), "Quit", input.KeyEsc, quit)
	return m
}

// helpLine returns a line that follows what the player holds. Its start may have a player's name, and stays as it is.
func helpLine(sh *shell.Shell, start, keyboard, pad, touch string) func() string {
	return func() string { return start + sh.Input.Help(keyboard, pad, touch) }
}

func (m *titleMenu) SceneName() string { return "menu" }
