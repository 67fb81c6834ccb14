package academia

import (
	"image"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/academia/internal/rules"
)

type title struct {
	*academia
	menu      ui.Form
	warnedFor int // For so many more ticks, a second Esc switches off.
}

func newTitle(a *academia) *title {
	t := &title{academia: a}
	t.menu = a.newMenu(image.Rect(56, 212, 216, 248),
		&ui.Button{Label: "1-Player", OnPress: func() { a.scenes.Show(newPlay(a)) }},
		&ui.Button{Label: "2-Player", OnPress: func() { a.scenes.Show(newLobby(a)) }},
		&ui.Button{Label: "Flee", OnPress: a.bus.PowerOff},
	)
	a.keepMusicGoing()
	return t
}

func (t *title) Update(in *input.Driver) {
	t.followScores()
	t.warnedFor = max(t.warnedFor-1, 0)
	if in.Pressed(input.KeyEsc) && t.warnedFor == 0 {
		t.warnedFor = 2 * rules.Second
	} else if t.updateMenu(&t.menu) {
		t.bus.PowerOff()
	}
}

func (a *academia) drawCampus() {
	a.screen.Paste(a.titleScene, 0)
	for i := range 3 {
		flight := a.scenes.Age*(2+i)/4 + 250*i
		a.screen.Draw(a.bat.pick(a.scenes.Age/7+i), flight%800-80, 122+12*i+wobble(flight/3, 8))
	}
}

func (t *title) Draw(gfx.Bitmap) {
	t.drawCampus()
	t.drawScores(image.Rect(428, 212, 604, 336))
	t.drawScoresTrouble()
	if t.warnedFor > 0 {
		t.drawNotice(t.in.Help("Press {Esc} again to flee.", "", ""))
	}
	t.drawMenu(&t.menu, helpForAll("{Esc}: flee"))
}

func (t *title) drawScores(box image.Rectangle) {
	t.screen.Outline(box, white)
	heading := image.Rect(box.Min.X, box.Min.Y, box.Max.X, box.Min.Y+20)
	t.screen.Fill(heading, white)
	t.screen.TextCentred(t.font, heading.Add(image.Pt(0, 1)), black, "Honours")
	for place, entry := range t.scores.Entries() {
		score := entry.Score
		y := heading.Max.Y + 6 + 19*place
		t.screen.Text(gfx.BoldFont(), box.Min.X+6, y+3, white, strconv.Itoa(place+1))
		var buffer digits
		text := "-"
		if score > 0 {
			text = string(buffer.of(score))
		}
		t.screen.TextWithin(gfx.BoldFont(), box.Min.X+24, y+3, box.Dx()-36-t.font.Width(text), white, entry.Name)
		t.screen.Text(t.font, box.Max.X-2-t.font.Width(text)-min(8, 160-t.font.Width(text)), y, white, text)
	}
}

func (a *academia) drawScoresTrouble() {
	if err := a.scores.Err(); err != nil {
		a.drawNotice(err.Error())
	}
}

// drawNotice shows a line, if there is one, above the help.
func (a *academia) drawNotice(notice string) {
	if notice != "" {
		box := image.Rect(0, 364, 640, 382)
		a.screen.Fill(box, white)
		a.screen.TextCentred(gfx.BoldFont(), box, black, notice)
	}
}

// digits holds a number's text without allocating.
type digits [10]byte

func (d *digits) of(n uint32) []byte { return strconv.AppendUint(d[:0], uint64(n), 10) }

// wobble goes from 0 up to height and back as n grows.
func wobble(n, height int) int {
	n = n%(2*height) - height
	return height - fixed.Abs(n)
}
