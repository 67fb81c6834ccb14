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
	o.menu = a.newOverMenu(func() { a.scenes.Show(newPlay(a)) }, func() { a.scenes.Show(newTitle(a)) })
	a.keepMusicGoing()
	return o
}

func (a *academia) newOverMenu(again, retreat func()) ui.Form {
	return a.newMenu(image.Rect(224, 268, 416, 304),
		&ui.Button{Label: "PLAY AGAIN", OnPress: again},
		&ui.Button{Label: "RETREAT", OnPress: retreat},
	)
}

func (o *gameOver) Update(*input.Driver) {
	o.followScores()
	if o.updateMenu(&o.menu) {
		o.scenes.Show(newTitle(o.academia))
	}
}

func (o *gameOver) Draw(screen gfx.Bitmap) {
	screen.Paste(o.overScene, 0)
	screen.Draw(o.ghost.pick(o.scenes.Age/24), 288, 106+wobble(o.scenes.Age/8, 6))
	screen.TextCentred(o.font, image.Rect(140, 184, 500, 200), white, "Class dismissed")
	screen.TextCentred(o.font, image.Rect(140, 214, 500, 230), white, o.score)
	screen.TextCentred(gfx.BoldFont(), image.Rect(140, 238, 500, 254), white, o.verdict)
	o.drawScoresTrouble()
	o.drawMenu(&o.menu, helpForAll("{Esc}: retreat"))
}
