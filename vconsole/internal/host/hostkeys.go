package host

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/vconsole/vconsole/vconsole/internal/host/overlay"
	"github.com/vconsole/vconsole/vconsole/internal/host/session"
	"github.com/vconsole/vconsole/vconsole/internal/settings"
)

// hostKey turns the next key into a command to the console. An ST has one Alt key,
// so the right one is free.
const hostKey = ebiten.KeyAltRight

// These two end the game. The first must be held.
const menuChord, resetChord = 'q', 'r'

// A command is something that the user can ask of the console.
type command struct {
	chord   rune         // The key with this label is pressed with the host key, or on the panel.
	alone   []ebiten.Key // No ST has these keys.
	what    string
	repeats bool // The panel stays open after it.
	do      func(*window)
}

var commands = []command{
	{menuChord, nil, "The menu", false, func(*window) {}}, // followMenuButton times it.
	{'f', []ebiten.Key{ebiten.KeyF11}, "Fullscreen", false, (*window).toggleFullscreen},
	{'c', nil, "CRT look", false, (*window).toggleCRT},
	{'-', nil, "Quieter", true, func(w *window) { w.changeVolume(-volumeStep) }},
	{'=', nil, "Louder", true, func(w *window) { w.changeVolume(volumeStep) }},
	{'m', []ebiten.Key{ebiten.KeyEnd}, "Mute", false, (*window).toggleMute},
	{'p', []ebiten.Key{ebiten.KeyPause}, "Pause", false, ofSession((*session.Session).TogglePause)},
	{'n', nil, "Next frame", false, ofSession((*session.Session).NextFrame)},
	{'x', nil, "Fast-forward, on or off", false, ofSession((*session.Session).ToggleFast)},
	{'b', nil, "Back five seconds", false, ofSession((*session.Session).Rewind)},
	{resetChord, nil, "Reset", false, ofSession((*session.Session).Reset)},
	{'s', []ebiten.Key{ebiten.KeyF12}, "Screenshot", false, ofSession((*session.Session).Screenshot)},
	{'g', nil, "Start or stop a GIF", false, ofSession((*session.Session).ToggleClip)},
	{'e', nil, "Expect this frame, in a recording", false, ofSession((*session.Session).ExpectFrame)},
	{'w', nil, "Expect the game's values, likewise", false, ofSession((*session.Session).ExpectValues)},
	{'i', nil, "Inspector", false, (*window).toggleInspector},
}

const volumeStep = 10

func ofSession(do func(*session.Session)) func(*window) { return func(w *window) { do(w.session) } }

// panelCommands start with a harmless one, which is chosen as the panel opens. The next two are
// for a pad.
var panelCommands = slices.Concat([]command{
	{what: "Go on", do: func(*window) {}},
	{what: "Press Esc", do: func(w *window) { w.session.Type("\x1b") }},
	{what: "Press a letter or a figure", do: func(w *window) { w.overlay.PadKeys = overlay.PadKeys{Open: true, ForOneKey: true} }},
}, commands)

var panelLines = sync.OnceValue(func() *overlay.PanelLines {
	lines := make(overlay.PanelLines, len(panelCommands))
	for i, c := range panelCommands {
		lines[i].What = c.what
		if c.chord != 0 {
			lines[i].Chord = strings.ToUpper(string(c.chord))
		}
		for _, key := range c.alone {
			lines[i].Alone = key.String()
		}
	}
	return &lines
})

func isChord(letter rune) bool {
	return slices.ContainsFunc(commands, func(c command) bool { return c.chord == letter })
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
