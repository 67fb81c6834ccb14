// Package play has the screens of an attempt at a level of Snizard: the game itself, its
// pause, its victory and its replay.
package play

import (
	"slices"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/roms/snizard/internal/account"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

// A Launcher starts the attempts at one level, and says where they lead.
type Launcher struct {
	Shell   *shell.Shell
	Account *account.Account
	LevelID string

	Restart func()         // It starts a new attempt from the blueprint.
	Edit    func(won bool) // It goes back to the blueprint.
	Leave   func()         // It goes back to the list of levels.
	Next    Next
}

// Next is where a win leads.
type Next struct {
	Label string
	Go    func(placed []level.Row)
}

// Start shows a new attempt. Its layout has taken some items from the bag.
func (l *Launcher) Start(run *rules.Run, spent []profile.Item) {
	l.Shell.Show(l.newAttempt(run, spent))
}

// An attempt is one go at a blueprint. The profile pays for what it uses only if it is
// won, so that trying again is free.
type attempt struct {
	shell *shell.Shell
	from  *Launcher
	run   *rules.Run
	view  *runView
	spent []profile.Item
	bag   []profile.Item // These are the inventory's slots, empty where an item is spent.

	deadEnd    string      // It says why the attempt can no longer be won, or is empty.
	checkpoint *checkpoint // It is nil until every rival is beaten.

	slotToUse         int // It is noSlot, unless an item of the bag is to be used in the next frame.
	framesSinceEnd    int
	framesFireHeld    int
	pointerFramesLeft int
}

const (
	lingerFrames  = 50               // The player sees the end for this long before the next screen comes.
	pauseFrames   = rules.Second     // Fire pauses when it is held for this long, since a joystick has no Esc.
	pointerFrames = 2 * rules.Second // A pointer that has stopped shows for this long.
	noSlot        = -1
)

func (l *Launcher) newAttempt(run *rules.Run, spent []profile.Item) *attempt {
	l.Shell.PlayTune(run.World().Level.Tune)
	bag, _ := emptied(l.Account.Profile.Inventory, spent)
	return &attempt{shell: l.Shell, from: l, run: run, view: &runView{rasters: &l.Shell.Rasters}, spent: spent, bag: bag, slotToUse: noSlot}
}

// emptied returns an inventory with a gap for each spent item, so the rest keep their keys.
// It also lists the spent items that the inventory lacks.
func emptied(inventory, spent []profile.Item) (bag, missing []profile.Item) {
	bag = slices.Clone(inventory)
	for _, item := range spent {
		if i := slices.Index(bag, item); i >= 0 {
			bag[i] = profile.Item{}
		} else {
			missing = append(missing, item)
		}
	}
	return bag, missing
}

func (a *attempt) Update(in *input.Driver) {
	a.pointerFramesLeft--
	if in.PointerMoved() {
		a.pointerFramesLeft = pointerFrames
	}
	a.framesFireHeld++
	if in.Stick(1) != input.StickFire {
		a.framesFireHeld = 0
	}
	switch {
	case a.run.Over():
		a.linger(in)
	case in.Pressed(input.KeyEsc) || in.ClickedIn(pauseArea) || a.framesFireHeld == pauseFrames:
		a.shell.Replace(newPause(a))
	case in.PressedLetter(input.KeyR):
		a.from.Restart()
	case a.deadEnd != "" && in.PressedLetter(input.KeyB):
		a.from.Edit(false)
	default:
		a.run.Step(a.controls(in))
		for _, name := range a.run.Sounds() {
			a.shell.PlayEffect(name)
		}
		a.lookForDeadEnd()
		a.lookForCheckpoint()
	}
}

// lookForDeadEnd asks the rules once a second. Anything in the bag may yet save the day.
func (a *attempt) lookForDeadEnd() {
	if a.run.Frame()%rules.Second != 0 || a.deadEnd != "" && !a.run.Cheated() {
		return
	}
	a.deadEnd = ""
	hasItems := slices.ContainsFunc(a.bag, func(item profile.Item) bool { return item != profile.Item{} })
	if !hasItems && !a.run.Cheated() {
		a.deadEnd = a.run.Hopeless()
	}
	if a.deadEnd != "" {
		a.shell.PlayEffect("refuse")
	}
}

func (a *attempt) HidesPointer() bool { return a.pointerFramesLeft <= 0 }

func (a *attempt) linger(in *input.Driver) {
	a.framesSinceEnd++
	switch {
	case a.run.Outcome().Result == rules.Won:
		a.shell.Replace(newVictory(a))
	case in.PressedLetter(input.KeyR):
		a.from.Restart()
	case a.checkpoint != nil && in.PressedLetter(input.KeyC):
		a.goOn()
	case a.framesSinceEnd == 1:
		a.shell.PlayTune("lost")
	case a.framesSinceEnd == lingerFrames:
		r := newReplay(a.shell, a.view, a.run, "build", func() { a.from.Edit(false) })
		r.offerRetries(a)
		a.shell.Show(r)
	}
}
