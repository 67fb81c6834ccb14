package play

import (
	"slices"

	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// A checkpoint is an attempt as it stood at the first safe moment after its last rival was beaten.
type checkpoint struct {
	run   *rules.Run
	spent []profile.Item
}

// checkpointEvery is how many frames pass between two looks for a safe moment, since each plays a second ahead.
const checkpointEvery = 6

func (a *attempt) lookForCheckpoint() {
	if a.checkpoint == nil && a.run.RivalsLeft() == 0 && a.run.Frame()%checkpointEvery == 0 && a.run.Safe() {
		a.checkpoint = &checkpoint{a.run.Clone(), slices.Clone(a.spent)}
	}
}

// goOn takes a lost attempt back to its checkpoint, clock and all, as a saved game would.
func (a *attempt) goOn() {
	*a.run = *a.checkpoint.run.Clone() // The blueprint holds this run, to show its paths later.
	next := a.from.newAttempt(a.run, slices.Clone(a.checkpoint.spent))
	next.checkpoint = a.checkpoint
	a.shell.Show(next)
}
