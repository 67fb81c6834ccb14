package snizard

import (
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
	slot    int // which of the level's saved layouts the plan is
	changes int // since it was loaded, which is as far back as undo goes

	leave  func() // to the screen before this one
	onward sequel

	trays   []tray
	buttons keyBar
	cursor  image.Point // a tile
	onMap   bool        // the cursor is what the player points at
	hand    *hand       // or nil
	refusal string      // of the last thing tried, until the next

	preview  *engine.World // as a try would start
	overview overview
}

// A route is a way out of a screen.
type route struct {
	label  string
	follow func()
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

// A hand is a piece on its way to the map, or from one place on it to another.
type hand struct {
	piece  level.Piece
	facing level.Facing
	grip   image.Point // from the piece's first tile to the one that is held
	tray   int         // that it came from, or -1 if it was lifted
	lifted level.Row
	spots  []image.Point // where it can go, if that is not almost anywhere
}

func newBlueprint(s *snizard, l *level.Level) scene {
	return openBlueprint(s, l, s.showDirectory, sequel{"Next level", func([]level.Row) { s.showNext(l) }})
}

func openBlueprint(s *snizard, l *level.Level, leave func(), onward sequel) *blueprint {
	b := &blueprint{
		snizard: s, level: l, id: s.levelID(l), leave: leave, onward: onward,
		cursor: l.Spawn(), overview: newOverview(l),
	}
	b.choosePlan(0)
	s.play("build")
	return b
}

// reopen comes back from a try. A win may have spent objects that the plan used.
func (b *blueprint) reopen(won bool) {
	if b.hand, b.refusal = nil, ""; won {
		b.choosePlan(b.slot)
	}
	b.layOutButtons()
	b.play("build")
	b.show(b)
}

func (b *blueprint) choosePlan(slot int) {
	var owned []level.Object
	for _, item := range b.profile.Inventory {
		owned = append(owned, item.Object)
	}
	b.slot, b.changes, b.hand, b.refusal = slot, 0, nil, ""
	b.plan = level.NewBlueprint(b.level, owned)
	if lost := b.plan.Load(level.Layout{Rows: b.profile.Layout(b.id, slot)}); len(lost) > 0 {
		b.refusal = fmt.Sprintf("%s is left out: it is used up, or no longer fits.", lost[0].Object.Kind().Title)
	}
	b.layOutButtons()
	b.refresh()
}

// refresh brings the trays and the pictures up to date with the plan.
func (b *blueprint) refresh() {
	bank, inventory := b.plan.Used()
	b.trays = b.trays[:0]
	for i, piece := range b.level.Bank {
		b.trays = append(b.trays, tray{box: trayBox(i, 0), piece: piece, used: bank[i]})
	}
	for i, item := range b.profile.Inventory {
		b.trays = append(b.trays, tray{trayBox(i, 1), level.Piece{Object: item.Object, Length: 1}, item.Potion, inventory[i]})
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
	b.profile.KeepLayout(b.id, b.slot, b.plan.Layout().Rows)
	b.save()
}

func (b *blueprint) decline(err error) {
	b.refusal = refusalOf(err)
	b.effect("refuse")
}

func refusalOf(err error) string { return "No: " + err.Error() + "." }

func (b *blueprint) take(i int) {
	if i < 0 || i >= len(b.trays) || !b.trays[i].offers() {
		return
	}
	b.hand, b.refusal = &hand{piece: b.trays[i].piece, tray: i}, ""
	b.findSpots()
	b.effect("tick")
}

// takeNext goes round the pieces that are left.
func (b *blueprint) takeNext() {
	from := -1
	if b.hand != nil {
		from = b.hand.tray
	}
	for step := range b.trays {
		if i := (from + 1 + step) % len(b.trays); b.trays[i].offers() {
			b.take(i)
			return
		}
	}
}

// held returns the row that the hand would put down.
func (b *blueprint) held() level.Row {
	at := b.cursor.Sub(b.hand.grip)
	return b.hand.piece.At(at.X, at.Y, b.hand.facing)
}

func (b *blueprint) findSpots() {
	h := b.hand
	if h.piece.Object.Kind().Place == level.Anywhere {
		return
	}
	for y := range b.level.Height {
		for x := range b.level.Width {
			if b.canPutDown(h.piece.At(x, y, h.facing)) == nil {
				h.spots = append(h.spots, image.Pt(x, y).Add(h.grip))
			}
		}
	}
}

func (b *blueprint) canPutDown(row level.Row) error {
	if from := b.hand.lifted; b.hand.tray < 0 {
		return b.plan.CanMove(from.X, from.Y, row)
	}
	return b.plan.CanPlace(row)
}

// touch puts down what is held, or else lifts what is under the cursor.
func (b *blueprint) touch() {
	row, found := b.plan.At(b.cursor.X, b.cursor.Y)
	switch h := b.hand; {
	case h != nil && b.held() == h.lifted:
		b.hand = nil
	case h != nil && h.tray < 0:
		b.settle(b.plan.Move(h.lifted.X, h.lifted.Y, b.held()))
	case h != nil:
		b.settle(b.plan.Place(b.held()))
	case found:
		b.hand = &hand{piece: row.Piece(), facing: row.Facing, grip: b.cursor.Sub(image.Pt(row.X, row.Y)), tray: -1, lifted: row}
		b.findSpots()
		b.effect("tick")
	default:
		b.refusal = "Take a piece from the bank first: drag it here, or press Tab."
	}
}

// remove sends what is held, or else what is under the cursor, back to its tray.
func (b *blueprint) remove() {
	switch h := b.hand; {
	case h == nil:
		b.settle(b.plan.Remove(b.cursor.X, b.cursor.Y))
	case h.tray < 0:
		b.settle(b.plan.Remove(h.lifted.X, h.lifted.Y))
	default:
		b.hand = nil
	}
}

// turn turns what is held, what is under the cursor, or the last piece that can turn.
func (b *blueprint) turn() {
	if b.hand != nil {
		b.hand.facing = b.hand.facing.Turned()
		return
	}
	rows := b.plan.Layout().Rows
	if row, found := b.plan.At(b.cursor.X, b.cursor.Y); found && b.onMap {
		rows = []level.Row{row}
	}
	for _, row := range slices.Backward(rows) {
		if row.Object.Kind().Turns {
			row.Facing = row.Facing.Turned()
			b.settle(b.plan.Move(row.X, row.Y, row))
			return
		}
	}
	b.refusal = "Only a piece with an arrow turns."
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
	for i, item := range b.profile.Inventory {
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
