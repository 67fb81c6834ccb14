package host

import (
	"image"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole/internal/host/session"
	"github.com/vconsole/vconsole/vconsole/internal/settings"
)

// A user works a window whose cartridge asks for a secret.
type user struct {
	*window
	now     time.Time
	field   ui.Field
	entered bool
	help    string
}

func newUser(t *testing.T) *user {
	u := &user{now: time.Now()}
	u.field = ui.Field{Rect: gfx.Box(10, 150, 100, 16), Secret: true, OnEnter: func() { u.entered = true }}
	u.window = windowOn(t, check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
		in, form := input.New(bus), ui.Form{Mode: ui.Menu}
		form.Add(&u.field)
		return func() {
			in.Update()
			form.Update(in)
			u.help = in.Help("{Esc}: back", "{fire}: type  {Esc}: back", "")
		}
	}), io.Discard)
	u.cfg.Settings = settings.Default()
	u.controls.settings = &u.cfg.Settings
	u.hold(reading{}, 3)
	return u
}

func (u *user) hold(r reading, frames int) {
	for range frames {
		u.now = u.now.Add(20 * time.Millisecond)
		fresh := r
		fresh.controlState = u.controls.fresh(r.controlState)
		u.obey(fresh, u.now)
		u.local.Suspend(u.overlay.Panel.Open)
		u.local.CatchUp(u.now)
		r.keystrokes, r.panelAsked = keystrokes{}, false
	}
}

// push works a pad. The letters are u, d, l and r, f for fire, and b for Back.
func (u *user) push(moves string) {
	parts := map[rune]input.Stick{'u': input.StickUp, 'd': input.StickDown, 'l': input.StickLeft, 'r': input.StickRight, 'f': input.StickFire}
	for _, move := range moves {
		r := reading{hands: input.Pad}
		r.Sticks[1], r.menu = parts[move], move == 'b'
		u.hold(r, 2)
		u.hold(reading{hands: input.Pad}, 4)
	}
}

func TestAPadTypesAPasswordThatNoRecordingShows(t *testing.T) {
	u, path := newUser(t), filepath.Join(t.TempDir(), "bug.play")
	check.Must(t, u.local.Record(session.Recording{Path: path}))
	check.Equal(t, "the help at first", u.help, "Esc: back")
	u.push("f")
	check.Equal(t, "the help on a pad", u.help, "A: type  Start: back")
	check.Equal(t, "the keyboard is clear of the field", u.overlay.PadKeys.Open && u.overlay.PadKeys.AtTop, true)
	u.push("rf" + "uf" + "df" + "uf" + "df" + "f" + "urrf" + "rf") // b, capitals, B, accents, á, á, Delete, Done.
	check.Equal(t, "the text", u.field.Text, "bBá")
	check.Equal(t, "it is entered, and the keyboard is gone", u.entered && !u.overlay.PadKeys.Open, true)

	check.Must(t, u.local.Close())
	recorded, err := os.ReadFile(path)
	check.Must(t, err)
	for _, secret := range []string{"joy", "á", "down B ", "down B\n", "Shift", "ISO"} {
		check.Equal(t, "the recording holds "+secret, strings.Contains(string(recorded), secret), false)
	}
	check.Equal(t, "it has the labels", strings.Contains(string(recorded), "hands pad\n") && strings.Contains(string(recorded), `label Esc "Start"`), true)
}

func TestThePanelHoldsTheGameAndTakesTwoActsToEndIt(t *testing.T) {
	u := newUser(t)
	u.push("b")
	frame := u.local.Console().Frame()
	u.hold(reading{keystrokes: keystrokes{letters: []rune{'q'}}}, 10)
	check.Equal(t, "the game stands still", u.local.Console().Frame(), frame)
	check.Equal(t, "Q alone leaves it", u.local.AtMenu(), false)
	u.push("f")
	check.Equal(t, "Q and fire leave it", u.local.AtMenu(), true)

	u = newUser(t)
	u.hold(reading{panelAsked: true}, 2)
	u.hold(reading{keystrokes: keystrokes{letters: []rune{'c'}, presses: []session.Press{{Key: input.KeyC}}}}, 5)
	check.Equal(t, "C has chosen the CRT look", u.cfg.Settings.CRT && !u.overlay.Panel.Open, true)
	check.Equal(t, "and typed", u.field.Text, "")
}

func TestADoubleClickDoesNotReachTheNextScreen(t *testing.T) {
	at := image.Pt(50, 50)
	for _, tt := range []struct {
		name    string
		after   time.Duration
		at      image.Point
		screens int
		want    bool
	}{
		{"on the same screen", 150 * time.Millisecond, at, 0, true},
		{"on another", 150 * time.Millisecond, at.Add(image.Pt(2, 1)), 1, false},
		{"on another, later", time.Second, at, 1, true},
		{"on another, elsewhere", 150 * time.Millisecond, image.Pt(90, 50), 1, true},
	} {
		var g clickGuard
		start, next := time.Now(), screenID{screens: tt.screens}
		check.Equal(t, "the first click", g.passes(true, at, screenID{}, start), true)
		g.passes(false, at, next, start.Add(tt.after/2))
		check.Equal(t, "a second click "+tt.name, g.passes(true, tt.at, next, start.Add(tt.after)), tt.want)
		check.Equal(t, "while it is held", g.passes(true, tt.at, next, start.Add(tt.after+time.Second)), tt.want)
	}
}

func TestAPadPressesAnyLetterFromThePanel(t *testing.T) {
	u := newUser(t)
	u.push("bddf" + "rrf")
	check.Equal(t, "what the game has seen", u.field.Text, "c")
	check.Equal(t, "the keyboard is still there", u.overlay.PadKeys.Open, false)
}

func TestThePanelTakesAClickOrAFinger(t *testing.T) {
	for _, touch := range []bool{false, true} {
		u := newUser(t)
		u.overlay.Touch = touch
		u.overlay.Resize(image.Pt(1170, 1400))
		click := func(at image.Point) {
			r := reading{onOverlay: at}
			r.Buttons = input.ButtonLeft
			u.hold(r, 2)
			u.hold(reading{onOverlay: at}, 2)
		}
		u.hold(reading{panelAsked: true}, 2)
		click(image.Pt(1, 1))
		check.Equal(t, "open after a click beside the lines", u.overlay.Panel.Open, false)

		u.hold(reading{panelAsked: true}, 2)
		at := image.Pt(u.overlay.Size.X/2-20, 0)
		for ; at.Y < u.overlay.Size.Y; at.Y++ {
			if line, _ := u.overlay.PanelLineAt(at); panelCommands[line].chord == menuChord {
				break
			}
		}
		click(at)
		check.Equal(t, "at the menu after a click on that line", u.local.AtMenu(), true)
	}
}

func TestADoubleTapMayWander(t *testing.T) {
	g, start := clickGuard{byFinger: true}, time.Now()
	g.passes(true, image.Pt(50, 50), screenID{}, start)
	g.passes(false, image.Pt(50, 50), screenID{screens: 1}, start)
	check.Equal(t, "the second tap passes", g.passes(true, image.Pt(62, 41), screenID{screens: 1}, start.Add(200*time.Millisecond)), false)
}
