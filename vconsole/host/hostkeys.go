package host

import (
	"bytes"
	"fmt"
	"os"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/vconsole/vconsole/vconsole/capture"
	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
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
	{ebiten.KeyF, []ebiten.Key{ebiten.KeyF11}, "Fullscreen", (*window).toggleFullscreen},
	{ebiten.KeyC, nil, "CRT look", func(w *window) { w.cfg.CRT = !w.cfg.CRT }},
	{ebiten.KeyM, []ebiten.Key{ebiten.KeyEnd}, "Mute", (*window).toggleMute},
	{ebiten.KeyS, []ebiten.Key{ebiten.KeyF12}, "Screenshot", (*window).screenshot},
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

func (w *window) toggleFullscreen() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }

func (w *window) toggleMute() {
	if w.session.muted = !w.session.muted; w.session.muted {
		w.overlay.say("Sound off")
	} else {
		w.overlay.say("Sound on")
	}
}

func (w *window) screenshot() {
	c := w.session.player
	var file bytes.Buffer
	name := freeName(c.Info().Name, ".png")
	err := capture.WritePNG(&file, capture.Snapshot(c.Picture(), 1))
	if err == nil {
		err = atomicfile.Write(name, file.Bytes())
	}
	w.report("Saved "+name, err)
}

// report tells the user, in the window and in the log, of a success or a failure.
func (w *window) report(success string, err error) {
	if err != nil {
		success = err.Error()
	}
	w.overlay.say(success)
	fmt.Fprintln(w.cfg.Log, success)
}

// freeName returns a numbered name that no file in the working directory has.
func freeName(stem, extension string) string {
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s-%03d%s", stem, n, extension)
		if _, err := os.Lstat(name); err != nil {
			return name
		}
	}
}
