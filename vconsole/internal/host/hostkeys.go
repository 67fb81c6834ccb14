package host

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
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
	{ebiten.KeyF, []ebiten.Key{ebiten.KeyF11}, "Fullscreen", func(*window) { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }},
	{ebiten.KeyC, nil, "CRT look", func(w *window) { w.cfg.CRT = !w.cfg.CRT }},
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
