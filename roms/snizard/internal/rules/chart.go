package rules

import (
	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// A chart is what a rival knows of the level: the ground, vines, where rides stop, and plain
// hazards. It knows nothing of traps, machines or shots. It never changes once made.
type chart struct {
	width, height int
	size          engine.Vec // of the wizard
	gravity       int
	cells         []cell
}

// charts are made when they are needed, and dropped when the ground changes.
type charts struct{ snakes, snails *chart }

type cell struct {
	floor, wall, vines bool
	stop               bool       // it is a floor only while a ride is there
	hazard             engine.Box // empty if there is none
	moves              []move
}

type gait int

const (
	walking gait = iota // and dropping off the end
	jumping
	climbing
	riding
)

// A move takes a wizard from one tile to another.
type move struct {
	gait    gait
	to      engine.Vec
	takeOff int  // of a jump: where the wizard's middle is
	aim     int  // of a jump: the column that it steers for
	boards  bool // it ends on a ride, which has to be there
	cost    int
}

const (
	longestJump = 4 // columns
	jumpCost    = 3 // on top of the columns crossed, so that it walks where it can
)

func middleOf(column int) int { return column*tile + tile/2 }

func above(p engine.Vec) engine.Vec { return engine.Vec{p[x], p[y] - 1} }
func below(p engine.Vec) engine.Vec { return engine.Vec{p[x], p[y] + 1} }

func (r *Run) chartFor(z *wizard) *chart {
	known := &r.charts.snakes
	if z.character.Clan() == level.Snails {
		known = &r.charts.snails
	}
	if *known == nil {
		*known = r.survey(r.world.TypeOf(r.body(z)))
	}
	return *known
}

func (r *Run) survey(wizard *engine.Type) *chart {
	l, w := r.setup.Level, r.world
	c := &chart{l.Width, l.Height, wizard.Size, w.Gravity[y], make([]cell, l.Width*l.Height)}
	for thing := range w.Within(engine.Box{Max: corner(engine.Vec{l.Width, l.Height})}) {
		t, at := w.TypeOf(thing), c.at(w.Cell(thing))
		if floor, wall := r.Stops(t, wizard); floor && (!t.Is("ride") || r.isStuck(thing)) {
			at.floor, at.wall = true, wall
		}
		if t.Is("plain") && r.Reacts(wizard, t) {
			at.hazard = w.Box(thing)
		}
		at.vines = at.vines || t == r.vines
	}
	r.chartRides(c)
	for i := range c.cells {
		if from := (engine.Vec{i % c.width, i / c.width}); c.holds(from) {
			for _, m := range c.movesFrom(from) {
				m.boards = c.at(below(m.to)).stop && m.gait != climbing
				c.cells[i].moves = append(c.cells[i].moves, m)
			}
		}
	}
	return c
}

func (c *chart) inside(p engine.Vec) bool {
	return p[x] >= 0 && p[x] < c.width && p[y] >= 0 && p[y] < c.height
}

func (c *chart) index(p engine.Vec) int { return p[y]*c.width + p[x] }

// at returns a cell. Beyond the sides are walls, and above and below is air.
func (c *chart) at(p engine.Vec) *cell {
	if c.inside(p) {
		return &c.cells[c.index(p)]
	}
	return &cell{wall: p[x] < 0 || p[x] >= c.width}
}

func (c *chart) clear(p engine.Vec) bool {
	return c.inside(p) && !c.at(p).wall && c.at(p).hazard == engine.Box{}
}

// holds reports whether a wizard can stay in a cell.
func (c *chart) holds(p engine.Vec) bool {
	return c.clear(p) && (c.at(p).vines || c.at(below(p)).floor)
}

func (c *chart) movesFrom(from engine.Vec) (moves []move) {
	for _, way := range [...]int{1, -1} {
		to := engine.Vec{from[x] + way, from[y]}
		for c.clear(to) && !c.at(below(to)).floor {
			to[y]++
		}
		if c.clear(to) {
			moves = append(moves, move{gait: walking, to: to, cost: 1 + to[y] - from[y]})
		}

		to = engine.Vec{from[x], from[y] + way}
		if c.at(from).vines && c.holds(to) && (way < 0 || !c.at(to).floor) {
			moves = append(moves, move{gait: climbing, to: to, cost: 1})
		}
	}
	for dx := -longestJump; dx <= longestJump; dx++ {
		m := move{gait: jumping, takeOff: middleOf(from[x]), aim: from[x] + dx, cost: jumpCost + fixed.Abs(dx)}
		if fixed.Abs(dx) >= longestJump-1 && c.clear(engine.Vec{from[x] + fixed.Sign(dx), from[y]}) {
			m.takeOff += fixed.Sign(dx) * (tile/2 - pixel)
		}
		if to, lands := c.leap(engine.Vec{m.takeOff, (from[y] + 1) * tile}, middleOf(m.aim)); lands && to != from {
			m.to, m.cost = to, m.cost+fixed.Abs(to[y]-from[y])
			moves = append(moves, m)
		}
	}
	return moves
}

// leap flies a jump from the middle of a wizard's feet, steering for a place.
func (c *chart) leap(feet engine.Vec, aim int) (to engine.Vec, lands bool) {
	const fastestFall = 6 * pixel
	isWall := func(k *cell, _ engine.Box) bool { return k.wall }
	hurts := func(k *cell, b engine.Box) bool {
		h := k.hazard
		return h.Min[x] < b.Max[x] && b.Min[x] < h.Max[x] && h.Min[y] < b.Max[y] && b.Min[y] < h.Max[y]
	}
	for speed := -jumpSpeed; feet[y] <= c.height*tile && !c.meets(feet, hurts); {
		speed = min(speed+c.gravity, fastestFall)
		if next := (engine.Vec{feet[x] + within(aim-feet[x], walkSpeed), feet[y]}); !c.meets(next, isWall) {
			feet = next
		}
		next := engine.Vec{feet[x], feet[y] + speed}
		if row := cellOf(next[y] - 1); speed > 0 && row > cellOf(feet[y]-1) {
			feet[y] = row * tile
			if to, lands = c.standing(c.box(feet)); lands {
				return to, !c.meets(feet, hurts)
			}
		}
		if !c.meets(next, isWall) {
			feet = next
		} else if speed > 0 {
			break // it has come down on something with a hazard on top
		} else {
			speed = 0
		}
	}
	return to, false
}

// cellOf rounds down, above the level too.
func cellOf(n int) int { return (n - n&(tile-1)) / tile }

func (c *chart) box(feet engine.Vec) engine.Box {
	return engine.Box{Min: engine.Vec{feet[x] - c.size[x]/2, feet[y] - c.size[y]}, Max: engine.Vec{feet[x] + c.size[x]/2, feet[y]}}
}

func (c *chart) meets(feet engine.Vec, test func(*cell, engine.Box) bool) bool {
	b := c.box(feet)
	if b.Min[x] < 0 || b.Max[x] > c.width*tile {
		return true
	}
	for row := max(cellOf(b.Min[y]), 0); row <= min(cellOf(b.Max[y]-1), c.height-1); row++ {
		for column := cellOf(b.Min[x]); column <= cellOf(b.Max[x]-1); column++ {
			if test(&c.cells[row*c.width+column], b) {
				return true
			}
		}
	}
	return false
}

// standing returns the cell whose floor is under a box: under its middle, or else an edge.
func (c *chart) standing(b engine.Box) (engine.Vec, bool) {
	row := cellOf(b.Max[y] - tile/2)
	for _, at := range [...]int{(b.Min[x] + b.Max[x]) / 2, b.Min[x], b.Max[x] - 1} {
		if p := (engine.Vec{cellOf(at), row}); c.clear(p) && c.at(below(p)).floor {
			return p, true
		}
	}
	return engine.Vec{}, false
}

// firstMove starts the cheapest way to the reachable cell that is nearest to a goal.
func (c *chart) firstMove(b engine.Box, goal engine.Vec) (first move, found bool) {
	from := engine.Vec{cellOf((b.Min[x] + b.Max[x]) / 2), cellOf(b.Max[y] - tile/2)}
	if !c.holds(from) {
		if from, found = c.standing(b); !found {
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
			moves := c.at(v.at).moves
			for i, m := range moves {
				if seen[c.index(m.to)] {
					continue
				}
				next := visit{m.to, v.first}
				if v.first == nil {
					next.first = &moves[i]
				}
				for len(byCost) <= cost+m.cost {
					byCost = append(byCost, nil)
				}
				byCost[cost+m.cost] = append(byCost[cost+m.cost], next)
			}
		}
	}
	if best.first == nil {
		return move{}, false
	}
	return *best.first, true
}
