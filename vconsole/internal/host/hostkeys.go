package host

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/vconsole/vconsole/vconsole/internal/host/overlay"
	"github.com/vconsole/vconsole/vconsole/internal/host/session"
	"github.com/vconsole/vconsole/vconsole/internal/settings"
)

// hostKey turns the next key into a command to the console. An ST has one Alt key,
// so the right one is free.
const hostKey = ebiten.KeyAltRight

// menuKey is held with the host key to go to the menu.
const menuKey = ebiten.KeyQ

// A command is something that the user can ask of the console.
type command struct {
	chord ebiten.Key   // It is pressed with the host key.
	alone []ebiten.Key // No ST has these keys.
	what  string
	do    func(*window)
}

var commands = []command{
	{menuKey, nil, "The menu (keep holding)", func(*window) {}}, // obeyControls times it.
	{ebiten.KeyF, []ebiten.Key{ebiten.KeyF11}, "Fullscreen", (*window).toggleFullscreen},
	{ebiten.KeyC, nil, "CRT look", (*window).toggleCRT},
	{ebiten.KeyMinus, nil, "Quieter", func(w *window) { w.changeVolume(-volumeStep) }},
	{ebiten.KeyEqual, nil, "Louder", func(w *window) { w.changeVolume(volumeStep) }},
	{ebiten.KeyM, []ebiten.Key{ebiten.KeyEnd}, "Mute", (*window).toggleMute},
	{ebiten.KeyP, []ebiten.Key{ebiten.KeyPause}, "Pause", ofSession((*session.Session).TogglePause)},
	{ebiten.KeyN, nil, "Next frame", ofSession((*session.Session).NextFrame)},
	{ebiten.KeyX, nil, "Fast-forward, on or off", ofSession((*session.Session).ToggleFast)},
	{ebiten.KeyB, nil, "Back five seconds", ofSession((*session.Session).GoBack)},
	{ebiten.KeyR, nil, "Reset", ofSession((*session.Session).Reset)},
	{ebiten.KeyS, []ebiten.Key{ebiten.KeyF12}, "Screenshot", ofSession((*session.Session).Screenshot)},
	{ebiten.KeyG, nil, "Start or stop a GIF", ofSession((*session.Session).ToggleClip)},
	{ebiten.KeyE, nil, "Expect this frame, in a recording", ofSession((*session.Session).ExpectFrame)},
	{ebiten.KeyI, nil, "Inspector", (*window).toggleInspector},
}

const volumeStep = 10

func ofSession(do func(*session.Session)) func(*window) { return func(w *window) { do(w.session) } }

func help() *overlay.Help {
	lines := make(overlay.Help, len(commands))
	for i, c := range commands {
		lines[i].Chord = strings.NewReplacer("Minus", "-", "Equal", "=").Replace(c.chord.String())
		lines[i].What = c.what
		for _, key := range c.alone {
			lines[i].Alone = key.String()
		}
	}
	return &lines
}

func isChord(key ebiten.Key) bool {
	return slices.ContainsFunc(commands, func(c command) bool { return c.chord == key })
}

func (w *window) obeyHostKeys() {
	held := ebiten.IsKeyPressed(hostKey)
	if !held {
		w.overlay.Help = nil
	} else if inpututil.IsKeyJustPressed(hostKey) {
		w.overlay.Help = help()
	}
	for _, c := range commands {
		if held && inpututil.IsKeyJustPressed(c.chord) || slices.ContainsFunc(c.alone, inpututil.IsKeyJustPressed) {
			w.overlay.Help = nil
			c.do(w)
		}
	}
}

func (w *window) goToMenu() { w.complain("Something went wrong:", w.session.GoToMenu()) }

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
	w.cfg.Settings.Volume, w.cfg.Mute = volume, false
	w.applyVolume()
	w.overlay.Say(fmt.Sprint("Volume ", volume))
	w.keep(settings.Volume)
}

// keep makes a setting last.
func (w *window) keep(name settings.Name) {
	if file := w.cfg.SettingsFile; file != nil {
		w.complain("The setting will not last:", file.Keep(w.cfg.Settings, name))
	}
}

func (w *window) toggleMute() {
	w.cfg.Mute = !w.cfg.Mute
	w.applyVolume()
	if w.cfg.Mute {
		w.overlay.Say("Sound off")
	} else {
		w.overlay.Say("Sound on")
	}
}

func (w *window) applyVolume() {
	level := float32(w.cfg.Settings.Volume) / settings.MaxVolume
	if w.cfg.Mute {
		level = 0
	}
	w.sound.SetVolume(level)
}

func (w *window) toggleInspector() {
	w.inspecting = !w.inspecting
	if w.inspecting {
		w.session.AfterFrame = func(start int64, took time.Duration) { w.currentProbe().Follow(start, took) }
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
	} else {
		w.session.AfterFrame, w.probe = nil, nil
		ebiten.SetCursorMode(ebiten.CursorModeHidden)
	}
}

// currentProbe returns the running console's.
func (w *window) currentProbe() *overlay.Probe {
	if console := w.session.Console(); w.probe == nil || !w.probe.Follows(console) {
		w.probe = overlay.NewProbe(console)
	}
	return w.probe
}
