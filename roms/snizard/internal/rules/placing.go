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
		if (row.X == cell[x] || row.Y == cell[y]) && image.Pt(cell[x], cell[y]).In(row.Bounds()) {
			return row, true
		}
	}
	return level.Row{}, false
}

// lay puts rows into the world.
func (r *Run) lay(rows []level.Row) {
	all := slices.Concat(r.setup.Level.Rows, r.placed)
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
				e.Variables[r.variables.patrol] = int32(row.Beat * e.Facing)
			}
		}
	}
	r.attachments = nil
	r.attachGlued(all)
	r.navMaps = navMaps{}
}

// objectFrom returns the object that was laid in a cell, or nil if it is a tile or has gone.
func (r *Run) objectFrom(cell engine.Vec) *engine.Entity {
	w := r.world
	for i := 2 * len(r.wizards); i < len(w.Entities); i++ {
		if e := &w.Entities[i]; w.HomeCell(e) == cell && r.inCatalogue[e.Born] {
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
		if !z.Beaten && covers.Overlaps(row.Bounds()) {
			return errors.New("a wizard is in the way")
		}
	}
	return nil
}
