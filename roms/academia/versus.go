package academia

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/academia/internal/duel"
	"github.com/vconsole/vconsole/roms/academia/internal/rules"
)

const countdownTicks = 3 * rules.Second

// versus is one side of a match. Nothing that arrives on the cable touches its world.
type versus struct {
	*run
	seed     uint64
	wavering int // ticks for which a second Esc gives up
}

func newVersus(a *academia, seed uint64) *versus {
	return &versus{run: newRun(a, seed, rules.DuelRows), seed: seed}
}

func (v *versus) update() {
	escape := v.in.Pressed(input.KeyEsc)
	switch {
	case v.in.Pressed(input.KeyQ), escape && v.wavering > 0:
		v.retreat()
		return
	case v.deadFor == mourningTicks, v.link.Verdict() != duel.Undecided && !v.game.Over():
		v.show(newVersusOver(v.academia, v.seed, v.game.Score))
		return
	}
	if v.wavering = max(v.wavering-1, 0); escape {
		v.wavering = 2 * rules.Second
	}
	v.beepAtUnusedKeys(input.KeyUp, input.KeyDown, input.KeyLeft, input.KeyRight, input.KeyEsc)
	if v.age >= countdownTicks {
		v.tick()
		v.link.Report(v.game.Score, v.game.Lives)
	} else if v.age%rules.Second == 1 {
		v.sound.PlayEffect(v.hop)
	}
}

func (v *versus) draw() {
	v.view.draw(v.screen)
	partner := v.link.Partner()
	v.screen.Text(v.font, 16, 8, white, "YOU")
	v.drawStatus(128, 8, v.game.Score, v.game.Lives)
	v.screen.Shade(image.Rect(16, 30, 624, 31), white, 8)
	v.screen.Text(v.font, 16, 39, white, "RIVAL")
	v.drawStatus(128, 39, partner.Score, partner.Lives)
	ui.DrawBar(v.screen, gfx.BoldFont(), helpLine, white, "Arrows or joystick: hop", "Q: give up")
	if v.wavering > 0 {
		v.drawNotice("A race has no pause. Esc again gives up.")
	}

	if left := countdownTicks - v.age; left > 0 {
		box := image.Rect(192, 136, 448, 208)
		v.drawPanel(box)
		v.screen.TextCentred(v.font, image.Rect(box.Min.X, 152, box.Max.X, 168), white, [...]string{"1", "2", "3"}[(left-1)/rules.Second])
		v.screen.TextCentred(gfx.BoldFont(), image.Rect(box.Min.X, 180, box.Max.X, 196), white, "The higher score wins")
	}
}

// versusOver follows the partner until there is a result, and then until a rematch.
type versusOver struct {
	*academia
	seed  uint64
	score uint32
	menu  ui.Form
}

func newVersusOver(a *academia, seed uint64, score uint32) *versusOver {
	a.keepMusicGoing()
	return &versusOver{a, seed, score, a.newOverMenu(a.link.AskAgain, a.retreat)}
}

func (o *versusOver) update() {
	switch seed, started := o.link.Match(); {
	case !started: // a new partner has turned up
		o.show(lobby{o.academia})
	case seed != o.seed:
		o.show(newVersus(o.academia, seed))
	case o.updateMenu(&o.menu):
		o.retreat()
	}
}

func (o *versusOver) draw() {
	s, partner := o.screen, o.link.Partner()
	s.Paste(o.overScene, 0)
	row := func(y int, name string, score uint32) {
		var buffer digits
		text := string(buffer.of(score))
		s.Text(o.font, 184, y, white, name)
		s.Text(o.font, 456-o.font.Width(text), y, white, text)
	}
	row(128, "YOU", o.score)
	row(154, "RIVAL", partner.Score)

	banner := image.Rect(176, 188, 464, 216)
	if verdict := o.link.Verdict(); verdict == duel.Undecided {
		s.Outline(banner, white)
		lives := [...]string{"", "Rival has 1 life", "Rival has 2 lives", "Rival has 3 lives"}
		s.TextCentred(o.font, banner, white, lives[partner.Lives])
	} else {
		s.Fill(banner, white)
		s.TextCentred(o.font, banner, black, [...]string{duel.Won: "WINNER: YOU", duel.Lost: "WINNER: RIVAL", duel.Tie: "WINNER: TIE"}[verdict])
	}
	s.TextCentred(gfx.BoldFont(), image.Rect(140, 226, 500, 240), white, news(partner))
	if o.link.AskedAgain() && o.age%70 < 50 {
		waiting := "Waiting for your rival to play again..."
		if partner.Presence != duel.Present {
			waiting = "Waiting for a rival..."
		}
		s.TextCentred(gfx.BoldFont(), image.Rect(140, 244, 500, 258), white, waiting)
	}
	o.drawMenu(&o.menu, "Esc: retreat")
}

func news(partner duel.Standing) string {
	switch {
	case partner.Presence == duel.Left:
		return "Your rival has quit."
	case partner.Presence == duel.CutOff:
		return "The connection broke: your rival is gone."
	case partner.Presence == duel.Silent:
		return "Your rival went silent for five seconds."
	case partner.Again:
		return "Your rival wants to play again."
	case partner.GaveUp:
		return "Your rival could not hear your console."
	}
	return ""
}
