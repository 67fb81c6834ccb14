package host

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/vconsole/vconsole/vconsole/internal/host/overlay"
	"github.com/vconsole/vconsole/vconsole/internal/host/session"
	"github.com/vconsole/vconsole/vconsole/internal/settings"
)

// hostKey turns the next key into a command to the console. An ST has one Alt key,
// so the right one is free.
const hostKey = ebiten.KeyAltRight

// These end the game. The first must be held.
const menuChord, resetChord, afreshChord = 'q', 'r', 'a'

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
	{'p', []ebiten.Key{ebiten.KeyPause}, "Pause", false, ofSession(session.TogglePause)},
	{'n', nil, "Next frame", false, ofSession(session.NextFrame)},
	{'v', nil, "Previous frame", false, ofSession(session.PreviousFrame)},
	{'x', nil, "Fast-forward, on or off", false, ofSession(session.ToggleFast)},
	{'b', nil, "Back five seconds", false, ofSession(session.Rewind)},
	{'l', nil, "Loop: start, end, let go", false, ofSession(session.MarkLoop)},
	{afreshChord, nil, "Start afresh, with no replay", false, ofSession(session.StartAfresh)},
	{resetChord, nil, "Reset", false, ofSession(session.Reset)},
	{'s', []ebiten.Key{ebiten.KeyF12}, "Screenshot", false, ofSession(session.Screenshot)},
	{'g', nil, "Start or stop a GIF", false, ofSession(session.ToggleClip)},
	{'e', nil, "Expect frame, in a recording", false, ofSession(session.ExpectFrame)},
	{'w', nil, "Expect values, in a recording", false, ofSession(session.ExpectValues)},
	{'i', nil, "Inspector", false, (*window).toggleInspector},
}

const volumeStep = 10

func ofSession(c session.Command) func(*window) { return func(w *window) { w.player.Do(c) } }

// panelCommands start with a harmless one, which is chosen as the panel opens. The next two are
// for a pad.
var panelCommands = slices.Concat([]command{
	{what: "Go on", do: func(*window) {}},
	{what: "Press Esc", do: func(w *window) { w.player.Type("\x1b") }},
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

func (w *window) goToMenu() { w.player.Do(session.GoToMenu) }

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
}

// inspect returns what the inspector shows now.
func (w *window) inspect() overlay.Inspected {
	child, elsewhere := w.player.(interface {
		Inspect(size, pixel image.Point) *image.RGBA
	})
	switch {
	case !elsewhere:
		return w.inspector.Look(w.local, w.inspecting, w.pixel())
	case w.inspecting:
		return overlay.Inspected{Painted: child.Inspect(w.overlay.Size, w.pixel())}
	}
	child.Inspect(image.Point{}, image.Point{})
	return overlay.Inspected{}
}
