package rules

import (
	"errors"
	"image"
	"slices"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

func rowAt(rows []level.Row, cell engine.Vec) (level.Row, bool) {
	for _, row := range rows {
		if image.Pt(cell[x], cell[y]).In(row.Bounds()) {
			return row, true
		}
	}
	return level.Row{}, false
}

func (r *Run) allRows() []level.Row { return slices.Concat(r.setup.Level.Rows, r.placed) }

// lay puts rows into the world.
func (r *Run) lay(rows []level.Row) {
	all := r.allRows()
	for _, row := range rows {
		t := r.Type(string(row.Object))
		if left := r.Type(t.Name + "-left"); left != nil && row.Facing == level.Left {
			t = left
		}
		under := r.Type(t.Name + "-under")
		for _, p := range row.Cells() {
			cell, t := engine.Vec{p.X, p.Y}, t
			if under != nil {
				if above, _ := rowAt(all, engine.Vec{p.X, p.Y - 1}); above.Object == row.Object {
					t = under
				}
			}
			if e := r.world.Put(t, cell); e != nil {
				e.Facing = row.Facing.Sign()
			}
			if row.Beat > 0 {
				r.beats = append(r.beats, beat{cell, row.Beat * row.Facing.Sign()})
			}
		}
	}
	r.bonds = nil
	r.setGlue(all)
	r.charts = charts{}
}

// objectFrom returns the object that was laid in a cell, or nil if it is a tile or has gone.
func (r *Run) objectFrom(cell engine.Vec) *engine.Entity {
	w := r.world
	for i := 2 * len(r.wizards); i < len(w.Entities); i++ {
		if e := &w.Entities[i]; w.HomeCell(e) == cell && r.isObject[e.Born] {
			return e
		}
	}
	return nil
}

// Ahead returns the tile in front of the player.
func (r *Run) Ahead() (column, row int) {
	e := r.body(r.hero())
	edge := r.world.Middle(e)[x] + e.Facing*(r.world.TypeOf(e).Size[x]/2-1)
	return edge/tile + e.Facing, r.world.Cell(e)[y]
}

// CanPlace says why a row may not be put into the level now, or returns nil.
func (r *Run) CanPlace(row level.Row) error {
	if err := r.setup.Level.CanPlace(row, r.placed); err != nil {
		return err
	}
	for i := range r.wizards {
		z := &r.wizards[i]
		b := r.world.Box(r.body(z))
		covers := image.Rect(b.Min[x]/tile, b.Min[y]/tile, (b.Max[x]-1)/tile+1, (b.Max[y]-1)/tile+1)
		if !z.beaten && covers.Overlaps(row.Bounds()) {
			return errors.New("a wizard is in the way")
		}
	}
	return nil
}

func (r *Run) place(row level.Row) {
	r.placed = append(r.placed, row)
	r.lay([]level.Row{row})
	r.play("place")
}

// A beat is a minion's walk, so many tiles to the right of its cell and back.
type beat struct {
	cell  engine.Vec
	tiles int
}

const beatSpeed = pixel / 2

func (r *Run) walkBeats() {
	for _, b := range r.beats {
		e := r.objectFrom(b.cell)
		if e == nil {
			continue
		}
		end := max(b.tiles*e.Facing, 0) * tile
		if e.Walled(e.Facing) || (e.Pos[x]-e.Home[x])*e.Facing >= end {
			e.Facing = -e.Facing
		}
		e.Vel[x] = e.Facing * beatSpeed
	}
}

// A bond makes the object from one cell move with the ride from another.
type bond struct{ ride, load engine.Vec }

// stuck is the health at which game.xml keeps a ride still.
const stuck = 2

// setGlue joins the two objects on either side of each drop of glue. That matters to a ride:
// it takes a loose object along, and is held fast by a tile.
func (r *Run) setGlue(rows []level.Row) {
	for _, row := range rows {
		if row.Object != level.Glue {
			continue
		}
		for _, p := range row.Cells() {
			for _, way := range [...]engine.Vec{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
				r.join(engine.Vec{p.X - way[x], p.Y - way[y]}, engine.Vec{p.X, p.Y}, engine.Vec{p.X + way[x], p.Y + way[y]})
			}
		}
	}
}

func (r *Run) join(from, glue, to engine.Vec) {
	ride, load := r.objectFrom(from), r.objectFrom(to)
	switch {
	case ride == nil || !r.world.TypeOf(ride).Is("ride") || ride.Health == stuck:
	case load != nil:
		r.bonds = append(r.bonds, bond{from, glue}, bond{from, to})
		if r.world.TypeOf(load).Is("ride") {
			load.Health = stuck // so that the first leads
		}
	case r.world.TileAt(to, false) != nil:
		ride.Health = stuck
	}
}

func (r *Run) pullBonds() {
	for _, b := range r.bonds {
		ride, load := r.objectFrom(b.ride), r.objectFrom(b.load)
		if ride == nil || load == nil {
			continue
		}
		for axis := range load.Drift {
			load.Drift[axis] = ride.Pos[axis] - ride.Home[axis] - (load.Pos[axis] - load.Home[axis])
		}
		load.Vel, load.Climbing = engine.Vec{}, true // the glue bears its weight
	}
}
