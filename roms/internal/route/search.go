package route

import (
	"cmp"
	"container/heap"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/roms/internal/engine"
)

// What makes a state less worth going on from, in quarters of a pixel of distance.
const (
	pixelCost  = 4
	frameCost  = 1
	changeCost = 6  // Each change of a key costs this, so that play looks calm.
	crowdCost  = 24 // Each earlier state in its tile costs this, so that dead ends are soon left.
)

const (
	phaseFrames = 16 // Moments nearer than this are the same to a Period.
	safeFrames  = 30 // A player that arrives must be able to live this much longer.
	keepEvery   = 4  // One node in so many keeps its session, which is large.
)

// A state is what makes two moments the same to the search.
type state struct {
	pos, vel, gravity engine.Vec
	kind, phase       int
	grounded          bool
	buttons           chord
}

// The bits that a state drops, which leaves four pixels and a pixel a frame.
const placeBits, speedBits = 10, 8

// coarse returns what the states in one tile have in common.
func (s state) coarse() state {
	for axis := range s.pos {
		s.pos[axis] = s.pos[axis] << placeBits / engine.Tile
	}
	s.vel, s.buttons = engine.Vec{}, 0
	return s
}

// A node is a move, and the moves before it.
type node struct {
	parent      *node
	keys        chord
	frames      int
	depth       int
	spent, rank int
	kept        *player
}

type queue []*node

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].rank < q[j].rank }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(n any)        { *q = append(*q, n.(*node)) }
func (q *queue) Pop() any {
	n := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return n
}

type search struct {
	Goal
	moves   []chord
	buttons chord // These keys may have to be let go before they work again.
	open    queue
	seen    map[state]bool
	crowd   map[state]int

	nearest  *node
	shortest int
}

// Reach finds a way to a goal without dying, and plays it. If it finds none, it plays
// the way that came nearest, and fails.
func (r *Recorder) Reach(g Goal) {
	if r.err != nil {
		return
	}
	if r.Phase != engine.Playing || r.World.Player(g.Player) == nil {
		r.fail(fmt.Errorf("player %d is not in play", g.Player))
		return
	}
	s, err := newSearch(g, r.keyboard)
	if err != nil {
		r.fail(err)
		return
	}
	last, err := s.run(r.player.clone())
	var path []*node
	for n := last; n != nil; n = n.parent {
		path = append(path, n)
	}
	for _, n := range slices.Backward(path) {
		r.play(n.frames, n.keys)
	}
	if err != nil {
		at := r.World.Cell(r.World.Player(g.Player))
		r.fail(fmt.Errorf("no way to tile %d,%d: %w; the nearest was tile %d,%d, %d pixels off", g.X, g.Y, err, at[engine.X], at[engine.Y], s.shortest))
	}
}

func newSearch(g Goal, k *keyboard) (*search, error) {
	g.Stride, g.Budget = cmp.Or(g.Stride, 4), cmp.Or(g.Budget, 20_000)
	if g.Keys == nil {
		g.Keys = []string{"left|right", "jump"}
	}
	held, err := k.chord(g.Hold...)
	if err != nil {
		return nil, err
	}
	s := &search{Goal: g, moves: []chord{held}, seen: map[state]bool{}, crowd: map[state]int{}}
	for _, group := range g.Keys {
		without := s.moves
		for _, name := range strings.Split(group, "|") {
			key, err := k.chord(name)
			if err != nil {
				return nil, err
			}
			for _, move := range without {
				s.moves = append(s.moves, move|key)
			}
			if name == group {
				s.buttons |= key
			}
		}
	}
	return s, nil
}

func (s *search) run(start player) (*node, error) {
	root := &node{kept: &start}
	if s.met(start.Session) {
		return root, nil
	}
	s.open, s.nearest, s.shortest = queue{root}, root, s.distance(start.World)
	for range s.Budget {
		if len(s.open) == 0 {
			return s.nearest, errors.New("every move has been tried")
		}
		n := heap.Pop(&s.open).(*node)
		from := n.replay()
		if n.kept == nil && n.depth%keepEvery == 0 {
			kept := from.clone()
			n.kept = &kept
		}
		for _, keys := range s.moves {
			if last := s.try(n, &from, keys); last != nil {
				return last, nil
			}
		}
	}
	return s.nearest, fmt.Errorf("the budget of %d states is spent", s.Budget)
}

// replay returns the game as it is after a node's move.
func (n *node) replay() player {
	if n.kept != nil {
		return n.kept.clone()
	}
	p := n.parent.replay()
	for range n.frames {
		p.step(n.keys)
	}
	return p
}

// try queues a move that leads somewhere new, or returns it if it meets the goal.
func (s *search) try(parent *node, from *player, keys chord) *node {
	p, before := from.clone(), s.stateOf(from)
	n := &node{parent: parent, keys: keys, depth: parent.depth + 1}
	// A move goes on until it makes a difference, as waiting and pushing are slow to.
	for n.frames < s.Stride || n.frames < phaseFrames && s.stateOf(&p) == before {
		p.step(keys)
		n.frames++
		switch {
		case s.lost(&p):
			return nil
		case s.met(p.Session) && s.safe(&p):
			return n
		case p.Phase != engine.Playing:
			return nil
		}
	}
	after := s.stateOf(&p)
	if s.seen[after] {
		return nil
	}
	s.seen[after] = true

	distance, tile := s.distance(p.World), after.coarse()
	if distance < s.shortest {
		s.nearest, s.shortest = n, distance
	}
	n.spent = parent.spent + n.frames*frameCost + bits.OnesCount64(uint64(keys^from.held))*changeCost
	n.rank = n.spent + distance*pixelCost + s.crowd[tile]*crowdCost
	s.crowd[tile]++
	heap.Push(&s.open, n)
	return nil
}

// safe reports whether some move keeps the player alive for a while.
func (s *search) safe(from *player) bool {
	return slices.ContainsFunc(s.moves, func(keys chord) bool {
		p := from.clone()
		for i := 0; i < safeFrames && p.Phase == engine.Playing && !s.lost(&p); i++ {
			p.step(keys)
		}
		return !s.lost(&p)
	})
}

func (s *search) stateOf(p *player) state {
	w, e := p.World, p.World.Player(s.Player)
	st := state{gravity: w.Gravity, kind: e.Type, grounded: w.Grounded(e), buttons: p.held & s.buttons}
	for axis := range st.pos {
		st.pos[axis], st.vel[axis] = e.Pos[axis]>>placeBits, (e.Vel[axis]+engine.Pixel/2)>>speedBits
	}
	if s.Period > 0 {
		st.phase = w.Frame % s.Period / phaseFrames
	}
	return st
}
