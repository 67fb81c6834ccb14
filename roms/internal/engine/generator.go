package engine

// A Generator adds pieces to a level, upward or to the right, as the camera nears.
type Generator struct {
	Axis   int
	Count  int // With 0 there is no end of pieces.
	Shifts bool
	Pieces []Piece
	Last   *Grid
}

// A Piece is rows that a generator can choose.
type Piece struct {
	*Grid
	From, Until, Weight int // It is used between two distances, in tiles.
}

func (l *Level) growsAlong(axis int) bool { return l.Generator != nil && l.Generator.Axis == axis }

// keptTiles is how much of an endless level stays behind the camera.
const keptTiles = 128

func (w *World) generate() {
	g := w.Level.Generator
	if g == nil {
		return
	}
	reach := CellOf(w.view().grown(sleepMargin + Tile).Max)[X] - w.Level.Width
	if g.Axis == Y {
		reach = -CellOf(w.view().grown(sleepMargin + Tile).Min)[Y]
	}
	for w.Generated <= reach && !w.generatedAll() {
		r, shift := w.choosePiece(), 0
		w.Pieces++
		if g.Shifts {
			shift = w.Roll(r.Width)
		}
		if g.Axis == Y {
			w.Generated += r.Height
			w.lay(r, Vec{0, -w.Generated}, shift)
		} else {
			w.lay(r, Vec{w.Level.Width + w.Generated, w.Level.Height - r.Height}, shift)
			w.Generated += r.Width
		}
		if g.Count == 0 {
			w.forgetBehind(g.Axis)
		}
	}
}

func (w *World) generatedAll() bool {
	g := w.Level.Generator
	return g.Count > 0 && w.Pieces >= g.Count
}

func (w *World) choosePiece() *Grid {
	g := w.Level.Generator
	if g.Last != nil && w.Pieces == g.Count-1 {
		return g.Last
	}
	chosen, total := g.Pieces[0].Grid, 0
	for _, p := range g.Pieces {
		if w.Generated >= p.From && w.Generated < p.Until {
			total += p.Weight
			if w.Roll(total) < p.Weight {
				chosen = p.Grid
			}
		}
	}
	return chosen
}

func (w *World) forgetBehind(axis int) {
	for key, ch := range w.terrain.chunks {
		behind := CellOf(w.Camera)[axis] - key[axis]<<chunkBits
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
