package host

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole/internal/host/overlay"
	"github.com/vconsole/vconsole/vconsole/internal/host/session"
)

// obey gives a reading of the controls to whoever has them: the console's panel, its keyboard
// for pads, or the guest.
func (w *window) obey(r reading, now time.Time) {
	s := w.player
	s.Describe(r.hands, w.controls.labelsFor(r.hands))
	m := w.steps.follow(r.controlState, now)
	if s.View().PoweredOff && inBrowser {
		if r.powerAsked || m.choose {
			w.complain("Something went wrong:", w.local.SwitchOn())
		}
		return
	}
	for _, c := range commands {
		if slices.Contains(r.chords, c.chord) || slices.ContainsFunc(c.alone, func(k ebiten.Key) bool { return slices.Contains(r.alone, k) }) {
			w.closePanel()
			c.do(w)
		}
	}
	wantsPanel, left := w.followMenuButton(r, now)
	switch {
	case left:
	case w.overlay.Panel.Open:
		w.workPanel(r, m, wantsPanel)
	case wantsPanel:
		w.overlay.Panel, w.overlay.PadKeys = overlay.Panel{Open: true, Lines: panelLines()}, overlay.PadKeys{}
		w.panelPointer = panelPointer{at: r.onOverlay, held: r.Buttons != 0}
	case w.workPadKeys(r, m):
	default:
		w.hintAtPanel(r)
		s.Hold(r.Controls, r.presses...)
		s.Type(r.text)
		return
	}
	s.Hold(session.Controls{Pointer: s.View().Pointer})
}

// followMenuButton goes to the menu if that is held. A mere tap asks for the panel.
func (w *window) followMenuButton(r reading, now time.Time) (wantsPanel, left bool) {
	view := w.player.View()
	switch w.menuHeld.follow(r.menu || r.menuKey, now) {
	case holdBegun:
		w.heldByKey = r.menuKey
		if view.HasMenu && !view.AtMenu {
			w.overlay.Say("Keep holding for the menu")
		}
	case holdBrokenOff:
		if !w.heldByKey {
			w.overlay.Say("")
			return true, false
		}
	case holdDone:
		w.overlay.Say("")
		w.closePanel()
		w.goToMenu()
		return false, true
	}
	return r.panelAsked, false
}

// hintAtPanel shows the console's keys while the host key is held alone, unless that may be for a text.
func (w *window) hintAtPanel(r reading) {
	w.overlay.Panel.Lines = nil
	if _, typing := w.player.View().TextBox(); r.hostKeyAlone && !typing {
		w.overlay.Panel.Lines = panelLines()
	}
}

// workPanel lets the user choose one of the console's commands, by its letter or from the list.
func (w *window) workPanel(r reading, m move, again bool) {
	p := &w.overlay.Panel
	p.Chosen = (p.Chosen + m.step.Y + len(panelCommands)) % len(panelCommands)
	if i := slices.IndexFunc(panelCommands, func(c command) bool { return c.chord != 0 && slices.Contains(r.letters, c.chord) }); i >= 0 {
		// A game's own key may have followed a slip, so one that ends the game is only chosen.
		p.Chosen, m.choose = i, !slices.Contains([]rune{menuChord, resetChord, afreshChord}, panelCommands[i].chord)
	}
	line, onLine := w.overlay.PanelLineAt(r.onOverlay)
	aimed, clicked := w.panelPointer.follow(r)
	if onLine && aimed {
		p.Chosen = line
	}
	m.choose, m.leave = m.choose || clicked && onLine, m.leave || clicked && !onLine
	chosen := panelCommands[p.Chosen]
	if again || m.leave || m.choose && !chosen.repeats {
		w.closePanel()
	}
	if m.choose && chosen.chord == menuChord {
		w.goToMenu()
	} else if m.choose {
		chosen.do(w)
	}
}

// A panelPointer is the mouse or a finger while the panel is open.
type panelPointer struct {
	at            image.Point
	held, pressed bool // A button that was held as the panel opened has not been pressed on it.
}

// follow reports a click as the button comes up, since only then does a browser allow fullscreen.
func (p *panelPointer) follow(r reading) (aimed, clicked bool) {
	held := r.Buttons != 0
	aimed, clicked = r.onOverlay != p.at || p.pressed, p.pressed && !held
	*p = panelPointer{at: r.onOverlay, held: held, pressed: held && (p.pressed || !p.held)}
	return aimed, clicked
}

func (w *window) closePanel() {
	if w.overlay.Panel.Open {
		w.controls.clicks.uncover()
		w.controls.ignoreHeld()
	}
	w.overlay.Panel = overlay.Panel{}
}

// workPadKeys opens the keyboard on the screen at a pad's fire, and reports whether it has the
// controls. Only what it types goes on the tape, so a recording cannot be read off the moves.
func (w *window) workPadKeys(r reading, m move) (taken bool) {
	keys := &w.overlay.PadKeys
	box, typing := w.player.View().TextBox()
	typing = typing && r.hands == input.Pad
	if typing && !w.padWasTyping {
		w.overlay.Say(w.controls.fireName() + ": type")
	}
	w.padWasTyping = typing
	switch {
	case !keys.Open, r.hands == input.Keyboard && !keys.ForOneKey:
		screen := w.player.View().Screen
		*keys = overlay.PadKeys{}
		if typing && m.choose && r.fires() {
			*keys = overlay.PadKeys{Open: true, AtTop: box.Rect.Max.Y > screen.Dy()/2}
			w.overlay.Say("")
		}
		return keys.Open
	case !typing && !keys.ForOneKey || m.leave:
		*keys = overlay.PadKeys{}
	case m.choose:
		w.player.Type(keys.Press())
	default:
		keys.Move(m.step)
	}
	if !keys.Open {
		w.controls.ignoreHeld()
	}
	return true
}
