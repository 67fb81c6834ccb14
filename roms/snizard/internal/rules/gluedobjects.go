package rules

import (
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
