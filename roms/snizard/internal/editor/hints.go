package editor

import (
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// earnestFrames is how long an attempt must have lasted for giving it up to count as a loss.
const earnestFrames = 5 * rules.Second

// lookBack takes in the attempt that has been left: its paths, and whether it was lost.
func (e *Editor) lookBack() {
	run := e.underWay
	if run == nil {
		return
	}
	e.underWay, e.lastTry = nil, run.Report()
	if run.Outcome().Result == rules.Won || !run.Over() && run.Frame() < earnestFrames {
		return
	}
	if len(e.hints()) < len(e.level.Hints) {
		e.account.Change(func(p *profile.Profile) { p.Lose(e.levelID) })
	}
	e.hintStep = len(e.hints())
	if e.hintStep > 0 {
		e.onMap = false // What is under the cursor would take the hint's place.
	}
}

// hints returns those that the player's losses have earned.
func (e *Editor) hints() []string {
	return e.level.Hints[:min(e.account.Profile.HintsEarned(e.levelID), len(e.level.Hints))]
}

// nextHint goes round the hints that have been earned.
func (e *Editor) nextHint() {
	switch {
	case len(e.level.Hints) == 0:
		e.refusal = "This level has no hints."
	case len(e.hints()) == 0:
		e.refusal = "Try it first. The first hint comes after a loss, and another after every two more."
	default:
		e.hintStep, e.refusal, e.hand, e.onMap = e.hintStep%len(e.hints())+1, "", nil, false
		e.shell.PlayEffect("tick")
	}
}
