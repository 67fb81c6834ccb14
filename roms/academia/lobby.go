package academia

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/academia/internal/rules"
)

// lobby waits for a partner, or says how to get a cable.
type lobby struct{ *academia }

func newLobby(a *academia) lobby {
	a.link.Join(a.bus.Seed()<<20 ^ a.ticks)
	return lobby{a}
}

func (l lobby) Update(in *input.Driver) {
	if seed, started := l.link.Match(); started {
		l.scenes.Show(newVersus(l.academia, seed))
		return
	}
	if in.PressedLetter(input.KeyQ) || in.Pressed(input.KeyEsc) || in.ButtonsPressed() != 0 {
		l.retreat()
		return
	}
	l.beepAtUnusedKeys()
}

// retreat leaves a game for two.
func (a *academia) retreat() {
	a.link.Leave()
	a.scenes.Show(newTitle(a))
}

// sayGoodbye tells a rival that the console is being switched off, which is no outage.
func (a *academia) sayGoodbye() {
	a.link.Leave()
	a.in.SendLastMIDI(a.link.Tick(a.in.Connected()))
}

func (l lobby) Draw(screen gfx.Bitmap) {
	l.drawCampus()
	box, small := image.Rect(104, 196, 536, 356), gfx.BoldFont()
	l.drawPanel(box)
	line := func(font *gfx.Font, y int, text string) {
		screen.TextCentred(font, image.Rect(box.Min.X, y, box.Max.X, y+16), white, text)
	}
	ui.DrawBar(screen, small, helpLine, white, l.in.Help("Q, {Esc} or click: back", "{Esc}: back", "Tap: back"))
	if !l.in.CanHaveCable() {
		line(l.font, 210, "Two need a link cable")
		line(small, 260, "A browser has nowhere to plug one in.")
		line(small, 284, "To race a friend, both play the desktop version.")
		return
	}
	if !l.in.HasCable() {
		line(l.font, 210, "Two need a link cable")
		for i, text := range [...]string{
			"On one machine, type", "  vconsole run academia --listen :7160",
			"and on the other, with the first one's address,", "  vconsole run academia --connect HOST:7160",
		} {
			screen.Text(small, 128, 246+18*i+12*(i/2), white, text)
		}
		return
	}

	line(l.font, 214, "Waiting for a rival")
	screen.Draw(l.student[rules.Down][l.scenes.Age/40%2], 264, 250)
	for dot := range l.scenes.Age / 25 % 4 {
		screen.Text(l.font, 298+14*dot, 258, white, ".")
	}
	screen.Text(l.font, 352, 260, white, "?")
	switch {
	case l.link.OtherVersion():
		line(small, 312, "Theirs is another version of Academia.")
	case l.in.Connected():
		line(small, 312, "Linked. The race begins when they choose 2-Player.")
	default:
		line(small, 312, "Nobody is at the other end of the cable yet.")
	}
}
