package editor

import "github.com/vconsole/vconsole/roms/snizard/internal/level"

// wizard returns who plays the next attempt. A level that lends one is built around its
// ability, so the loan is taken unless the player declines it.
func (e *Editor) wizard() level.Character {
	if e.level.Lend != "" && !e.declinesLoan {
		return e.level.Lend
	}
	return e.account.Profile.WizardFor(e.level)
}

func (e *Editor) canSwapWizard() bool {
	return e.level.Lend != "" && e.level.Lend != e.account.Profile.WizardFor(e.level)
}

func (e *Editor) swapWizard() {
	e.declinesLoan = !e.declinesLoan
	e.shell.PlayEffect("ability")
	e.refresh()
}
