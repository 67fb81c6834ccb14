package academia

import (
	"fmt"
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/ui"
)

type gameOver struct {
	*academia
	menu           ui.Form
	score, verdict string
}

// newGameOver shows a score, and its place among the best: from 1, or 0 for none.
func newGameOver(a *academia, score uint32, place int) *gameOver {
	o := &gameOver{academia: a, score: fmt.Sprint("SCORE: ", score)}
	switch {
	case place == 1:
		o.verdict = "Top of the class!"
	case place > 1:
		o.verdict = fmt.Sprintf("Number %d on the honours board", place)
	case a.scores.At(1) > 0:
		o.verdict = fmt.Sprint("The best is ", a.scores.At(1))
	}
	o.menu = a.newOverMenu(func() { a.show(newPlay(a)) }, func() { a.show(newTitle(a)) })
	a.keepMusicGoing()
	return o
}

func (a *academia) newOverMenu(again, retreat func()) ui.Form {
	return a.newMenu(image.Rect(224, 268, 416, 304), image.Pt(0, 44),
		&ui.Button{Label: "PLAY AGAIN", OnPress: again},
		&ui.Button{Label: "RETREAT", OnPress: retreat},
	)
}

func (o *gameOver) update() {
	o.followScores()
	if o.updateMenu(&o.menu) {
		o.show(newTitle(o.academia))
	}
}

func (o *gameOver) draw() {
	s := o.screen
	s.Paste(o.overScene, 0)
	s.Draw(o.ghost.pick(o.age/24), 288, 106+wobble(o.age/8, 6))
	s.TextCentred(o.font, image.Rect(140, 184, 500, 200), white, "Class dismissed")
	s.TextCentred(o.font, image.Rect(140, 214, 500, 230), white, o.score)
	s.TextCentred(gfx.BoldFont(), image.Rect(140, 238, 500, 254), white, o.verdict)
	o.drawScoresTrouble()
	o.drawMenu(&o.menu, "Esc: retreat")
}
