package academia

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/roms/academia/internal/duel"
	"github.com/vconsole/vconsole/roms/academia/internal/rules"
)

const countdownTicks = 3 * rules.Second

// versus is one side of a match. Nothing that arrives on the cable touches its world.
type versus struct {
	*run
	seed     uint64
	startsAt int // The world stands still until the scene is this old.
	wavering int // For so many more ticks, a second Esc or Q gives up.
}

func newVersus(a *academia, seed uint64) *versus {
	return &versus{run: newRun(a, seed, rules.DuelRows), seed: seed, startsAt: countdownTicks}
}

func (v *versus) Update(in *input.Driver) {
	escape := in.Pressed(input.KeyEsc) || in.PressedLetter(input.KeyQ)
	switch {
	case escape && v.wavering > 0:
		v.retreat()
		return
	case v.deadFor == mourningTicks, v.link.Verdict() != duel.Undecided && !v.game.Over():
		v.scenes.Show(newVersusOver(v.academia, v.seed, v.game.Score))
		return
	}
	v.wavering = max(v.wavering-1, 0)
	if escape {
		v.wavering = 2 * rules.Second
	}
	v.beepAtUnusedKeys(input.KeyUp, input.KeyDown, input.KeyLeft, input.KeyRight, input.KeyEsc, input.KeyQ)
	switch left := v.startsAt - v.scenes.Age; {
	case v.waitsForLink():
		v.startsAt = v.scenes.Age + countdownTicks
	case left <= 0:
		v.tick()
		v.link.Report(v.game.Score, v.game.Lives)
	case left%rules.Second == rules.Second-1:
		v.sound.PlayEffect(v.hop)
	}
}

// waitsForLink reports whether a lost link holds the race up. Once either player is
// out, the other has all that is needed to finish.
func (v *versus) waitsForLink() bool {
	partner := v.link.Partner()
	return partner.Presence == duel.Unheard && partner.Lives > 0 && !v.game.Over()
}

func (v *versus) Draw(screen gfx.Bitmap) {
	v.view.draw(screen)
	partner := v.link.Partner()
	screen.Text(v.font, 16, 8, white, "YOU")
	v.drawStatus(128, 8, v.game.Score, v.game.Lives)
	screen.Shade(image.Rect(16, 30, 624, 31), white, 8)
	screen.Text(v.font, 16, 39, white, "RIVAL")
	v.drawStatus(128, 39, partner.Score, partner.Lives)
	v.drawHelp(hopHelp, help{"Q twice: give up", "{Esc} twice: give up", "{Esc} twice: give up"})
	if v.wavering > 0 {
		v.drawNotice("A race has no pause. Once more gives up.")
	}

	switch left := v.startsAt - v.scenes.Age; {
	case v.waitsForLink():
		v.drawLostLink(partner)
	case left > 0:
		v.drawCountdown(left)
	}
}

func (v *versus) drawCountdown(ticksLeft int) {
	box := image.Rect(192, 136, 448, 208)
	v.drawPanel(box)
	v.screen.TextCentred(v.font, image.Rect(box.Min.X, 152, box.Max.X, 168), white, [...]string{"1", "2", "3"}[(ticksLeft-1)/rules.Second])
	v.screen.TextCentred(gfx.BoldFont(), image.Rect(box.Min.X, 180, box.Max.X, 196), white, "The higher score wins")
}

func (v *versus) drawLostLink(partner duel.Standing) {
	box := image.Rect(104, 112, 536, 296)
	v.drawPanel(box)
	line := func(font *gfx.Font, y int, text string) {
		v.screen.TextCentred(font, image.Rect(box.Min.X, y, box.Max.X, y+16), white, text)
	}
	line(v.font, 130, "LINK LOST")
	v.drawScores(168, v.game.Score, partner.Score)
	if v.in.Connected() {
		line(gfx.BoldFont(), 236, "Their console answers, but their game does not.")
	} else {
		line(gfx.BoldFont(), 236, "Your rival's console cannot be reached.")
	}
	line(gfx.BoldFont(), 258, "The race goes on when they are back.")
}

// drawScores draws the two players' scores, one above the other.
func (a *academia) drawScores(top int, yours, rivals uint32) {
	row := func(y int, name string, score uint32) {
		var buffer digits
		text := string(buffer.of(score))
		a.screen.Text(a.font, 184, y, white, name)
		a.screen.Text(a.font, 456-a.font.Width(text), y, white, text)
	}
	row(top, "YOU", yours)
	row(top+26, "RIVAL", rivals)
}
