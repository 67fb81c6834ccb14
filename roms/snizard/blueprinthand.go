package snizard

import (
	"image"
	"slices"

	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// A hand is a piece on its way to the map, or from one place on it to another.
type hand struct {
	piece  level.Piece
	facing level.Facing
	grip   image.Point // from the piece's first tile to the one that is held
	tray   int         // that it came from, or fromMap
	lifted level.Row
	spots  []image.Point // where it can go, if that is not almost anywhere
}

// fromMap is the tray of a piece that was lifted.
const fromMap = -1

// snapped forgives a pointer that is a tile above or below a place for the piece.
func (h *hand) snapped(tile image.Point) image.Point {
	for _, dy := range [...]int{0, 1, -1} {
		if near := tile.Add(image.Pt(0, dy)); slices.Contains(h.spots, near) {
			return near
		}
	}
	return tile
}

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
	from := fromMap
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
	if from := b.hand.lifted; b.hand.tray == fromMap {
		return b.plan.CanMove(from.X, from.Y, row)
	}
	return b.plan.CanPlace(row)
}

// touch puts down what is held, or else lifts what is under the cursor. It reports
// whether there was either.
func (b *blueprint) touch() bool {
	row, found := b.plan.At(b.cursor.X, b.cursor.Y)
	switch h := b.hand; {
	case h != nil && b.held() == h.lifted:
		b.hand = nil
	case h != nil && h.tray == fromMap:
		b.settle(b.plan.Move(h.lifted.X, h.lifted.Y, b.held()))
	case h != nil:
		b.settle(b.plan.Place(b.held()))
	case found:
		b.hand = &hand{piece: row.Piece(), facing: row.Facing, grip: b.cursor.Sub(image.Pt(row.X, row.Y)), tray: fromMap, lifted: row}
		b.findSpots()
		b.effect("tick")
	default:
		return false
	}
	return true
}

// remove sends what is held, or else what is under the cursor, back to its tray.
func (b *blueprint) remove() {
	switch h := b.hand; {
	case h == nil:
		b.settle(b.plan.Remove(b.cursor.X, b.cursor.Y))
	case h.tray == fromMap:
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
