// Package shell runs one of Snizard's screens at a time. It adds what lies over them all,
// which is the pointer, the dissolve and the notice, and it plays their sounds.
package shell

import (
	"embed"
	"sync"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
)

// A Shell shows a screen. It knows no screen by name, and nothing of the player.
type Shell struct {
	Input   *input.Driver
	Rasters gfx.Rasters // Each screen's Draw gives them their colours.
	Notice  Notice
	Ticks   int // They count the frames since power-on.
	Seed    uint64

	bus    cartridge.Bus
	screen gfx.Bitmap
	scenes scene.Stack
	sound  *music.Player
	tune   string
}

// New sets the console up for the game.
func New(bus cartridge.Bus) *Shell {
	bus.Write8(cartridge.SyncMode, cartridge.Sync60Hz)
	bus.Write8(cartridge.Resolution, cartridge.ResLow)
	s := &Shell{bus: bus, Seed: bus.Seed(), screen: gfx.Screen(bus), Input: input.New(bus), sound: music.NewPlayer(bus)}
	s.sound.UseTimers(cartridge.TimerA, cartridge.TimerC, cartridge.TimerD)
	cartridge.Offer(bus, "scene", s.scenes.Name)
	dissolve := scene.Dissolve(look.Dark, 8)
	s.scenes.Transition = func(screen gfx.Bitmap, age int) {
		s.drawPointer(screen) // It dissolves in with the screen.
		dissolve(screen, age)
	}
	return s
}

// Show dissolves to another screen, which takes input at once.
func (s *Shell) Show(next scene.Scene) {
	s.scenes.Show(next)
	s.scenes.Age = 1 // No frame is wholly dark.
}

// Replace goes to another screen with no dissolve.
func (s *Shell) Replace(next scene.Scene) { s.scenes.Replace(next) }

// Showing returns the screen that is on show.
func (s *Shell) Showing() scene.Scene { return s.scenes.Top() }

// Update gives the screen this frame's input.
func (s *Shell) Update() {
	s.Input.Update()
	s.scenes.Update(s.Input)
}

// Present ends the frame: it draws the picture, and plays the sound.
func (s *Shell) Present() {
	s.scenes.Draw(s.screen)
	s.Notice.draw(s.screen)
	s.Ticks++
	s.sound.Update()
	s.Rasters.Show(s.bus)
}

func (s *Shell) drawPointer(screen gfx.Bitmap) {
	if shy, ok := s.Showing().(interface{ HidesPointer() bool }); !ok || !shy.HidesPointer() {
		ui.DrawPointer(screen, s.Input.Pointer(), look.Light, look.Dark)
	}
}

// Refuse says why something cannot be done.
func (s *Shell) Refuse(why error) {
	s.PlayEffect("refuse")
	s.Notice.Tell(look.Capitalised(why.Error()) + ".")
	s.Notice.refusal = !s.Notice.warning
}

//go:embed snizard.score
var files embed.FS

// Score returns the game's tunes and effects.
var Score = sync.OnceValue(func() *music.Score { return gfx.Must(music.Load(files, "snizard.score")) })

// PlayTune starts a tune, unless it is playing already.
func (s *Shell) PlayTune(name string) {
	s.sound.SetPaused(false)
	if name != s.tune || !s.sound.Playing() {
		s.sound.Play(Score().Tune(name))
		s.tune = name
	}
}

// PauseTune holds the tune, or lets it go on.
func (s *Shell) PauseTune(paused bool) { s.sound.SetPaused(paused) }

// PlayEffect plays a sound effect over the tune.
func (s *Shell) PlayEffect(name string) { s.sound.PlayEffect(Score().Effect(name)) }
