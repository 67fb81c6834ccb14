package editor

import (
	"image"
	"slices"

	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// A tray holds one piece of the bank, or one item of the bag.
type tray struct {
	piece  level.Piece
	potion level.Potion // A tray with a potion has no piece.
	used   bool
	inBag  bool
}

func (t tray) offers() bool { return t.piece.Object != "" && !t.used }

// A hand is a piece on its way to the map, or from one place on it to another.
type hand struct {
	piece  level.Piece
	facing level.Facing
	grip   image.Point // It leads from the piece's first tile to the one that is held.
	tray   int         // The piece came from this one, or else it is fromMap.
	lifted level.Row
	spots  []image.Point // The piece can go here. There are none if it can go almost anywhere.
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

func (e *Editor) take(i int) {
	if i >= len(e.trays) || !e.trays[i].offers() {
		return
	}
	e.refusal = ""
	e.hold(&hand{piece: e.trays[i].piece, tray: i})
}

// takeNext goes round the pieces that are left.
func (e *Editor) takeNext() {
	from := fromMap
	if e.hand != nil {
		from = e.hand.tray
	}
	for step := range e.trays {
		if i := (from + 1 + step) % len(e.trays); e.trays[i].offers() {
			e.take(i)
			return
		}
	}
}

// held returns the row that the hand would put down.
func (e *Editor) held() level.Row {
	at := e.cursor.Sub(e.hand.grip)
	return e.hand.piece.At(at.X, at.Y, e.hand.facing)
}

// hold puts a piece in the hand, and finds the spots where it can go.
func (e *Editor) hold(h *hand) {
	e.hand = h
	e.shell.PlayEffect("tick")
	if h.piece.Object.Kind().Place == level.Anywhere {
		return
	}
	for y := range e.level.Height {
		for x := range e.level.Width {
			if e.canPutDown(h.piece.At(x, y, h.facing)) == nil {
				h.spots = append(h.spots, image.Pt(x, y).Add(h.grip))
			}
		}
	}
}

func (e *Editor) canPutDown(row level.Row) error {
	if from := e.hand.lifted; e.hand.tray == fromMap {
		return e.plan.CanMove(from.X, from.Y, row)
	}
	return e.plan.CanPlace(row)
}

// liftOrPutDown puts down what is held, or else lifts what is under the cursor. It
// reports whether there was either.
func (e *Editor) liftOrPutDown() bool {
	row, found := e.plan.At(e.cursor.X, e.cursor.Y)
	switch h := e.hand; {
	case h != nil && e.held() == h.lifted:
		e.hand = nil
	case h != nil && h.tray == fromMap:
		e.commit(e.plan.Move(h.lifted.X, h.lifted.Y, e.held()))
	case h != nil:
		e.commit(e.plan.Place(e.held()))
	case found:
		e.hold(&hand{piece: row.Piece(), facing: row.Facing, grip: e.cursor.Sub(image.Pt(row.X, row.Y)), tray: fromMap, lifted: row})
	default:
		return false
	}
	return true
}

// remove sends what is held, or else what is under the cursor, back to its tray.
func (e *Editor) remove() {
	switch h := e.hand; {
	case h == nil:
		e.commit(e.plan.Remove(e.cursor.X, e.cursor.Y))
	case h.tray == fromMap:
		e.commit(e.plan.Remove(h.lifted.X, h.lifted.Y))
	default:
		e.hand = nil
	}
}

// turn turns what is held, what is under the cursor, or the last piece that can turn.
func (e *Editor) turn() {
	if e.hand != nil {
		e.hand.facing = e.hand.facing.Turned()
		return
	}
	rows := e.plan.Layout().Rows
	if row, found := e.plan.At(e.cursor.X, e.cursor.Y); found && e.onMap {
		rows = []level.Row{row}
	}
	for _, row := range slices.Backward(rows) {
		if row.Object.Kind().Turns {
			row.Facing = row.Facing.Turned()
			e.commit(e.plan.Move(row.X, row.Y, row))
			return
		}
	}
	e.refusal = "Only a piece with an arrow turns."
}
