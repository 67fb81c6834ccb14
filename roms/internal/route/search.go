package route

import (
	"cmp"
	"container/heap"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// What makes a state less worth going on from, in quarters of a pixel of distance.
const (
	pixelCost  = 4
	frameCost  = 1
	airCost    = 1  // Each frame in the air costs this much more, so that the player does not hop for nothing.
	changeCost = 24 // Each change of a key costs this, so that play looks calm.
	driftCost  = 2  // Each pixel by which an echo is off the player's way costs this.
	blameCost  = 8  // Each echo that is lost soon after the same moves costs this, so that a doomed jump is given up.
	crowdCost  = 24 // Each earlier state in its tile costs this, so that dead ends are soon left.
)

const (
	phaseFrames = 16 // Moments nearer than this are the same to a Period.
	safeFrames  = 30 // A player that arrives must be able to live this much longer.
	keepEvery   = 2  // One node in so many keeps its session, which is large.
)

// A state is what makes two moments the same to the search.
type state struct {
	pos, vel, gravity  engine.Vec
	kind, level, phase int
	grounded           bool
	buttons            chord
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
	start       int // The move starts at this frame of the recording.
	spent, rank int
	state       state
	failures    int // So many of the moves that soon follow this one have lost an echo.
	blamed      int // Its rank allows for this much blame.
	kept        *troupe
}

// blameDepth is how many moves back the loss of an echo may have been decided.
const blameDepth = 6

func (n *node) fail() {
	for before := n.parent; before != nil && before.depth >= n.depth-blameDepth; before = before.parent {
		before.failures++
	}
}

// blame counts the failures that share a recent move with the node.
func (n *node) blame() (sum int) {
	for before := n.parent; before != nil && before.depth >= n.depth-blameDepth; before = before.parent {
		sum += before.failures
	}
	return sum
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
	partner []chord
	field   field
	open    queue
	seen    map[state]bool
	crowd   map[state]int

	// These are played on again and again.
	current, arriving, ahead troupe
	trying                   player

	nearest  *node
	shortest int
	searched int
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
	s.partner = r.partner
	last, err := s.run(r.troupe.clone(), r.Frame())
	r.Searched += s.searched
	var path []*node
	for n := last; n != nil; n = n.parent {
		path = append(path, n)
	}
	for _, n := range slices.Backward(path) {
		r.play(n.frames, n.keys)
	}
	if err != nil && r.err == nil {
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

func (s *search) run(start troupe, frame int) (*node, error) {
	root := &node{kept: &start, start: frame}
	if s.Distance == nil {
		s.field = newField(start.World, start.World.Player(s.Player), engine.Vec{s.X, s.Y})
	}
	allThere := s.met(start.Session, exactly)
	for i := range start.echoes {
		e := &start.echoes[i]
		e.arrived = s.Until == nil && !s.Air && !s.Still || s.met(e.Session, roughly) // To pass a waypoint, it need only keep up.
		allThere = allThere && e.arrived
	}
	if allThere {
		return root, nil
	}
	s.current, s.arriving, s.ahead, s.trying = start.clone(), start.clone(), start.clone(), start.player.clone()
	s.open, s.nearest, s.shortest = queue{root}, root, s.distance(start.World)
	for s.searched < s.Budget {
		if len(s.open) == 0 {
			return s.nearest, errors.New("every move has been tried")
		}
		// The echoes are played only for the few moves that the search goes on from.
		n := heap.Pop(&s.open).(*node)
		if blame := n.blame(); blame > n.blamed {
			n.rank, n.blamed = n.rank+(blame-n.blamed)*blameCost, blame
			heap.Push(&s.open, n)
			continue
		}
		s.searched++
		drift, alive := s.replay(n)
		if !alive {
			delete(s.seen, n.state)
			n.fail()
			continue
		}
		if n.kept == nil && n.depth%keepEvery == 0 {
			n.kept = new(s.current.clone())
		}
		if distance := s.distance(s.current.World); distance < s.shortest {
			s.nearest, s.shortest = n, distance
		}
		for _, keys := range s.moves {
			if last := s.try(n, keys, drift); last != nil {
				return last, nil
			}
		}
	}
	return s.nearest, fmt.Errorf("the budget of %d states is spent", s.Budget)
}

// replay makes the current game what it is after a node's move, and returns how far the echoes have drifted.
func (s *search) replay(n *node) (drift int, alive bool) {
	if n.kept != nil {
		s.current.copyFrom(n.kept)
		return 0, true
	}
	s.replay(n.parent)
	return s.playAll(&s.current, n.keys, n.start, n.frames)
}

// An echo is lost if it stays so many pixels from the player for so many frames.
const strayPixels, strayFrames = 24, 10

// playAll holds some keys, and returns how many pixels the furthest echo is from the player's way.
func (s *search) playAll(t *troupe, keys chord, start, frames int) (drift int, alive bool) {
	for frame := start; frame < start+frames; frame++ {
		if t.advance(t.frame(keys|partnerKeys(s.partner, frame))) != nil || s.lost(&t.player) {
			return 0, false
		}
		drift = 0
		for i := range t.echoes {
			e := &t.echoes[i]
			if s.lost(&e.player) || e.Phase != engine.Playing && !s.met(e.Session, roughly) {
				return 0, false
			}
			e.arrived = e.arrived || s.met(e.Session, roughly)
			off := s.offTheWay(t.World, e.World)
			drift, e.strayedFor = max(drift, off), (e.strayedFor+1)*engine.Truth(off > strayPixels)
			if e.strayedFor > strayFrames && t.Phase == engine.Playing {
				return 0, false
			}
		}
	}
	return drift, true
}

// offTheWay returns how many pixels an echo is from where the player has just been.
func (s *search) offTheWay(onTime, late *engine.World) (pixels int) {
	p := onTime.Player(s.Player)
	for axis, off := range late.Player(s.Player).Pos.Sub(p.Pos) {
		if length := onTime.Level.WrapLength[axis]; length > 0 && fixed.Abs(off) > length/2 {
			off -= fixed.Sign(off) * length
		}
		behind := -p.Vel[axis] * MaxDelay
		pixels = max(pixels, fixed.Abs(off-fixed.Clamp(off, min(behind, 0), max(behind, 0)))/engine.Pixel)
	}
	return pixels
}

// try queues a move that leads somewhere new, or returns it if it meets the goal.
func (s *search) try(parent *node, keys chord, drift int) *node {
	p, before := &s.trying, s.stateOf(&s.current.player)
	p.copyFrom(&s.current.player)
	n := &node{parent: parent, keys: keys, depth: parent.depth + 1, start: parent.start + parent.frames}
	tested := false
	// A move goes on until it makes a difference, as waiting and pushing are slow to.
	for n.frames < s.Stride || n.frames < phaseFrames && s.stateOf(p) == before {
		p.step(keys | partnerKeys(s.partner, n.start+n.frames))
		n.frames++
		if s.lost(p) {
			return nil
		}
		if !tested && (!s.Still || keys == s.moves[0]) && s.met(p.Session, exactly) {
			tested = true
			if frames, arrives := s.arrive(n); arrives {
				n.frames = frames
				return n
			}
		}
		if p.Phase != engine.Playing {
			return nil
		}
	}
	n.state = s.stateOf(p)
	if s.seen[n.state] {
		return nil
	}
	s.seen[n.state] = true

	tile := n.state.coarse()
	n.spent = parent.spent + n.frames*frameCost + bits.OnesCount64(uint64(keys^parent.keys))*changeCost
	n.spent += drift * driftCost
	if !n.state.grounded {
		n.spent += n.frames * airCost
	}
	n.rank = n.spent + s.distance(p.World)*pixelCost + s.crowd[tile]*crowdCost
	s.crowd[tile]++
	heap.Push(&s.open, n)
	return nil
}

// arrive plays a move that meets the goal, and makes it longer until the echoes have met it too.
// All must then be able to live a while.
func (s *search) arrive(n *node) (frames int, arrives bool) {
	t := &s.arriving
	t.copyFrom(&s.current)
	frames = n.frames
	if len(t.echoes) > 0 {
		frames = max(frames, s.Stride) // A shorter pause between two presses could vanish.
	}
	_, alive := s.playAll(t, n.keys, n.start, frames)
	for ; alive && slices.ContainsFunc(t.echoes, func(e echo) bool { return !e.arrived }); frames++ {
		_, alive = s.playAll(t, n.keys, n.start+frames, 1)
		alive = alive && frames < n.frames+catchUpFrames
	}
	if !alive || t.Phase != engine.Playing {
		return frames, alive
	}
	return frames, slices.ContainsFunc(s.moves, func(keys chord) bool {
		s.ahead.copyFrom(t)
		_, alive := s.playAll(&s.ahead, keys, n.start+frames, safeFrames)
		return alive || s.ahead.Phase == engine.Cleared
	})
}

func (s *search) stateOf(p *player) state {
	w, e := p.World, p.World.Player(s.Player)
	st := state{gravity: w.Gravity, kind: e.Type, level: p.Level, grounded: w.Grounded(e), buttons: p.held & s.buttons}
	for axis := range st.pos {
		st.pos[axis], st.vel[axis] = e.Pos[axis]>>placeBits, (e.Vel[axis]+engine.Pixel/2)>>speedBits
	}
	if s.Period > 0 {
		st.phase = w.Frame % s.Period / phaseFrames
	}
	return st
}
