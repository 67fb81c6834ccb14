package snizard

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
)

// snizard is what every screen shares.
type snizard struct {
	Cartridge
	bus     cartridge.Bus
	screen  gfx.Bitmap
	in      *input.Driver
	sound   *music.Player
	rasters gfx.Rasters

	players  []*player
	player   *player          // It is nil at the login, and for a guest.
	profile  *profile.Profile // Screens read this. To edit it, see change.
	outdated bool             // The profile has changed behind the screen's back.
	campaign int              // the one that the directory shows

	scene   scene
	tune    string
	ticks   int
	veil    int // sixteenths of a new scene that are still hidden
	notice  notice
	byStick bool // the joystick was moved last, so the right button is its fire
}

// A scene is one screen. Its draw gives the rasters their colours.
type scene interface {
	update()
	draw()
}

func newSnizard(bus cartridge.Bus, c Cartridge) *snizard {
	bus.Write8(cartridge.SyncMode, cartridge.Sync60Hz)
	bus.Write8(cartridge.Resolution, cartridge.ResLow)
	s := &snizard{Cartridge: c, bus: bus, screen: gfx.Screen(bus), in: input.New(bus), sound: music.NewPlayer(bus)}
	if s.isGuest() {
		s.profile = profile.Guest()
		s.begin(c.opened)
		return s
	}
	profile.Redact(bus.Disk(), nil)
	cartridge.BeforeSwitchOff(bus, s.keepEverything)
	s.report(s.troubles())
	return s
}

// isGuest reports whether the game was opened on a level's file, with no login.
func (s *snizard) isGuest() bool { return s.opened != nil }

// isNewcomer reports whether the player has yet to win a level.
func (s *snizard) isNewcomer() bool { return s.profile.Points == 0 }

func (s *snizard) tick() {
	s.in.Update()
	s.noteDevice()
	s.scene.update()
	s.followDisk()
	s.scene.draw()
	if s.veil > 0 {
		s.screen.Shade(wholeScreen, inkDark, s.veil)
		s.veil -= 2
	}
	s.notice.draw(s.screen)
	s.ticks++
	s.sound.Update()
	s.rasters.Show(s.bus)
}

func (s *snizard) noteDevice() {
	for range s.in.Presses {
		s.byStick = false
	}
	s.byStick = s.in.Stick(1)&^input.StickFire != 0 || s.byStick && !s.in.PointerMoved()
}

func (s *snizard) fired() bool   { return s.in.StickPressed(1)&input.StickFire != 0 }
func (s *snizard) clicked() bool { return s.in.Clicked() }

// menuHelp returns a menu's line of help, for whatever the player is holding.
func (s *snizard) menuHelp(verb string) string {
	if s.byStick {
		return "Joystick: move     Fire: " + verb
	}
	return "Arrows: move     Return or click: " + verb + "     Esc: back"
}

// show dissolves to another screen, which takes input at once.
func (s *snizard) show(next scene) { s.scene, s.veil = next, 14 }

// play starts a tune, unless it is playing already.
func (s *snizard) play(tune string) {
	s.sound.SetPaused(false)
	if tune != s.tune || !s.sound.Playing() {
		s.sound.Play(score().Tune(tune))
		s.tune = tune
	}
}

func (s *snizard) effect(name string) { s.sound.PlayEffect(score().Effect(name)) }

func (s *snizard) showLogin() {
	s.logOut()
	s.play("title")
	s.show(newLogin(s))
}

func (s *snizard) showMenu() {
	s.play("title")
	s.show(newMenu(s))
}

func (s *snizard) showDirectory() {
	if s.isGuest() {
		s.showMenu()
		return
	}
	s.play("title")
	s.show(newDirectory(s))
}

// begin shows a level's blueprint, with a wizard who may play it.
func (s *snizard) begin(l *level.Level) {
	if wizard := s.profile.WizardFor(l); wizard != s.profile.Character {
		s.change(func(p *profile.Profile) { p.Choose(wizard) })
	}
	newBlueprint(s, l, s.showDirectory, s.sequelOf(l)).enter()
}

// sequelOf returns the level after l, or its campaign's ending.
func (s *snizard) sequelOf(l *level.Level) sequel {
	campaign, found := profile.CampaignOf(l)
	if !found {
		return sequel{"Go on", func([]level.Row) { s.showDirectory() }}
	}
	for i, next := range campaign.Levels[1:] {
		if campaign.Levels[i].ID == l.ID {
			return sequel{"Next level", func([]level.Row) { s.begin(next) }}
		}
	}
	return sequel{"The ending", func([]level.Row) { s.show(newEnding(s, campaign)) }}
}
