// Package academia is "Academia: Dreams of Madness", an endless crossing of roads,
// tracks and lawns on the mono monitor. Its design is by the Academia Team.
//
// The rules are in internal/rules, and the protocol of a game for two in internal/duel.
// This package has the screens, a file each.
package academia

import (
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/academia/internal/duel"
	"github.com/vconsole/vconsole/roms/academia/internal/rules"
)

// Cartridge is the game.
type Cartridge struct{}

// Info describes it.
func (Cartridge) Info() cartridge.Info {
	return cartridge.Info{Name: "academia", Title: "Academia: Dreams of Madness", Monitor: cartridge.Mono}
}

// Scores offers the music and the effects.
func (Cartridge) Scores() []*music.Score { return []*music.Score{sharedScore()} }

// Boot shows the title.
func (Cartridge) Boot(bus cartridge.Bus) error {
	bus.Handle(cartridge.VBL, newAcademia(bus).tick)
	return nil
}

func newAcademia(bus cartridge.Bus) *academia {
	a := &academia{
		bus: bus, assets: sharedAssets(),
		screen: gfx.Screen(bus), in: input.New(bus), sound: music.NewPlayer(bus),
		scores: save.OpenScores(bus.Disk(), scoresFile, scorePlaces), latestGame: new(rules.Game),
	}
	a.sound.UseTimers(cartridge.TimerA, cartridge.TimerB, cartridge.TimerC, cartridge.TimerD)
	a.in.PointerRepeat = input.Repeat{Delay: rules.HopTicks, Interval: rules.HopTicks}
	a.in.SetPointer(image.Pt(168, 352)) // That is clear of the buttons and the picture.
	a.scenes.Transition = scene.Dissolve(black, dissolveTicks)
	a.scenes.Show(newTitle(a))
	a.scenes.Age = dissolveTicks // The first screen is there at once.
	cartridge.Offer(bus, "scene", a.scenes.Name)
	cartridge.Offer(bus, "score", func() uint32 { return a.latestGame.Score })
	cartridge.Offer(bus, "lives", func() int { return a.latestGame.Lives })
	cartridge.BeforeSwitchOff(bus, a.sayGoodbye)
	cartridge.BeforeSwitchOff(bus, a.keepScore)
	return a
}

// academia is what every screen shares.
type academia struct {
	*assets
	bus      cartridge.Bus
	screen   gfx.Bitmap
	in       *input.Driver
	sound    *music.Player
	scores   *save.Scores
	link     duel.Link
	initials ui.Initials // They stay for the next game.

	scenes       scene.Stack
	ticks        uint64
	gamesStarted uint64
	latestGame   *rules.Game // Before the first, it is an empty one.
}

const (
	dissolveTicks = 16
	scoresFile    = "scores.txt"
	scorePlaces   = 5
	refreshTicks  = 35 // Scores on the screen are read again this often.
)

func (a *academia) tick() {
	a.in.Update()
	a.link.Receive(a.in.MIDI())
	a.scenes.Update(a.in)
	a.in.SendMIDI(a.link.Tick(a.in.Connected()))
	a.scenes.Draw(a.screen)
	a.ticks++
	a.sound.Update()
}

// keepScore enters that of a game under way, and any that the disk has refused so far.
func (a *academia) keepScore() {
	if game, playing := a.scenes.Top().(*play); playing {
		game.breakOff()
	}
	if over, ended := a.scenes.Top().(*gameOver); ended {
		over.sign()
	}
	a.scores.Refresh()
}

// followScores keeps the table on the screen up with the disk, which another window may share.
func (a *academia) followScores() {
	if a.scenes.Age%refreshTicks == 0 {
		a.scores.Refresh()
	}
}

// nextSeed gives each game its own world, and the first the console's seed.
func (a *academia) nextSeed() uint64 {
	a.gamesStarted++
	return a.bus.Seed() + (a.gamesStarted-1)<<32
}

func (a *academia) keepMusicGoing() {
	if !a.sound.Playing() {
		a.sound.Play(a.theme)
	}
}

// beepAtUnusedKeys answers any key but the modifiers and those given.
func (a *academia) beepAtUnusedKeys(used ...input.Key) {
	for key, char := range a.in.Strokes {
		if a.in.Pressed(key) && !key.IsModifier() && !slices.Contains(used, key.Labelled(char)) {
			a.sound.PlayEffect(a.beep)
		}
	}
}

// newMenu lays buttons out in a column.
func (a *academia) newMenu(first image.Rectangle, buttons ...*ui.Button) ui.Form {
	return ui.Form{Theme: ui.Theme{Font: a.font, Ink: white, Paper: black, FocusInk: black, FocusPaper: white}, Widgets: ui.Row(first, image.Pt(0, 44), buttons...)}
}

// updateMenu works a menu, and reports whether the player wants to leave it.
func (a *academia) updateMenu(menu *ui.Form) (quit bool) {
	switch {
	case a.in.PressedLetter(input.KeyQ), a.in.Pressed(input.KeyEsc):
		return true
	case menu.Update(a.in):
	case a.in.Confirmed():
		menu.Focus = menu.Widgets[0] // There was no button to press, so offer one.
	default:
		a.beepAtUnusedKeys()
	}
	return false
}

// drawButtons draws them all in white until one is chosen. That one then stays white alone, and has a cap
// beside it, some pixels nearer than at rest.
func (a *academia) drawButtons(menu *ui.Form, nearer int) {
	for _, widget := range menu.Widgets {
		b, ink, paper := widget.(*ui.Button), black, white
		if menu.Focus != nil && menu.Focus != widget {
			ink, paper = white, black
		}
		a.screen.Panel(b.Rect, paper, white)
		if paper == white {
			a.screen.Outline(b.Rect.Inset(2), black)
		}
		a.screen.TextCentred(a.font, b.Rect, ink, b.Label)
		if menu.Focus == widget {
			a.screen.Draw(a.cap, b.Rect.Min.X-22+nearer, gfx.Middle(b.Rect).Y-8)
		}
	}
}

func (a *academia) drawMenu(menu *ui.Form, quit help) {
	a.drawButtons(menu, wobble(a.scenes.Age/6, 3))
	a.drawHelp(chooseHelp, pressHelp, help{keys: "Alt+arrows: point"}, quit)
	a.drawPointer()
}

func (a *academia) drawPointer() { a.screen.Invert(a.quill, a.in.Pointer().X, a.in.Pointer().Y) }
