package engine

import "github.com/vconsole/vconsole/cartridge/fixed"

const chunkBits = 4

// terrain holds the tiles, and the entities that sleep among them, in square chunks.
// So a level can be sparse, or have no end.
type terrain struct {
	chunks  map[Vec]*chunk
	lastKey Vec
	last    *chunk
}

type chunk struct {
	Cells    [2][1 << (2 * chunkBits)]uint8 // what is played on, and what is behind it
	Sleepers []Entity
}

type cellRef struct{ at Vec }

func cellOf(p Vec) Vec      { return Vec{p[X] >> 12, p[Y] >> 12} }
func cornerOf(cell Vec) Vec { return Vec{cell[X] * Tile, cell[Y] * Tile} }
func chunkOf(cell Vec) Vec  { return Vec{cell[X] >> chunkBits, cell[Y] >> chunkBits} }

// cells yields those that a box covers.
func (b Box) cells(yield func(Vec) bool) {
	from, to := cellOf(b.Min), cellOf(b.Max.sub(Vec{1, 1}))
	for y := from[Y]; y <= to[Y]; y++ {
		for x := from[X]; x <= to[X]; x++ {
			if !yield(Vec{x, y}) {
				return
			}
		}
	}
}

func slotOf(cell Vec) int {
	const mask = 1<<chunkBits - 1
	return cell[Y]&mask<<chunkBits | cell[X]&mask
}

func (t *terrain) find(cell Vec) *chunk {
	if key := chunkOf(cell); key != t.lastKey || t.last == nil {
		t.lastKey, t.last = key, t.chunks[key]
	}
	return t.last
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
		if (cell[axis] < 0 || cell[axis] >= size) && w.Level.edge(axis, cell[axis]) == Wrap {
			cell[axis] = (cell[axis]%size + size) % size
		}
	}
	return cell
}

// beside returns a box as seen from another: across a wrapping edge, if that is nearer.
func (w *World) beside(from, b Box) Box {
	for axis, span := range w.Level.wrap {
		if span == 0 {
			continue
		}
		if way := b.middle()[axis] - from.middle()[axis]; 2*fixed.Abs(way) > span {
			b.Min[axis], b.Max[axis] = b.Min[axis]-fixed.Sign(way)*span, b.Max[axis]-fixed.Sign(way)*span
		}
	}
	return b
}

// TileAt returns the tile in a cell, or the one behind it, or nil.
func (w *World) TileAt(cell Vec, back bool) *Type {
	cell = w.wrapped(cell)
	ch := w.terrain.find(cell)
	switch {
	case ch == nil:
		return nil
	case back:
		return w.Game.Types[ch.Cells[1][slotOf(cell)]]
	}
	return w.Game.Types[ch.Cells[0][slotOf(cell)]]
}

// Holds reports whether a cell is part of the level.
func (l *Level) Holds(cell Vec) bool {
	for axis, size := range [...]int{l.Width, l.Height} {
		if (cell[axis] < 0 || cell[axis] >= size) && !l.growsAlong(axis) && l.edge(axis, 1) != Wrap {
			return false
		}
	}
	return true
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

// lay puts rows into the level from a cell on, turned sideways by so many tiles.
func (w *World) lay(r *rows, from Vec, turn int) {
	for i, kind := range r.cells {
		switch cell := from.add(Vec{(i%r.width + turn) % r.width, i / r.width}); {
		case kind == 0:
		case r.back:
			w.terrain.make(cell).Cells[1][slotOf(cell)] = kind
		default:
			w.place(w.Game.Types[kind], cornerOf(cell))
		}
	}
}

// A generator adds pieces to a level, upward or to the right, as the camera nears.
type generator struct {
	axis   int
	count  int // of pieces, or 0 for no end
	turns  bool
	pieces []piece
	last   *rows // or nil
}

type piece struct {
	*rows
	from, until, weight int // it is used between these distances, in tiles
}

func (l *Level) growsAlong(axis int) bool { return l.generator != nil && l.generator.axis == axis }

// keptTiles is how much of an endless level stays behind the camera.
const keptTiles = 128

func (w *World) generate() {
	g := w.Level.generator
	if g == nil {
		return
	}
	reach := cellOf(w.view().grown(sleepMargin + Tile).Max)[X] - w.Level.Width
	if g.axis == Y {
		reach = -cellOf(w.view().grown(sleepMargin + Tile).Min)[Y]
	}
	for w.Generated <= reach && !w.generatedAll() {
		r, turn := w.choosePiece(), 0
		w.Pieces++
		if g.turns {
			turn = w.roll(r.width)
		}
		if g.axis == Y {
			w.Generated += r.height
			w.lay(r, Vec{0, -w.Generated}, turn)
		} else {
			w.lay(r, Vec{w.Level.Width + w.Generated, w.Level.Height - r.height}, turn)
			w.Generated += r.width
		}
		if g.count == 0 {
			w.forgetBehind(g.axis)
		}
	}
}

func (w *World) generatedAll() bool {
	g := w.Level.generator
	return g.count > 0 && w.Pieces >= g.count
}

func (w *World) choosePiece() *rows {
	g := w.Level.generator
	if g.last != nil && w.Pieces == g.count-1 {
		return g.last
	}
	chosen, total := g.pieces[0].rows, 0
	for _, p := range g.pieces {
		if w.Generated >= p.from && w.Generated < p.until {
			total += p.weight
			if w.roll(total) < p.weight {
				chosen = p.rows
			}
		}
	}
	return chosen
}

func (w *World) forgetBehind(axis int) {
	for key, ch := range w.terrain.chunks {
		behind := cellOf(w.Camera)[axis] - key[axis]<<chunkBits
		if axis == Y {
			behind = -behind
		}
		if behind > keptTiles {
			for _, kind := range ch.Cells[0] {
				w.Alive[kind]--
			}
			for i := range ch.Sleepers {
				w.Alive[ch.Sleepers[i].Type]--
			}
			delete(w.terrain.chunks, key)
		}
	}
	w.terrain.last = nil
}

// bounds returns the level's extent. Where it is still growing, that is far off.
func (w *World) bounds() Box {
	const far = 1 << 40
	b := Box{Max: cornerOf(Vec{w.Level.Width, w.Level.Height})}
	switch g := w.Level.generator; {
	case g == nil:
	case g.axis == X && w.generatedAll():
		b.Max[X] += w.Generated * Tile
	case g.axis == X:
		b.Max[X] = far
	case w.generatedAll():
		b.Min[Y] = -w.Generated * Tile
	default:
		b.Min[Y] = -far
	}
	return b
}
