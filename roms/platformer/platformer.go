package platformer

import (
	"image"
	"sync"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/cartridge/ui"
)

// platformer is what every screen shares.
type platformer struct {
	Cartridge
	*scene.Loop
	bus    cartridge.Bus
	screen gfx.Bitmap

	settings     *save.File[settings]
	tables       map[string]*save.Scores // It has those that have been opened, by their games' IDs.
	involved     []string                // These games have been played or set up since power-on.
	cheatsOn     []string
	initials     ui.Initials // They stay for the next game.
	menu         *menu
	gamesStarted uint64
	offered      []string // These name the values of the game being played.
}

var menuScore = sync.OnceValue(func() *music.Score { return gfx.Must(music.Load(files, "menu.score")) })

func newPlatformer(bus cartridge.Bus, c Cartridge) *platformer {
	p := &platformer{
		Cartridge: c, bus: bus, screen: gfx.Screen(bus), Loop: scene.NewLoop(bus),
		settings: save.Open(bus.Disk(), settingsFile, settingsFormat()), tables: map[string]*save.Scores{},
	}
	p.Speaker.UseTimers(cartridge.TimerA, cartridge.TimerC, cartridge.TimerD)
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

func (p *platformer) showMenu() {
	p.Input.UsePort0(input.Mouse)
	p.Speaker.SetPaused(false)
	if _, playing := p.Scenes.Top().(*play); playing || !p.Speaker.Playing() {
		p.Speaker.Play(menuScore().Tune("menu"))
	}
	p.withdrawValues()
	p.Scenes.Show(p.menu)
	p.settings.Refresh()
	p.menu.refresh()
}

// begin shows a game's cover and returns it, or shows what is wrong and returns nil.
func (p *platformer) begin(s source) *play {
	g, err := s.load()
	if err != nil {
		p.Scenes.Show(newReport(p, err))
		return nil
	}
	p.involve(s.id)
	game := newPlay(p, s.id, g, p.nextSeed())
	game.offerValues()
	p.Scenes.Show(game)
	return game
}

// nextSeed gives each game its own chance, and the first the console's seed.
func (p *platformer) nextSeed() uint64 {
	p.gamesStarted++
	return p.bus.Seed() + (p.gamesStarted-1)<<48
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

// drawPage draws a whole screen that has a heading, a form and a line of help.
func (p *platformer) drawPage(heading string, form *ui.Form, help string) {
	p.screen.Clear(inkSky)
	p.screen.TextCentred(gfx.BoldFont(), image.Rect(0, 4, 320, 18), inkAccent, heading)
	p.screen.TextCentred(gfx.SlimFont(), image.Rect(0, 186, 320, 200), inkLight, help)
	form.Draw(p.screen)
	p.Rasters.Palette(0, housePalette)
	p.Rasters.Sky(0, 200, houseSky...)
}

func (p *platformer) drawPointer() { ui.DrawPointer(p.screen, p.Input.Pointer(), inkLight, inkDark) }
