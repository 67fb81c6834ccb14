package stage

import "github.com/vconsole/vconsole/roms/internal/engine"

// neighbours are in the order of a joining tile's bits.
var neighbours = [...]engine.Vec{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

const joinedAllRound = 1<<len(neighbours) - 1

// joinedSides returns a bit for each neighbour that a tile joins. That is the frame to show.
func (s *Stage) joinedSides(tile *engine.Type, cell engine.Vec, back bool) (bits int) {
	for bit, step := range neighbours {
		next := cell.Add(step)
		if other := s.world.TileAt(next, back); other != nil && tile.Joins[other.ID] || other == nil && !s.world.Level.Holds(next) {
			bits |= 1 << bit
		}
	}
	return bits
}
