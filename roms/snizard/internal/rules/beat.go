package rules

import "github.com/vconsole/vconsole/roms/internal/engine"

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
