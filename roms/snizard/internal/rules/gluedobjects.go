package rules

import (
	"slices"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// An attachment makes the object from one cell move with the ride from another.
type attachment struct{ Ride, Load engine.Vec }

func (r *Run) isStuck(ride *engine.Entity) bool { return ride.Variables[r.variables.stuck] != 0 }

// attachGlued joins the two objects on either side of each drop of glue. That matters to a ride:
// it takes a loose object along, and is held fast by a tile.
func (r *Run) attachGlued(rows []level.Row) {
	for _, row := range rows {
		if row.Object != level.Glue {
			continue
		}
		for _, p := range row.Cells() {
			r.stretchGlue(engine.Vec{p.X, p.Y}, rows)
			for _, way := range [...]engine.Vec{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
				glue := engine.Vec{p.X, p.Y}
				r.attach(glue.Sub(way), glue, glue.Add(way))
			}
		}
	}
}

func (r *Run) attach(from, glue, to engine.Vec) {
	ride, load := r.objectFrom(from), r.objectFrom(to)
	switch {
	case ride == nil || !r.world.TypeOf(ride).Is("ride") || r.isStuck(ride):
	case load != nil:
		r.attachments = append(r.attachments, attachment{from, glue}, attachment{from, to})
		if r.world.TypeOf(load).Is("ride") {
			load.Variables[r.variables.stuck] = 1 // The first ride leads.
		}
	case r.world.TileAt(to, false) != nil:
		ride.Variables[r.variables.stuck] = 1
	}
}

func (r *Run) moveAttached() {
	for _, b := range r.attachments {
		ride, load := r.objectFrom(b.Ride), r.objectFrom(b.Load)
		if ride == nil || load == nil {
			continue
		}
		load.Drift = ride.Pos.Sub(ride.Home).Sub(load.Pos.Sub(load.Home))
		if load.Drift[y] > 0 && !r.world.TypeOf(load).Is("ride") {
			// It goes back down through any plank that it came up through.
			load.Pos[y], load.Drift[y] = load.Pos[y]+load.Drift[y], 0
		}
		load.Pinned = true
	}
}

// stretchGlue draws a drop as a strand if it bears something or hangs, so that nothing seems to float.
func (r *Run) stretchGlue(cell engine.Vec, rows []level.Row) {
	over, _ := rowAt(rows, above(cell))
	under, _ := rowAt(rows, below(cell))
	bears := over.Object != "" && over.Object.Kind().Place != level.Anywhere
	if glue := r.objectFrom(cell); glue != nil {
		glue.SetFlag(r.variables.stuck, bears || !under.Object.Kind().Floor)
	}
}

// loosen lets go of the placed objects that have lost their floor or their glue.
func (r *Run) loosen() {
	for _, row := range level.Unsupported(r.remains(r.setup.Level.Rows), r.remains(r.placed)) {
		if e := r.objectFrom(engine.Vec{row.X, row.Y}); e != nil {
			e.SetFlag(r.variables.loose, true)
			e.Pinned = false
		}
	}
	r.attachments = slices.DeleteFunc(slices.Clone(r.attachments), func(a attachment) bool {
		load := r.objectFrom(a.Load)
		return load == nil || load.Variables[r.variables.loose] != 0
	})
}

// remains returns a row for each tile of some rows that has not been broken or burnt.
func (r *Run) remains(rows []level.Row) (left []level.Row) {
	for _, row := range rows {
		for _, p := range row.Cells() {
			cell := engine.Vec{p.X, p.Y}
			broken := row.Object == level.BreakableBlock && r.world.TileAt(cell, false) == nil
			burnt := row.Object == level.Glue && r.objectFrom(cell) == nil
			if !broken && !burnt {
				left = append(left, level.Row{Object: row.Object, X: p.X, Y: p.Y, Length: 1})
			}
		}
	}
	return left
}

// dropLoose moves what has come loose down, until a floor stops it.
func (r *Run) dropLoose() {
	const speed = 3 * pixel
	for i := range r.world.Entities {
		if e := &r.world.Entities[i]; e.Variables[r.variables.loose] != 0 {
			e.Drift[y] = speed
		}
	}
}
