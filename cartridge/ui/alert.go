package ui

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
)

// An Alert is a dialog that tells or asks something, and waits for an answer. Each answer's
// OnPress must put it away. It can be pushed on a scene.Stack.
type Alert struct {
	Form
	drawBox func(gfx.Bitmap)
}

// NewAlert returns one with a look of your own: drawBox draws all but the buttons. The first
// answer should be the harmless one. It has the focus, and Esc gives it.
func NewAlert(theme Theme, drawBox func(gfx.Bitmap), answers ...*Button) *Alert {
	a := &Alert{Form{Theme: theme, Mode: Menu}, drawBox}
	for i, answer := range answers {
		if i == 0 {
			answer.Key = input.KeyEsc
		}
		a.Add(answer)
	}
	return a
}

// Ask returns an Alert that shows a text in a box, with the answers side by side below it.
func Ask(theme Theme, box image.Rectangle, text string, answers ...*Button) *Alert {
	const margin = 6
	inside, height := box.Inset(margin), theme.Font.Height()+margin
	step := (inside.Dx() + margin) / max(len(answers), 1)
	Row(gfx.Box(inside.Min.X, inside.Max.Y-height, step-margin, height), image.Pt(step, 0), answers...)
	inside.Max.Y -= height + margin
	return NewAlert(theme, func(b gfx.Bitmap) {
		b.Panel(box, theme.Paper, theme.Ink)
		b.ParagraphCentred(theme.Font, inside, theme.Ink, text)
	}, answers...)
}

// Update works the buttons with a frame's input.
func (a *Alert) Update(in *input.Driver) { a.Form.Update(in) }

// Draw draws the box and the buttons.
func (a *Alert) Draw(b gfx.Bitmap) {
	a.drawBox(b)
	a.Form.Draw(b)
}
