package snizard

import "fmt"

// report tells of the profiles that could not be loaded, one at a time.
type report struct {
	page
	problems []error
	at       int
}

func newReport(s *snizard, problems []error) *report {
	r := &report{page: newPage(s, s.showLogin), problems: problems}
	r.button(footSlot(3), "Go on", func() {
		if r.at++; r.at == len(problems) {
			s.showLogin()
		}
	})
	return r
}

func (r *report) draw() {
	r.drawPage(fmt.Sprintf("Trouble with a save (%d of %d)", r.at+1, len(r.problems)), "Return: go on")
	drawFrame(r.screen, boxAt(16, 40, 288, 110), false)
	drawParagraph(r.screen, boxAt(24, 50, 272, 77), inkLight, r.problems[r.at].Error())
	drawParagraph(r.screen, boxAt(24, 132, 272, 11), inkLime, "No other profile is harmed.")
	r.drawForm()
	r.drawPointer()
}
