package platformer

import (
	"image"
	"sync"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/cartridge/ui"
)

// platformer is what every screen shares.
type platformer struct {
	Cartridge
	bus     cartridge.Bus
	screen  gfx.Bitmap
	in      *input.Driver
	sound   *music.Player
	rasters gfx.Rasters

	settings *save.File[settings]
	tables   map[string]*save.Scores // It has those that have been opened, by their games' IDs.
	involved []string                // These games have been played or set up since power-on.
	codes    []string                // of the cheats that are on
	menu     *menu
	scene    scene
	ticks    int
	games    uint64 // started since power-on
}

type scene interface {
	update()
	draw()
}

var menuScore = sync.OnceValue(func() *music.Score { return gfx.Must(music.Load(files, "menu.score")) })

func newPlatformer(bus cartridge.Bus, c Cartridge) *platformer {
	p := &platformer{
		Cartridge: c, bus: bus, screen: gfx.Screen(bus), in: input.New(bus), sound: music.NewPlayer(bus),
		settings: save.Open(bus.Disk(), settingsFile, settingsFormat()), tables: map[string]*save.Scores{},
	}
	p.redact()
	cartridge.BeforeSwitchOff(bus, p.keepEverything)
	p.menu = newMenu(p)
	if c.start == nil {
		p.showMenu()
	} else if game := p.begin(*c.start); game != nil && c.resumes {
		game.resume()
	} else if game != nil && c.opened {
		game.forgetPlace()
	}
	return p
}

func (p *platformer) tick() {
	p.in.Update()
	p.scene.update()
	p.scene.draw()
	p.ticks++
	p.sound.Update()
	p.rasters.Show(p.bus)
}

func (p *platformer) showMenu() {
	p.in.UsePort0(input.Mouse)
	p.sound.SetPaused(false)
	if _, playing := p.scene.(*play); playing || !p.sound.Playing() {
		p.sound.Play(menuScore().Tune("menu"))
	}
	p.scene = p.menu
	p.settings.Refresh()
	p.menu.refresh()
}

// begin shows a game's cover and returns it, or shows what is wrong and returns nil.
func (p *platformer) begin(s source) *play {
	g, err := s.load()
	if err != nil {
		p.scene = newReport(p, err)
		return nil
	}
	// Each game has its own chance, and the first has the console's seed.
	p.involve(s.id)
	game := newPlay(p, s.id, g, p.bus.Seed()+p.games<<48)
	p.scene, p.games = game, p.games+1
	return game
}

// The inks of the screens that belong to no game. In the menu, whose rows have their
// games' palettes, dark and light are still dark and light.
const (
	inkSky gfx.Ink = iota
	inkDark
	inkLight
	inkAccent
	inkFaint
)

var (
	housePalette = gfx.Palette{0x012, 0x001, 0x777, 0x762, 0x456}
	houseSky     = []gfx.Colour{0x012, 0x124, 0x324}
)

func theme(dark, light gfx.Ink) ui.Theme {
	return ui.Theme{Font: gfx.SlimFont(), Ink: light, Paper: dark, FocusInk: dark, FocusPaper: light}
}

// buttons lays buttons of one size out, each a step from the one before.
func buttons(first image.Rectangle, step image.Point, list ...*ui.Button) (widgets []ui.Widget) {
	for i, b := range list {
		b.Rect = first.Add(step.Mul(i))
		widgets = append(widgets, b)
	}
	return widgets
}

// drawPage draws a whole screen that has a heading, a form and a line of help.
func (p *platformer) drawPage(heading string, form *ui.Form, help string) {
	p.screen.Clear(inkSky)
	p.screen.TextCentred(gfx.BoldFont(), image.Rect(0, 4, 320, 18), inkAccent, heading)
	p.screen.TextCentred(gfx.SlimFont(), image.Rect(0, 186, 320, 200), inkLight, help)
	form.Draw(p.screen)
	p.rasters.Palette(0, housePalette)
	p.rasters.Sky(0, 200, houseSky...)
}

func (p *platformer) drawPointer() { ui.DrawPointer(p.screen, p.in.Pointer(), inkLight, inkDark) }
