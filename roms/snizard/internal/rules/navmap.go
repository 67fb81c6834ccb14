package rules

import (
	"slices"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// A navMap is what a rival knows of the level: the ground, vines, where rides stop, and plain
// hazards. It knows nothing of traps, machines or shots. What it says never changes once it is made.
type navMap struct {
	width, height int
	wizardSize    engine.Vec
	gravity       int
	cells         []cell
	pending       [][]visit // A search keeps its queues here, for their memory.
}

// navMaps are made when they are needed, and dropped when the ground changes.
type navMaps struct{ snakes, snails *navMap }

type cell struct {
	floor, wall, vines bool
	rideStop           bool        // It is a floor only while a ride is there.
	hazard             *engine.Box // It is nil if there is none.
	explored           bool        // Until it is set, moves has only the rides.
	moves              []move
	reach              []visit // It is nil until a rival has planned from here.
}

type gait int

const (
	walking gait = iota // This includes dropping off the end.
	jumping
	climbing
	riding
)

// A move takes a wizard from one tile to another.
type move struct {
	Gait       gait
	To         engine.Vec
	TakeOffX   int  // A jump starts with the wizard's middle here.
	AimColumn  int  // A jump steers for this.
	BoardsRide bool // It ends on a ride, which has to be there.
	Cost       int
}

func middleOf(column int) int { return column*tile + tile/2 }

func above(p engine.Vec) engine.Vec { return engine.Vec{p[x], p[y] - 1} }
func below(p engine.Vec) engine.Vec { return engine.Vec{p[x], p[y] + 1} }

func (r *Run) navMapFor(z *wizard) *navMap {
	known := &r.navMaps.snakes
	if z.character.Clan() == level.Snails {
		known = &r.navMaps.snails
	}
	if *known == nil {
		*known = r.buildNavMap(r.world.TypeOf(r.body(z)))
	}
	return *known
}

func (r *Run) buildNavMap(wizard *engine.Type) *navMap {
	l, w := r.setup.Level, r.world
	c := &navMap{width: l.Width, height: l.Height, wizardSize: wizard.Size, gravity: w.Gravity[y], cells: make([]cell, l.Width*l.Height)}
	for thing := range w.Within(engine.Box{Max: engine.CornerOf(engine.Vec{l.Width, l.Height})}) {
		t, at := w.TypeOf(thing), c.at(w.Cell(thing))
		if floor, wall := r.Stops(t, wizard); floor && (!t.Is("ride") || r.isStuck(thing)) {
			at.floor, at.wall = true, wall
		}
		if t.Is("plain") && r.Relation(wizard.ID, t.ID).Rules != nil {
			at.hazard = new(w.Box(thing))
		}
		at.vines = at.vines || t == r.vines
	}
	r.addRides(c)
	return c
}

// movesAt returns the moves from a cell. They are worked out on first use, since a rival
// reaches few of a large level's cells.
func (c *navMap) movesAt(from engine.Vec) []move {
	at := c.at(from)
	if !at.explored && c.canStay(from) {
		moves := c.movesFrom(from)
		for i, m := range moves {
			moves[i].BoardsRide = c.at(below(m.To)).rideStop && m.Gait != climbing
		}
		at.moves = slices.Insert(moves, 0, at.moves...)
	}
	at.explored = true
	return at.moves
}

func (c *navMap) inside(p engine.Vec) bool {
	return p[x] >= 0 && p[x] < c.width && p[y] >= 0 && p[y] < c.height
}

func (c *navMap) index(p engine.Vec) int { return p[y]*c.width + p[x] }

// at returns a cell. Beyond the sides are walls, and above and below is air.
func (c *navMap) at(p engine.Vec) *cell {
	if c.inside(p) {
		return &c.cells[c.index(p)]
	}
	return &cell{wall: p[x] < 0 || p[x] >= c.width}
}

func (c *navMap) clear(p engine.Vec) bool {
	return c.inside(p) && !c.at(p).wall && c.at(p).hazard == nil
}

// canStay reports whether a wizard can stay in a cell.
func (c *navMap) canStay(p engine.Vec) bool {
	return c.clear(p) && (c.at(p).vines || c.at(below(p)).floor)
}

func (c *navMap) movesFrom(from engine.Vec) []move {
	moves := make([]move, 0, 2+2*longestJump) // Level ground has so many.
	for _, way := range [...]int{1, -1} {
		to := engine.Vec{from[x] + way, from[y]}
		for c.clear(to) && !c.at(below(to)).floor {
			to[y]++
		}
		if c.clear(to) {
			moves = append(moves, move{Gait: walking, To: to, Cost: 1 + to[y] - from[y]})
		}

		to = engine.Vec{from[x], from[y] + way}
		if c.at(from).vines && c.canStay(to) && (way < 0 || !c.at(to).floor) {
			moves = append(moves, move{Gait: climbing, To: to, Cost: 1})
		}
	}
	return c.appendJumps(moves, from)
}
