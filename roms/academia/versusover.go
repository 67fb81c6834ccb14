package academia

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/academia/internal/duel"
)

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

func (o *versusOver) Update(in *input.Driver) {
	switch seed, started := o.link.Match(); {
	case !started: // a new partner has turned up
		o.scenes.Show(lobby{o.academia})
	case seed != o.seed:
		o.scenes.Show(newVersus(o.academia, seed))
	case in.PressedLetter(input.KeyR):
		o.link.AskAgain()
	case o.updateMenu(&o.menu):
		o.retreat()
	}
}

func (o *versusOver) Draw(screen gfx.Bitmap) {
	partner := o.link.Partner()
	screen.Paste(o.overScene, 0)
	o.drawScores(128, o.score, partner.Score)

	banner := image.Rect(176, 188, 464, 216)
	switch verdict := o.link.Verdict(); {
	case verdict != duel.Undecided:
		screen.Fill(banner, white)
		screen.TextCentred(o.font, banner, black, [...]string{duel.Won: "WINNER: YOU", duel.Lost: "WINNER: RIVAL", duel.Tie: "WINNER: TIE"}[verdict])
	case partner.Presence == duel.Unheard:
		screen.Outline(banner, white)
		screen.TextCentred(o.font, banner, white, "LINK LOST")
	default:
		screen.Outline(banner, white)
		lives := [...]string{"", "Rival has 1 life", "Rival has 2 lives", "Rival has 3 lives"}
		screen.TextCentred(o.font, banner, white, lives[partner.Lives])
	}
	screen.TextCentred(gfx.BoldFont(), image.Rect(140, 226, 500, 240), white, o.news())
	if o.link.AskedAgain() && o.scenes.Age%70 < 50 {
		waiting := "Waiting for your rival to play again..."
		if partner.Presence != duel.Present {
			waiting = "Waiting for a rival..."
		}
		screen.TextCentred(gfx.BoldFont(), image.Rect(140, 244, 500, 258), white, waiting)
	}
	o.drawMenu(&o.menu, helpForAll("{Esc}: retreat"))
}

func (o *versusOver) news() string {
	switch partner := o.link.Partner(); {
	case partner.Presence == duel.Left:
		return "Your rival has quit."
	case partner.Presence == duel.Unheard && o.link.Verdict() == duel.Undecided:
		return "No result until your rival is back."
	case partner.Presence == duel.Unheard:
		return "The link is lost, but the result stands."
	case partner.Again:
		return "Your rival wants to play again."
	}
	return ""
}
