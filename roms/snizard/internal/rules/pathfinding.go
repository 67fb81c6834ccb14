package rules

import (
	"cmp"
	"math"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// firstMove starts the cheapest way to the reachable cell that is nearest to a goal.
func (c *navMap) firstMove(b engine.Box, goal engine.Vec) (first move, found bool) {
	from := engine.CellOf(engine.Vec{b.Middle()[x], b.Max[y] - tile/2})
	if !c.canStay(from) {
		from, found = c.standing(b)
		if !found {
			return move{}, false
		}
	}
	var best *move
	nearest := math.MaxInt
	for _, v := range c.reachFrom(from) {
		if distance := fixed.Abs(v.column-goal[x]) + fixed.Abs(v.row-goal[y]); distance < nearest {
			best, nearest = v.first, distance
		}
	}
	if best == nil {
		return move{}, false
	}
	return *best, true
}

// A visit is a cell, and the first move of a way there.
type visit struct {
	column, row int
	first       *move // It is nil at the start.
}

// reachFrom returns the cells that can be reached from one, the cheapest first. It keeps the
// answer, since a rival who is stuck asks again and again.
func (c *navMap) reachFrom(from engine.Vec) []visit {
	start := c.at(from)
	if start.reach != nil {
		return start.reach
	}
	seen := make([]bool, len(c.cells))
	c.enqueue(0, visit{column: from[x], row: from[y]})
	for cost := 0; cost < len(c.pending); cost++ {
		for _, v := range c.pending[cost] {
			at := engine.Vec{v.column, v.row}
			if seen[c.index(at)] {
				continue
			}
			seen[c.index(at)], start.reach = true, append(start.reach, v)
			moves := c.movesAt(at)
			for i := range moves {
				if m := &moves[i]; !seen[c.index(m.To)] {
					c.enqueue(cost+m.Cost, visit{m.To[x], m.To[y], cmp.Or(v.first, m)})
				}
			}
		}
		c.pending[cost] = c.pending[cost][:0]
	}
	return start.reach
}

func (c *navMap) enqueue(cost int, v visit) {
	for len(c.pending) <= cost {
		c.pending = append(c.pending, nil)
	}
	c.pending[cost] = append(c.pending[cost], v)
}

// standing returns the cell whose floor is under a box: under its middle, or else an edge.
func (c *navMap) standing(b engine.Box) (engine.Vec, bool) {
	for _, at := range [...]int{b.Middle()[x], b.Min[x], b.Max[x] - 1} {
		if p := engine.CellOf(engine.Vec{at, b.Max[y] - tile/2}); c.clear(p) && c.at(below(p)).floor {
			return p, true
		}
	}
	return engine.Vec{}, false
}
