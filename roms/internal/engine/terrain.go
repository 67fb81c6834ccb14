package engine

import (
	"maps"

	"github.com/vconsole/vconsole/cartridge/fixed"
)

const chunkBits = 4

// terrain holds the tiles, and the entities that sleep among them, in square chunks.
// So a level can be sparse, or have no end.
type terrain struct {
	chunks  map[Vec]*chunk
	lastKey Vec
	last    *chunk
}

type chunk struct {
	Cells    [2][1 << (2 * chunkBits)]uint8 // The second layer is only drawn.
	Sleepers []Entity
}

func chunkOf(cell Vec) Vec { return Vec{cell[X] >> chunkBits, cell[Y] >> chunkBits} }

func slotOf(cell Vec) int {
	const mask = 1<<chunkBits - 1
	return cell[Y]&mask<<chunkBits | cell[X]&mask
}

func (t *terrain) find(cell Vec) *chunk {
	if x, y := cell[X]>>chunkBits, cell[Y]>>chunkBits; x != t.lastKey[X] || y != t.lastKey[Y] || t.last == nil {
		t.lastKey, t.last = Vec{x, y}, t.chunks[Vec{x, y}]
	}
	return t.last
}

func (t *terrain) copyFrom(from *terrain) {
	if t.chunks == nil {
		t.chunks = make(map[Vec]*chunk, len(from.chunks))
	}
	maps.DeleteFunc(t.chunks, func(key Vec, _ *chunk) bool { return from.chunks[key] == nil })
	t.last = nil
	for key, source := range from.chunks {
		ch := t.chunks[key]
		if ch == nil {
			ch = new(chunk)
			t.chunks[key] = ch
		}
		ch.Cells, ch.Sleepers = source.Cells, append(ch.Sleepers[:0], source.Sleepers...)
		if len(source.Sleepers) == 0 {
			ch.Sleepers = source.Sleepers[:0:0] // A save tells an empty list from none.
		}
	}
}

func (t *terrain) make(cell Vec) *chunk {
	if t.find(cell) == nil {
		t.last = new(chunk)
		t.chunks[t.lastKey] = t.last
	}
	return t.last
}

func (w *World) wrapped(cell Vec) Vec {
	for axis, size := range [...]int{w.Level.Width, w.Level.Height} {
		if (cell[axis] < 0 || cell[axis] >= size) && w.Level.EdgeToward(axis, cell[axis]) == Wrap {
			cell[axis] = (cell[axis]%size + size) % size
		}
	}
	return cell
}

// nearestImage returns a box as seen from another: across a wrapping edge, if that is nearer.
func (w *World) nearestImage(from, b Box) Box {
	for axis, span := range w.Level.WrapLength {
		if span == 0 {
			continue
		}
		if way := b.Middle()[axis] - from.Middle()[axis]; 2*fixed.Abs(way) > span {
			b.Min[axis], b.Max[axis] = b.Min[axis]-fixed.Sign(way)*span, b.Max[axis]-fixed.Sign(way)*span
		}
	}
	return b
}

// TileAt returns the tile in a cell, or the one behind it, or nil.
func (w *World) TileAt(cell Vec, back bool) *Type {
	if cell[X] < 0 || cell[Y] < 0 || cell[X] >= w.Level.Width || cell[Y] >= w.Level.Height {
		cell = w.wrapped(cell)
	}
	ch := w.terrain.find(cell)
	switch {
	case ch == nil:
		return nil
	case back:
		return w.Game.Types[ch.Cells[1][slotOf(cell)]]
	}
	return w.Game.Types[ch.Cells[0][slotOf(cell)]]
}

func (w *World) setTile(cell Vec, kind int) {
	cell = w.wrapped(cell)
	if w.Level.Holds(cell) {
		slot := &w.terrain.make(cell).Cells[0][slotOf(cell)]
		w.Alive[*slot]--
		w.Alive[kind]++
		*slot = uint8(kind)
	}
}

// lay puts rows into the level from a cell on, shifted sideways by so many tiles.
func (w *World) lay(r *Grid, from Vec, shift int) {
	for i, kind := range r.Cells {
		switch cell := from.Add(Vec{(i%r.Width + shift) % r.Width, i / r.Width}); {
		case kind == 0:
		case r.Back:
			w.terrain.make(cell).Cells[1][slotOf(cell)] = kind
		default:
			w.place(w.Game.Types[kind], CornerOf(cell))
		}
	}
}

// bounds returns the level's extent. Where it is still growing, that is far off.
func (w *World) bounds() Box {
	const far = 1 << 40
	b := Box{Max: CornerOf(Vec{w.Level.Width, w.Level.Height})}
	switch g := w.Level.Generator; {
	case g == nil:
	case g.Axis == X && w.generatedAll():
		b.Max[X] += w.Generated * Tile
	case g.Axis == X:
		b.Max[X] = far
	case w.generatedAll():
		b.Min[Y] = -w.Generated * Tile
	default:
		b.Min[Y] = -far
	}
	return b
}
