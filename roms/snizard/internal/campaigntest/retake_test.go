package campaigntest

import (
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

const (
	moveFrames   = 6     // how long one move holds its keys
	searchRounds = 20000 // random walks before the search gives up
	trimRounds   = 20    // tries at cutting moves out of a win
)

// choices lists a move more than once to make it likelier.
var choices = []rules.Keys{
	0, 0, rules.Jump, rules.Up, rules.Down, rules.Act,
	rules.Right, rules.Right, rules.Right, rules.Left, rules.Left,
	rules.Right | rules.Jump, rules.Right | rules.Jump, rules.Right | rules.Jump,
	rules.Left | rules.Jump, rules.Left | rules.Jump,
}

// TestRetakeWins rewrites the stored scripts. A failed search leaves its script alone.
func TestRetakeWins(t *testing.T) {
	if os.Getenv("VCONSOLE_RETAKE") != "1" {
		t.Skip("set VCONSOLE_RETAKE=1 to rewrite the scripts in testdata/wins")
	}
	eachAttempt(t, func(t *testing.T, a attempt) {
		t.Parallel()
		s := search{
			start: a.start(t, a.blueprint(t)),
			bare:  a.start(t, nil),
			rand:  rand.New(rand.NewPCG(1, 2)),
			seen:  map[situation]*node{},
		}
		moves := s.find()
		if moves == nil {
			t.Fatalf("no win in %d rounds; change %s or raise searchRounds", searchRounds, a.path(".json"))
		}
		if err := os.WriteFile(a.path(".play"), encodeScript(a.level.Title, s.trim(moves)), 0o644); err != nil {
			t.Fatal(err)
		}
	})
}

// A search keeps one way to each situation it meets, and walks on at random from the promising ones.
type search struct {
	start, bare *rules.Run // with the layout, and with nothing placed
	rand        *rand.Rand
	seen        map[situation]*node
	nodes       []*node
	best        *node
}

// A situation is coarse, so that runs which differ little count as one.
type situation struct {
	tile       image.Point
	rivalsLeft int
	rivalsAt   int // a hash of roughly where they are
	wait       int // tells waiting for a rival from having just arrived
}

type node struct {
	situation
	run      *rules.Run
	moves    []rules.Keys
	distance int // from the flag; height counts double
	visits   int
}

// find returns winning moves, or nil.
func (s *search) find() []rules.Keys {
	s.remember(s.start, nil)
	for range searchRounds {
		if moves := s.walk(s.pick()); moves != nil {
			return moves
		}
	}
	return nil
}

// pick returns the best node now and then, and otherwise the cheapest of a few.
func (s *search) pick() *node {
	if s.rand.IntN(5) == 0 {
		return s.best
	}
	var pick *node
	for range 12 {
		if n := s.nodes[s.rand.IntN(len(s.nodes))]; pick == nil || n.cost() < pick.cost() {
			pick = n
		}
	}
	return pick
}

// cost favours fresh nodes and beaten rivals, and then the flag once it is open.
func (n *node) cost() int {
	if n.rivalsLeft > 0 {
		return 4*n.visits + 24*n.rivalsLeft
	}
	return 4*n.visits + n.distance/2
}

// walk plays on at random from a node, and returns all the moves if they win.
func (s *search) walk(from *node) []rules.Keys {
	from.visits++
	run, moves := from.run.Clone(), slices.Clone(from.moves)
	for range 5 {
		move, repeats := choices[s.rand.IntN(len(choices))], 1+s.rand.IntN(5)
		if move == 0 && run.RivalsLeft() > 0 {
			repeats *= 4 // a rival takes a while to reach a trap
		}
		for range repeats {
			hold(run, move)
			moves = append(moves, move)
			if run.Over() {
				if s.accepts(run, moves) {
					return moves
				}
				return nil
			}
			s.remember(run, moves)
		}
	}
	return nil
}

func (s *search) remember(run *rules.Run, moves []rules.Keys) {
	at := situation{tile: image.Pt(run.Ahead()), rivalsLeft: run.RivalsLeft()}
	for _, r := range run.Rivals() {
		if !r.Beaten {
			at.rivalsAt = at.rivalsAt*31 + r.At.X/64
			at.wait = min(len(moves)/25, 4)
		}
	}
	if n := s.seen[at]; n != nil {
		// A much-visited node may be doomed, so a slightly longer way can replace it.
		stale := n.visits > 3 && len(moves) < len(n.moves)+20 && s.rand.IntN(8) == 0
		if stale || len(moves) < len(n.moves) {
			n.run, n.moves = run.Clone(), slices.Clone(moves)
		}
		return
	}
	d := at.tile.Sub(run.Setup().Level.Flag())
	n := &node{situation: at, run: run.Clone(), moves: slices.Clone(moves), distance: max(d.X, -d.X) + 2*max(d.Y, -d.Y)}
	s.seen[at], s.nodes = n, append(s.nodes, n)
	if b := s.best; b == nil || n.rivalsLeft < b.rivalsLeft || n.rivalsLeft == b.rivalsLeft && n.distance < b.distance {
		s.best = n
	}
}

// accepts reports whether the moves, which led to run, won thanks to the layout.
func (s *search) accepts(run *rules.Run, moves []rules.Keys) bool {
	if run.Outcome().Result != rules.Won || !slices.ContainsFunc(run.Rivals(), func(r rules.Rival) bool { return r.Placed }) {
		return false
	}
	bare, _ := replay(s.bare, moves)
	return bare.Outcome().Result != rules.Won
}

// trim cuts out stretches that the win can do without.
func (s *search) trim(moves []rules.Keys) []rules.Keys {
	for range trimRounds {
		from := s.rand.IntN(len(moves))
		to := min(len(moves), from+1+s.rand.IntN(10))
		if run, used := replay(s.start, slices.Concat(moves[:from], moves[to:])); s.accepts(run, used) {
			moves = used
		}
	}
	return moves
}

// replay plays moves on a copy of start, and returns it with the moves it used.
func replay(start *rules.Run, moves []rules.Keys) (*rules.Run, []rules.Keys) {
	run := start.Clone()
	for i, move := range moves {
		if hold(run, move); run.Over() {
			return run, moves[:i+1]
		}
	}
	return run, moves
}

func hold(run *rules.Run, move rules.Keys) {
	for i := 0; i < moveFrames && !run.Over(); i++ {
		run.Step(rules.Controls{Held: move})
	}
}

func encodeScript(title string, moves []rules.Keys) []byte {
	text := fmt.Appendf(nil, "# %s. Frame 1 is the first frame of play.\nversion 1\n\n", title)
	order := slices.Sorted(maps.Keys(keys))
	var held rules.Keys
	for i, move := range moves {
		for _, key := range order {
			switch {
			case move&^held&keys[key] != 0:
				text = fmt.Appendf(text, "%d down %v\n", i*moveFrames+1, key)
			case held&^move&keys[key] != 0:
				text = fmt.Appendf(text, "%d up %v\n", i*moveFrames+1, key)
			}
		}
		held = move
	}
	return fmt.Appendf(text, "%d end\n", len(moves)*moveFrames)
}
