// Package editor is Snizard's blueprint: the screen on which the player builds on a level.
package editor

import (
	"fmt"
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/account"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

// An Editor outlives the attempts that start from it, so a loss comes back to the same
// pieces and the same undo.
type Editor struct {
	shell   *shell.Shell
	in      *input.Driver
	account *account.Account
	exits   Exits

	level      *level.Level
	levelID    string
	plan       *level.Blueprint
	bag        []profile.Item // This is the inventory as the plan knows it.
	layoutSlot int
	changes    int // Undo goes back no further than the loading of the layout.

	trays         []tray
	trayCards     []ui.Widget // There is one for each tray.
	layoutButtons []ui.Widget
	wizardCard    ui.Widget // It is nil unless the level lends a wizard.
	panel         *shell.Form
	stepper       ui.Stepper
	cursor        image.Point // It counts tiles.
	onMap         bool        // The cursor is what the player points at.
	hand          *hand       // It is nil while nothing is held.
	refusal       string      // It says why the last thing that was tried has failed.

	camera       camera
	grip         grip
	pointing     bool // The pointer has been used since the keys or the joystick.
	lastPointer  image.Point
	framesAtEdge int

	preview, painted *engine.World // The overview shows the painted one.
	forecasts        forecasts
	declinesLoan     bool       // The player would rather play their own wizard.
	underWay         *rules.Run // This attempt has been started and not yet looked back on.
	lastTry          rules.Report
	hintStep         int // The advice shows this hint, counted from 1, or none for 0.
}

// Exits are the ways out of an editor.
type Exits struct {
	Play       func(run *rules.Run, spent []profile.Item) // It is told what the layout takes from the bag.
	Load, Back func()
}

// New returns the editor of a level, with the player's first layout on it.
func New(sh *shell.Shell, acct *account.Account, l *level.Level, exits Exits) *Editor {
	l = l.On(acct.Profile.Settings.Difficulty)
	e := &Editor{
		shell: sh, in: sh.Input, account: acct, exits: exits,
		level: l, levelID: account.LevelID(l), cursor: l.Spawn(), onMap: true,
		camera: newCamera(l),
	}
	e.camera.centre(l.Spawn().Sub(image.Pt(0, 1)))
	e.hintStep = len(e.hints())
	e.loadLayout(0)
	e.layOutPanel()
	sh.PlayTune("build")
	return e
}

// Reopen shows the editor again after an attempt. A win may have spent objects that the plan used.
func (e *Editor) Reopen(won bool) {
	e.hand, e.refusal, e.grip = nil, "", gripsNothing
	e.lookBack()
	if won || !slices.Equal(e.bag, e.account.Profile.Inventory) {
		e.Reload()
	}
	e.layOutPanel()
	e.shell.PlayTune("build")
	e.shell.Show(e)
}

// Reload loads the layout from the profile again.
func (e *Editor) Reload() {
	e.loadLayout(e.layoutSlot)
	e.layOutPanel()
}

func (e *Editor) loadLayout(slot int) {
	e.bag = slices.Clone(e.account.Profile.Inventory)
	var owned []level.Object
	for _, item := range e.bag {
		owned = append(owned, item.Object)
	}
	e.layoutSlot, e.changes, e.hand, e.refusal = slot, 0, nil, ""
	e.plan = level.NewBlueprint(e.level, owned)
	if lost := e.plan.Load(level.Layout{Rows: e.account.Profile.Layout(e.levelID, slot)}); len(lost) > 0 {
		e.refusal = fmt.Sprintf("%s is left out: it is used up, or no longer fits.", lost[0].Object.Kind().Title)
	}
	e.refresh()
}

// refresh brings the trays and the pictures up to date with the plan.
func (e *Editor) refresh() {
	bank, inventory := e.plan.Used()
	e.trays = e.trays[:0]
	for i, piece := range e.level.Bank {
		e.trays = append(e.trays, tray{piece: piece, used: bank[i]})
	}
	for i, item := range e.bag {
		e.trays = append(e.trays, tray{level.Piece{Object: item.Object, Length: 1}, item.Potion, inventory[i], true})
	}
	if run := e.newRun(); run != nil {
		e.preview = run.World()
		e.forecasts = forecasts{placed: rules.Forecasts(e.level, e.plan.Layout().Rows)}
	}
}

// newRun returns the start of an attempt, or else says why there is none and returns nil.
func (e *Editor) newRun() *rules.Run {
	p := e.account.Profile
	run, err := rules.New(rules.Setup{
		Level: e.level, Placed: e.plan.Layout().Rows, Character: e.wizard(), Rank: p.Ability(e.wizard()),
		Difficulty: p.Settings.Difficulty, Dark: p.Settings.Dark, Coins: p.Coins, Seed: e.shell.Seed,
	})
	if err != nil {
		e.refuse(err)
		return nil
	}
	return run
}

// commit takes the result of a change to the plan, and saves the plan if it was made.
func (e *Editor) commit(err error) {
	if err != nil {
		e.refuse(err)
		return
	}
	e.changes++
	e.save()
}

func (e *Editor) save() {
	e.hand, e.refusal = nil, ""
	e.shell.PlayEffect("place")
	e.refresh()
	slot, rows := e.layoutSlot, e.plan.Layout().Rows
	e.account.Change(func(p *profile.Profile) { p.KeepLayout(e.levelID, slot, rows) })
}

func (e *Editor) refuse(err error) {
	e.refusal = refusalOf(err)
	e.shell.PlayEffect("refuse")
}

func refusalOf(err error) string { return "No: " + err.Error() + "." }

func (e *Editor) clear() {
	if len(e.plan.Layout().Rows) == 0 {
		e.refusal = "There is nothing to clear."
		return
	}
	e.plan.Clear()
	e.commit(nil)
}

func (e *Editor) undo() {
	if e.changes > 0 && e.plan.Undo() {
		e.changes--
		e.save()
	} else {
		e.refusal = "There is nothing to undo."
	}
}

// spent lists the inventory's objects that are on the map.
func (e *Editor) spent() (items []profile.Item) {
	_, used := e.plan.Used()
	for i, item := range e.bag {
		if used[i] {
			items = append(items, item)
		}
	}
	return items
}

// Play starts an attempt at the level as it is now built.
func (e *Editor) Play() {
	e.lookBack()
	if run := e.newRun(); run != nil {
		e.underWay = run
		e.exits.Play(run, e.spent())
	}
}

// SceneName is what a script knows this screen as.
func (e *Editor) SceneName() string { return "blueprint" }
