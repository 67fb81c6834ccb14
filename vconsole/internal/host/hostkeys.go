package host

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/vconsole/vconsole/vconsole/internal/settings"
)

// hostKey turns the next key into a command to the console. An ST has one Alt key,
// so the right one is free.
const hostKey = ebiten.KeyAltRight

// A command is something that the user can ask of the console.
type command struct {
	chord ebiten.Key   // with the host key
	alone []ebiten.Key // keys that no ST has
	what  string
	do    func(*window)
}

var commands = []command{
	{ebiten.KeyQ, nil, "The menu", (*window).goToMenu},
	{ebiten.KeyF, []ebiten.Key{ebiten.KeyF11}, "Fullscreen", (*window).toggleFullscreen},
	{ebiten.KeyC, nil, "CRT look", (*window).toggleCRT},
	{ebiten.KeyMinus, nil, "Quieter", func(w *window) { w.changeVolume(-volumeStep) }},
	{ebiten.KeyEqual, nil, "Louder", func(w *window) { w.changeVolume(volumeStep) }},
	{ebiten.KeyM, []ebiten.Key{ebiten.KeyEnd}, "Mute", (*window).toggleMute},
	{ebiten.KeyP, []ebiten.Key{ebiten.KeyPause}, "Pause", solo(func(w *window) { w.session.paused = !w.session.paused })},
	{ebiten.KeyN, nil, "Next frame", solo((*window).nextFrame)},
	{ebiten.KeyX, nil, "Fast-forward, on or off", solo(func(w *window) { w.session.fast, w.session.paused = !w.session.fast, false })},
	{ebiten.KeyB, nil, "Back five seconds", solo(func(w *window) { w.session.goBack() })},
	{ebiten.KeyR, nil, "Reset", func(w *window) { w.session.reset() }},
	{ebiten.KeyS, []ebiten.Key{ebiten.KeyF12}, "Screenshot", func(w *window) { w.session.screenshot() }},
	{ebiten.KeyG, nil, "Start or stop a GIF", func(w *window) { w.session.toggleClip() }},
	{ebiten.KeyE, nil, "Expect this frame, in a recording", func(w *window) { w.session.expectFrame() }},
	{ebiten.KeyI, nil, "Inspector", (*window).toggleInspector},
}

const volumeStep = 10

func (c command) label() string {
	return strings.NewReplacer("Minus", "-", "Equal", "=").Replace(c.chord.String())
}

// solo guards a command that bends time, which a linked console could not follow.
func solo(do func(*window)) func(*window) {
	return func(w *window) {
		if w.session.cable != nil {
			w.overlay.say("Not while the link cable is plugged in")
			return
		}
		do(w)
	}
}

func isChord(key ebiten.Key) bool {
	return slices.ContainsFunc(commands, func(c command) bool { return c.chord == key })
}

func (w *window) obeyHostKeys() {
	held := ebiten.IsKeyPressed(hostKey)
	if !held || inpututil.IsKeyJustPressed(hostKey) {
		w.overlay.help = held
	}
	for _, c := range commands {
		if held && inpututil.IsKeyJustPressed(c.chord) || slices.ContainsFunc(c.alone, inpututil.IsKeyJustPressed) {
			w.overlay.help = false
			c.do(w)
		}
	}
}

func (w *window) goToMenu() {
	switch s := w.session; {
	case s.atMenu():
	case !s.shelf.IsMenu(s.shelf.Home()):
		w.overlay.say("This program has no menu")
	default:
		w.complain("Something went wrong:", s.change(s.shelf.Home()))
	}
}

func (w *window) toggleFullscreen() {
	w.cfg.Settings.Fullscreen = !ebiten.IsFullscreen()
	ebiten.SetFullscreen(w.cfg.Settings.Fullscreen)
	w.keep(settings.Fullscreen)
}

func (w *window) toggleCRT() {
	w.cfg.Settings.CRT = !w.cfg.Settings.CRT
	w.keep(settings.CRT)
}

func (w *window) changeVolume(by int) {
	volume := max(0, min(w.cfg.Settings.Volume+by, settings.MaxVolume))
	w.cfg.Settings.Volume, w.session.volume, w.session.muted = volume, volume, false
	w.overlay.say(fmt.Sprint("Volume ", volume))
	w.keep(settings.Volume)
}

// keep makes a setting last.
func (w *window) keep(name settings.Name) {
	if file := w.cfg.SettingsFile; file != nil {
		w.complain("The setting will not last:", file.Keep(w.cfg.Settings, name))
	}
}

func (w *window) toggleMute() {
	if w.session.muted = !w.session.muted; w.session.muted {
		w.overlay.say("Sound off")
	} else {
		w.overlay.say("Sound on")
	}
}

func (w *window) nextFrame() {
	s := w.session
	if s.paused && s.stopped == nil && s.replay == nil {
		s.step()
	}
	s.paused = true
}

func (w *window) toggleInspector() {
	if s := w.session; s.probe == nil {
		s.probe = newProbe(s.player.Console)
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
	} else {
		s.probe = nil
		ebiten.SetCursorMode(ebiten.CursorModeHidden)
	}
}
