package snizard

import (
	"fmt"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
)

// A route is a way out of a screen.
type route struct {
	label  string
	follow func()
}

// A dialog tells or asks something, and waits for an answer.
type dialog struct {
	page
	heading, text string
}

// ask shows a dialog. Its first answer is the harmless one, which Esc gives too.
func (s *snizard) ask(heading, text string, harmless route, others ...route) {
	d := &dialog{newPage(s), heading, text}
	d.keyButton(footSlot(3), harmless.label, input.KeyEsc, harmless.follow)
	for i, answer := range others {
		d.button(footSlot(i), answer.label, answer.follow)
	}
	s.show(d)
}

// report tells of the profiles that could not be loaded, one at a time, before the login.
func (s *snizard) report(problems []string) {
	if len(problems) == 0 {
		s.showLogin()
		return
	}
	text := fmt.Sprintf("%s. It is left as it is, and no other profile is harmed.", problems[0])
	s.ask("Trouble with a save", text, route{"Go on", func() { s.report(problems[1:]) }})
}

func (d *dialog) draw() {
	d.drawPage(d.heading, d.menuHelp("choose"))
	font, box := gfx.SlimFont(), gfx.Box(28, 30, 264, 130)
	const margin = 10
	lines := len(font.Wrap(d.text, box.Dx()-2*margin))
	spare := max(box.Dy()-2*margin-lines*font.Height(), 0)
	box.Min.Y, box.Max.Y = box.Min.Y+spare/2, box.Max.Y-spare/2
	drawFrame(d.screen, box, false)
	drawParagraph(d.screen, box.Inset(margin), inkLight, d.text)
	d.Draw(d.screen)
	d.drawPointer()
}
