package rules

import (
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
	type visit struct {
		at    engine.Vec
		first *move
	}
	distance := func(p engine.Vec) int { return fixed.Abs(p[x]-goal[x]) + fixed.Abs(p[y]-goal[y]) }
	best, seen := visit{at: from}, make([]bool, len(c.cells))
	byCost := [][]visit{{best}}
	for cost := 0; cost < len(byCost) && best.at != goal; cost++ {
		for _, v := range byCost[cost] {
			if seen[c.index(v.at)] {
				continue
			}
			seen[c.index(v.at)] = true
			if distance(v.at) < distance(best.at) {
				best = v
			}
			moves := c.movesAt(v.at)
			for i, m := range moves {
				if seen[c.index(m.To)] {
					continue
				}
				next := visit{m.To, v.first}
				if v.first == nil {
					next.first = &moves[i]
				}
				for len(byCost) <= cost+m.Cost {
					byCost = append(byCost, nil)
				}
				byCost[cost+m.Cost] = append(byCost[cost+m.Cost], next)
			}
		}
	}
	if best.first == nil {
		return move{}, false
	}
	return *best.first, true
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
