package engine

import (
	"cmp"
	"maps"
	"slices"

	"github.com/vconsole/vconsole/cartridge/fixed"
)

// A Snapshot is a world as data for JSON. It names its types and counters, so a game can
// gain more of them and still take it back.
type Snapshot struct {
	names
	Scene worldState
}

// names say what a save's numbers for types and counters stand for.
type names struct {
	Types, Counters []string
	Variables       []string `json:",omitempty"`
}

// A worldState is all of a world that changes.
type worldState struct {
	State
	Size    Vec
	Chunks  []savedChunk
	Message Text
}

type savedChunk struct {
	At       Vec
	Cells    [2][]byte
	Sleepers []Entity
}

// Snapshot returns the world as it stands, until its next step.
func (w *World) Snapshot() Snapshot { return Snapshot{w.Game.Names(), w.state()} }

// Resume makes a new world what another was. After ErrMisfit it must not be used.
func (w *World) Resume(s Snapshot) error {
	r := newRestorer(w.Game, s.names)
	r.restore(w, s.Scene)
	if r.misfit {
		return ErrMisfit
	}
	w.index()
	return nil
}

// Names returns those of the types, counters and variables, each in order.
func (g *Game) Names() (n names) {
	for _, t := range g.Types[1:] {
		n.Types = append(n.Types, t.Name)
	}
	for _, c := range g.Counters {
		n.Counters = append(n.Counters, c.Name)
	}
	for _, v := range g.Variables {
		n.Variables = append(n.Variables, v.Name)
	}
	return n
}

func (w *World) state() worldState {
	sc := worldState{State: w.State, Size: Vec{w.Level.Width, w.Level.Height}, Message: w.Message}
	inOrder := func(a, b Vec) int { return cmp.Or(a[Y]-b[Y], a[X]-b[X]) }
	for _, at := range slices.SortedFunc(maps.Keys(w.terrain.chunks), inOrder) {
		ch := w.terrain.chunks[at]
		sc.Chunks = append(sc.Chunks, savedChunk{at, [2][]byte{ch.Cells[0][:], ch.Cells[1][:]}, ch.Sleepers})
	}
	return sc
}

// A restorer turns a save's numbers into those of the game as it now is.
type restorer struct {
	*Game
	types, counters, variables []int // Each is -1 for a name that the game lacks.
	misfit                     bool
}

func newRestorer(g *Game, saved names) *restorer {
	r := &restorer{Game: g, types: []int{0}}
	for _, name := range saved.Types {
		r.types = append(r.types, slices.IndexFunc(g.Types, func(t *Type) bool { return t != nil && t.Name == name }))
	}
	for _, name := range saved.Counters {
		r.counters = append(r.counters, g.Counter(name))
	}
	for _, name := range saved.Variables {
		r.variables = append(r.variables, g.Variable(name))
	}
	return r
}

func moveOver[N int | int32](to, from []N, places []int) {
	for i, v := range from[:min(len(from), len(places))] {
		if places[i] >= 0 {
			to[places[i]] = v
		}
	}
}

// need notes a misfit unless something is so.
func (r *restorer) need(so bool) { r.misfit = r.misfit || !so }

func (r *restorer) kind(saved int) int {
	if saved < 0 || saved >= len(r.types) || r.types[saved] < 0 {
		r.misfit = true
		return 0
	}
	return r.types[saved]
}

func (r *restorer) entities(list []Entity) []Entity {
	for i := range list {
		e := &list[i]
		e.Type, e.Born, e.Becoming = r.kind(e.Type), r.kind(e.Born), r.kind(e.Becoming)
		saved := e.Variables
		if e.Type != 0 {
			e.Variables = r.Types[e.Type].Variables
		}
		moveOver(e.Variables[:], saved[:], r.variables)
		r.need(e.Type != 0 && !r.Types[e.Type].IsTile && min(e.Age, e.AnimAge) >= 0 && fixed.Abs(e.Facing) == 1 && fixed.Abs(e.FacingY) <= 1)
	}
	return list
}

func (r *restorer) restore(w *World, sc worldState) {
	r.need(sc.Size == Vec{w.Level.Width, w.Level.Height} && len(sc.Entities) <= MaxAwake)
	fresh := w.State
	w.State, w.Message = sc.State, sc.Message
	w.Entities, w.Counters, w.Holds = r.entities(sc.Entities), fresh.Counters, fresh.Holds
	moveOver(w.Counters, sc.Counters, r.counters)
	moveOver(w.Holds, sc.Holds, r.counters)
	for _, tally := range []*[]int{&w.Alive, &w.Collected, &w.Destroyed} {
		saved := *tally
		*tally = make([]int, len(r.Types))
		moveOver(*tally, saved, r.types)
	}
	w.terrain = terrain{chunks: map[Vec]*chunk{}}
	for _, saved := range sc.Chunks {
		w.terrain.chunks[saved.At] = r.chunk(saved)
	}
}

func (r *restorer) chunk(saved savedChunk) *chunk {
	ch := &chunk{Sleepers: r.entities(saved.Sleepers)}
	for layer, cells := range saved.Cells {
		for i, cell := range cells[:min(len(cells), len(ch.Cells[layer]))] {
			kind := r.kind(int(cell))
			r.need(kind == 0 || r.Types[kind].IsTile)
			ch.Cells[layer][i] = uint8(kind)
		}
	}
	return ch
}
