package engine

import "slices"

// MaxNeighbours is how many entities one can meet in a cell of the spatial hash. It keeps the
// cost of a heap of entities from growing with the square of their number.
const MaxNeighbours = 64

// maxFavoured is how many players a level can have and still let each meet everything.
const maxFavoured = 8

// A crowd is a bucket with more than MaxNeighbours nodes, sorted by type. A query passes
// over the types that mean nothing to it, so a heap of one type hides no other.
type crowd struct {
	bucket int
	sorted int32 // The nodes up to this one are in groups.
	groups []group
}

// A group is the nodes of one type, from the oldest.
type group struct {
	kind  int
	nodes []int32
}

// crowdIn returns a bucket's crowd, brought up to date.
func (w *World) crowdIn(bucket int) *crowd {
	h := &w.nearby
	i := slices.IndexFunc(h.crowds, func(c crowd) bool { return c.bucket == bucket })
	if i < 0 {
		i, h.crowds = len(h.crowds), append(h.crowds, crowd{bucket: bucket})
	}
	c := &h.crowds[i]
	h.picked = h.picked[:0]
	for n := h.heads[bucket]; n > c.sorted; n = h.nodes[n-1].next {
		h.picked = append(h.picked, n)
	}
	for _, n := range slices.Backward(h.picked) {
		kind := w.Entities[h.nodes[n-1].entity].Type
		at := slices.IndexFunc(c.groups, func(g group) bool { return g.kind == kind })
		if at < 0 {
			at, c.groups = len(c.groups), append(c.groups, group{kind: kind})
		}
		c.groups[at].nodes = append(c.groups[at].nodes, n)
	}
	c.sorted = h.heads[bucket]
	return c
}

// pickFromCrowd returns the nodes of a full bucket that matter to an entity, from the newest.
// If those are too many, each type gets an equal share.
func (w *World) pickFromCrowd(bucket int, e *Entity, matters func(w *World, a, b int) bool) []int32 {
	c, h := w.crowdIn(bucket), &w.nearby
	kinds, total := 0, 0
	for _, g := range c.groups {
		if matters(w, e.Type, g.kind) {
			kinds, total = kinds+1, total+len(g.nodes)
		}
	}
	favoured := func(kind int) bool { return w.Game.Types[kind].Player && len(w.players) <= maxFavoured }
	limited := total > MaxNeighbours && !favoured(e.Type)
	w.Crowded = w.Crowded || limited
	h.picked = h.picked[:0]
	for _, g := range c.groups {
		if !matters(w, e.Type, g.kind) {
			continue
		}
		if share := max(MaxNeighbours/kinds, 1); limited && len(g.nodes) > share && !favoured(g.kind) {
			g.nodes = g.nodes[len(g.nodes)-share:]
		}
		h.picked = append(h.picked, g.nodes...)
	}
	slices.Sort(h.picked)
	slices.Reverse(h.picked)
	return h.picked
}

// collide reports whether either of two types stops the other.
func (w *World) collide(a, b int) bool {
	return w.Game.Relation(a, b).Blocks|w.Game.Relation(b, a).Blocks != 0
}
