package academia

import (
	"fmt"
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
)

type gameOver struct {
	*academia
	menu           ui.Form
	points         uint32
	score, verdict string
	signature      *ui.Form // It is nil unless the score is among the best, and has no name yet.
}

// newGameOver shows a score, and its place among the best: from 1, or 0 for none.
func newGameOver(a *academia, score uint32, place int) *gameOver {
	o := &gameOver{academia: a, points: score, score: fmt.Sprint("SCORE: ", score)}
	switch {
	case place == 1:
		o.verdict = "Top of the class!"
	case place > 1:
		o.verdict = fmt.Sprintf("Number %d on the honours board", place)
	case a.scores.At(1) > 0:
		o.verdict = fmt.Sprint("The best is ", a.scores.At(1))
	}
	o.menu = a.newOverMenu(o.playAgain, o.retreat)
	if place > 0 {
		a.initials.Rect, a.initials.OnDone = image.Rect(228, 122, 412, 172), o.sign
		o.signature = &ui.Form{Theme: o.menu.Theme, Mode: ui.Menu}
		o.signature.Add(&a.initials)
	}
	a.keepMusicGoing()
	return o
}

func (a *academia) newOverMenu(again, retreat func()) ui.Form {
	return a.newMenu(image.Rect(224, 268, 416, 304),
		&ui.Button{Label: "PLAY AGAIN", OnPress: again},
		&ui.Button{Label: "RETREAT", OnPress: retreat},
	)
}

// isSigning reports whether the keys go to the initials. They do until a button is chosen.
func (o *gameOver) isSigning() bool { return o.signature != nil && o.menu.Focus == nil }

func (o *gameOver) sign() {
	if o.signature != nil {
		o.scores.Sign(o.points, o.initials.Text())
		o.signature = nil
	}
}

func (o *gameOver) playAgain() {
	o.sign()
	o.scenes.Show(newPlay(o.academia))
}

func (o *gameOver) retreat() {
	o.sign()
	o.scenes.Show(newTitle(o.academia))
}

func (o *gameOver) Update(in *input.Driver) {
	o.followScores()
	isForMenu := in.Pressed(input.KeyTab) || in.Pressed(input.KeyEsc) || in.PressedLetter(input.KeyQ) ||
		(in.PointerMoved() || in.Clicked()) && !in.Pointer().In(o.initials.Rect)
	switch {
	case o.isSigning() && !isForMenu:
		o.signature.Update(in)
	case in.PressedLetter(input.KeyR):
		o.playAgain()
	case o.updateMenu(&o.menu):
		o.retreat()
	}
}

func (o *gameOver) Draw(screen gfx.Bitmap) {
	screen.Paste(o.overScene, 0)
	if o.signature != nil {
		screen.TextCentred(gfx.BoldFont(), image.Rect(140, 106, 500, 120), white, "Sign the honours board")
		o.initials.Draw(screen.Clip(o.initials.Rect), &o.signature.Theme, o.isSigning())
	} else {
		screen.Draw(o.ghost.pick(o.scenes.Age/24), 288, 106+wobble(o.scenes.Age/8, 6))
	}
	screen.TextCentred(o.font, image.Rect(140, 184, 500, 200), white, "Class dismissed")
	screen.TextCentred(o.font, image.Rect(140, 214, 500, 230), white, o.score)
	screen.TextCentred(gfx.BoldFont(), image.Rect(140, 238, 500, 254), white, o.verdict)
	o.drawScoresTrouble()
	if o.isSigning() {
		o.drawButtons(&o.menu, 0)
		o.drawHelp(help{"Type three letters", "D-pad: letters", "Tap the arrows"}, help{"{Return}: sign", "{fire}: next", ""}, help{keys: "Tab: buttons"}, helpForAll("{Esc}: retreat"))
		o.drawPointer()
		return
	}
	o.drawMenu(&o.menu, helpForAll("{Esc}: retreat"))
}
