package snizard

import (
	"cmp"
	"errors"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/roms/internal/stage"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
)

// snizard is what every screen shares.
type snizard struct {
	Cartridge
	bus    cartridge.Bus
	screen gfx.Bitmap
	in     *input.Driver
	sound  *music.Player
	copper stage.Copper

	profiles []*profile.Profile
	profile  *profile.Profile // nil until the login
	campaign int              // the one that the directory shows

	scene  scene
	tune   string
	ticks  int
	veil   int // sixteenths of a new scene that are still hidden
	notice notice
}

// A scene is one screen. Its draw gives the copper its colours.
type scene interface {
	update()
	draw()
}

func newSnizard(bus cartridge.Bus, c Cartridge) *snizard {
	bus.Write8(cartridge.SyncMode, cartridge.Sync60Hz)
	bus.Write8(cartridge.Resolution, cartridge.ResLow)
	s := &snizard{Cartridge: c, bus: bus, screen: gfx.Screen(bus), in: input.New(bus), sound: music.NewPlayer(bus)}
	if c.opened != nil {
		s.profile = profile.Guest()
		s.begin(c.opened)
		return s
	}
	var problems []error
	s.profiles, problems = profile.LoadAll(bus.Disk())
	s.showLogin()
	if len(problems) > 0 {
		s.show(newReport(s, problems))
	}
	return s
}

func (s *snizard) tick() {
	s.in.Update()
	s.scene.update()
	s.scene.draw()
	if s.veil > 0 {
		s.screen.Shade(s.screen.Bounds(), inkDark, s.veil)
		s.veil -= 2
	}
	s.notice.draw(s.screen)
	s.ticks++
	s.sound.Update()
	s.copper.Race(s.bus, s.in)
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

// save writes the profile, or says on the screen why it cannot. Play goes on either
// way, and the next save that works has everything. A guest is never saved.
func (s *snizard) save() bool {
	if s.opened != nil {
		return true
	}
	if err := s.profile.Save(s.bus.Disk()); err != nil {
		// The reason alone fits on one line, which the file's path would not.
		for errors.Unwrap(err) != nil {
			err = errors.Unwrap(err)
		}
		s.notice.warn("Not saved: " + err.Error() + ". Older saves are safe.")
		return false
	}
	return true
}

func (s *snizard) showLogin() {
	s.play("title")
	s.show(newLogin(s))
}

func (s *snizard) showMenu() {
	s.play("title")
	s.show(newMenu(s))
}

func (s *snizard) showDirectory() {
	if s.opened != nil {
		s.showMenu()
		return
	}
	s.play("title")
	s.show(newDirectory(s))
}

// begin shows a level's blueprint, with a character who may play it.
func (s *snizard) begin(l *level.Level) {
	s.profile.Character = s.profile.CharacterFor(l)
	s.show(newBlueprint(s, l))
}

// showNext goes on to the level after l, or to the directory if there is none.
func (s *snizard) showNext(l *level.Level) {
	for _, c := range level.Campaigns() {
		for i, next := range c.Levels[1:] {
			if c.Levels[i].ID == l.ID {
				s.begin(next)
				return
			}
		}
	}
	s.showDirectory()
}

// levelID returns the name that the profile knows a level by.
func (s *snizard) levelID(l *level.Level) string { return cmp.Or(l.ID, "own/"+l.Title) }
