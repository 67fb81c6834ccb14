package level

import (
	"errors"
	"image"
	"slices"
)

// A Blueprint is a layout in the making. It holds only rows that keep the
// rules of placement, and a change that would break them is refused with an
// error short enough to show on one line of the screen.
type Blueprint struct {
	level     *Level
	inventory []Object
	rows      []Row
	history   [][]Row
}

// NewBlueprint returns an empty blueprint, to be filled from the level's bank
// and from the player's inventory, whose objects are one tile each.
func NewBlueprint(l *Level, inventory []Object) *Blueprint {
	return &Blueprint{level: l, inventory: slices.Clone(inventory)}
}

// Level returns the level that is being built on.
func (b *Blueprint) Level() *Level { return b.level }

// Layout returns a copy of what has been placed.
func (b *Blueprint) Layout() Layout { return Layout{Rows: slices.Clone(b.rows)} }

// At returns the placed row that covers a tile.
func (b *Blueprint) At(x, y int) (Row, bool) {
	i := rowAt(b.rows, image.Pt(x, y))
	if i < 0 {
		return Row{}, false
	}
	return b.rows[i], true
}

// Used reports which slots of the bank and of the inventory are on the map.
// The bank is drawn on first, so the inventory is never spent needlessly.
func (b *Blueprint) Used() (bank, inventory []bool) {
	used, _ := b.assignSlots(b.rows)
	n := len(b.level.Bank)
	return used[:n:n], used[n:]
}

// assignSlots finds each row a slot in the bank or, after that, in the inventory.
func (b *Blueprint) assignSlots(rows []Row) (used []bool, enough bool) {
	stock := slices.Clone(b.level.Bank)
	for _, o := range b.inventory {
		stock = append(stock, Piece{o, 1})
	}
	used = make([]bool, len(stock))
	for _, r := range rows {
		i := slices.Index(stock, r.Piece())
		if i < 0 || r.Object == "" {
			return used, false
		}
		stock[i], used[i] = Piece{}, true
	}
	return used, true
}

// CanPlace returns the error that Place would.
func (b *Blueprint) CanPlace(r Row) error { return b.check(append(slices.Clone(b.rows), r)) }

// Place adds a row.
func (b *Blueprint) Place(r Row) error { return b.change(append(slices.Clone(b.rows), r)) }

// CanMove returns the error that Move would.
func (b *Blueprint) CanMove(x, y int, to Row) error {
	rest, err := b.without(x, y)
	if err != nil {
		return err
	}
	return b.check(append(rest, to))
}

// Move replaces the row that covers a tile, which also serves to turn it.
func (b *Blueprint) Move(x, y int, to Row) error {
	rest, err := b.without(x, y)
	if err != nil {
		return err
	}
	if old, _ := b.At(x, y); old == to {
		return nil
	}
	return b.change(append(rest, to))
}

// Remove takes back the row that covers a tile.
func (b *Blueprint) Remove(x, y int) error {
	rest, err := b.without(x, y)
	if err != nil {
		return err
	}
	return b.change(rest)
}

// Load replaces everything with a saved layout, in one step of undo. Rows that
// no longer fit, or are no longer owned, are left out and returned.
func (b *Blueprint) Load(layout Layout) (dropped []Row) {
	var rows []Row
	dropped = slices.Clone(layout.Rows)
	// A row may be listed before the one that holds it up.
	for i := 0; i < len(dropped); i++ {
		if more := append(rows, dropped[i]); b.check(more) == nil {
			rows, dropped, i = more, slices.Delete(dropped, i, i+1), -1
		}
	}
	b.set(rows)
	return dropped
}

// Clear takes everything back, in one step of undo.
func (b *Blueprint) Clear() { b.set(nil) }

// Undo takes back the last change, and reports whether there was one.
func (b *Blueprint) Undo() bool {
	last := len(b.history) - 1
	if last < 0 {
		return false
	}
	b.rows, b.history = b.history[last], b.history[:last]
	return true
}

func (b *Blueprint) without(x, y int) ([]Row, error) {
	p := image.Pt(x, y)
	if i := rowAt(b.rows, p); i >= 0 {
		return slices.Delete(slices.Clone(b.rows), i, i+1), nil
	}
	if rowAt(b.level.Rows, p) >= 0 {
		return nil, errors.New("that is part of the level")
	}
	return nil, errors.New("nothing of yours is there")
}

func (b *Blueprint) change(rows []Row) error {
	if err := b.check(rows); err != nil {
		return err
	}
	b.set(rows)
	return nil
}

func (b *Blueprint) set(rows []Row) {
	if !slices.Equal(rows, b.rows) {
		b.history, b.rows = append(b.history, b.rows), rows
	}
}

// check judges a whole layout in which only the last row can be new.
func (b *Blueprint) check(rows []Row) error {
	if len(rows) == 0 {
		return nil
	}
	if _, enough := b.assignSlots(rows); !enough {
		return errors.New("you have none of those left")
	}
	last := len(rows) - 1
	if err := b.level.checkFree(rows[last], rows[:last]); err != nil {
		return err
	}
	return b.level.support(rows, !slices.Contains(b.rows, rows[last]))
}
