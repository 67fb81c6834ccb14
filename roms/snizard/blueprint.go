package snizard

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// A blueprint is the stage in which the player builds on a level. It outlives the tries
// that start from it, so a loss comes back to the same pieces and the same undo.
type blueprint struct {
	*snizard
	level   *level.Level
	id      string
	plan    *level.Blueprint
	bag     []profile.Item // This is the inventory as the plan knows it.
	slot    int            // which of the level's saved layouts the plan is
	changes int            // since it was loaded, which is as far back as undo goes

	leave  func() // to the screen before this one
	onward sequel

	trays    []tray
	panel    form
	steering steering
	dragging bool        // the left button has been down since it took a piece
	cursor   image.Point // a tile
	onMap    bool        // the cursor is what the player points at
	hand     *hand       // or nil
	refusal  string      // of the last thing tried, until the next

	preview  *engine.World // as a try would start
	overview overview
}

// A sequel is where a win leads. It is told what had been placed.
type sequel struct {
	label  string
	follow func(placed []level.Row)
}

// A tray holds one piece of the bank or of the inventory.
type tray struct {
	box    image.Rectangle
	piece  level.Piece
	potion level.Potion // in place of a piece
	used   bool
}

func (t tray) offers() bool { return t.piece.Object != "" && !t.used }

func newBlueprint(s *snizard, l *level.Level, leave func(), onward sequel) *blueprint {
	b := &blueprint{
		snizard: s, level: l, id: idOf(l), leave: leave, onward: onward,
		cursor: l.Spawn(), overview: newOverview(l, mapArea),
	}
	b.layOutPanel()
	b.choosePlan(0)
	s.play("build")
	return b
}

// idOf returns the name that the profile knows a level by.
func idOf(l *level.Level) string { return cmp.Or(l.ID, profile.OwnID(l.Title)) }

// reopen comes back from a try. A win may have spent objects that the plan used.
func (b *blueprint) reopen(won bool) {
	b.hand, b.refusal = nil, ""
	if won || !slices.Equal(b.bag, b.profile.Inventory) {
		b.reload()
	}
	b.layOutPanel()
	b.play("build")
	b.show(b)
}

func (b *blueprint) reload() { b.choosePlan(b.slot) }

func (b *blueprint) choosePlan(slot int) {
	b.bag = slices.Clone(b.profile.Inventory)
	var owned []level.Object
	for _, item := range b.bag {
		owned = append(owned, item.Object)
	}
	b.slot, b.changes, b.hand, b.refusal = slot, 0, nil, ""
	b.plan = level.NewBlueprint(b.level, owned)
	if lost := b.plan.Load(level.Layout{Rows: b.profile.Layout(b.id, slot)}); len(lost) > 0 {
		b.refusal = fmt.Sprintf("%s is left out: it is used up, or no longer fits.", lost[0].Object.Kind().Title)
	}
	b.refresh()
}

// refresh brings the trays and the pictures up to date with the plan.
func (b *blueprint) refresh() {
	bank, inventory := b.plan.Used()
	b.trays = b.trays[:0]
	for i, piece := range b.level.Bank {
		b.trays = append(b.trays, tray{box: trayBox(i, bankRow), piece: piece, used: bank[i]})
	}
	for i, item := range b.bag {
		b.trays = append(b.trays, tray{trayBox(i, bagRow), level.Piece{Object: item.Object, Length: 1}, item.Potion, inventory[i]})
	}
	run, err := rules.New(b.setup())
	if err != nil {
		b.decline(err)
		return
	}
	b.preview = run.World()
	b.overview.paint(b.preview)
}

func (b *blueprint) setup() rules.Setup {
	p := b.profile
	return rules.Setup{
		Level: b.level, Placed: b.plan.Layout().Rows, Character: p.Character, Rank: p.Ability(p.Character),
		Dark: p.Settings.Dark, Coins: p.Coins, Seed: b.bus.Seed(),
	}
}

// settle takes the result of a change to the plan, and keeps the plan if it was made.
func (b *blueprint) settle(err error) {
	if err != nil {
		b.decline(err)
		return
	}
	b.changes++
	b.keep()
}

func (b *blueprint) keep() {
	b.hand, b.refusal = nil, ""
	b.effect("place")
	b.refresh()
	slot, rows := b.slot, slices.Clone(b.plan.Layout().Rows)
	b.change(func(p *profile.Profile) { p.KeepLayout(b.id, slot, rows) })
}

func (b *blueprint) decline(err error) {
	b.refusal = refusalOf(err)
	b.effect("refuse")
}

func refusalOf(err error) string { return "No: " + err.Error() + "." }

func (b *blueprint) clear() {
	if len(b.plan.Layout().Rows) == 0 {
		b.refusal = "There is nothing to clear."
		return
	}
	b.plan.Clear()
	b.settle(nil)
}

func (b *blueprint) undo() {
	if b.changes > 0 && b.plan.Undo() {
		b.changes--
		b.keep()
	} else {
		b.refusal = "There is nothing to undo."
	}
}

// spent lists the inventory's objects that are on the map.
func (b *blueprint) spent() (items []profile.Item) {
	_, used := b.plan.Used()
	for i, item := range b.bag {
		if used[i] {
			items = append(items, item)
		}
	}
	return items
}

func (b *blueprint) start() {
	run, err := rules.New(b.setup())
	if err != nil {
		b.decline(err)
		return
	}
	b.show(newTry(b, run, b.spent()))
}
