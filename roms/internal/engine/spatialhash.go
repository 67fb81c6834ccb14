package engine

const (
	hashCellBits = 13 // A cell is 32 pixels wide.
	hashBuckets  = 1024
)

// A spatialHash finds the entities near a box, so that the cost of a frame grows with
// their number and not with its square.
type spatialHash struct {
	wrap  Vec                // This is the level's WrapLength.
	heads [hashBuckets]int32 // Each is an index in nodes plus one, or 0 for none.
	nodes []hashNode
	seen  []uint32 // Each entity has the query that last found it.
	query uint32
	found []int

	crowds []crowd
	picked []int32
}

type hashNode struct {
	entity, next int32
	depth        int32 // Its bucket has this many nodes from here on.
}

func (h *spatialHash) reset(entities int, wrap Vec) {
	h.wrap, h.crowds = wrap, h.crowds[:0]
	if len(h.nodes) > 0 {
		h.heads, h.nodes = [hashBuckets]int32{}, h.nodes[:0]
	}
	if len(h.seen) < entities {
		h.seen = make([]uint32, 2*entities)
	}
}

// buckets visits those of a box, and of what it has beyond a wrapping edge.
func (h *spatialHash) buckets(b Box, visit func(bucket int)) {
	visitBuckets(b, visit)
	if h.wrap[X] == 0 && h.wrap[Y] == 0 {
		return
	}
	var by Vec
	for axis, span := range h.wrap {
		by[axis] = span * (Truth(b.Min[axis] < 0) - Truth(b.Max[axis] > span))
	}
	if by[X] != 0 {
		visitBuckets(b.Moved(Vec{by[X], 0}), visit)
	}
	if by[Y] != 0 {
		visitBuckets(b.Moved(Vec{0, by[Y]}), visit)
	}
}

func visitBuckets(b Box, visit func(bucket int)) {
	for y := b.Min[Y] >> hashCellBits; y <= b.Max[Y]>>hashCellBits; y++ {
		for x := b.Min[X] >> hashCellBits; x <= b.Max[X]>>hashCellBits; x++ {
			visit((x + 53*y) & (hashBuckets - 1))
		}
	}
}

func (h *spatialHash) add(entity int, b Box) {
	h.buckets(b, func(bucket int) {
		h.nodes = append(h.nodes, hashNode{int32(entity), h.heads[bucket], h.depth(bucket) + 1})
		h.heads[bucket] = int32(len(h.nodes))
	})
}

func (h *spatialHash) depth(bucket int) int32 {
	if h.heads[bucket] == 0 {
		return 0
	}
	return h.nodes[h.heads[bucket]-1].depth
}

// near returns, once each, the entities that may meet a box of e's. It may leave out those whose
// types do not matter to it. Queries nest: release gives the last one's memory back.
func (w *World) near(e *Entity, b Box, matters func(w *World, a, b int) bool) []int {
	h := &w.nearby
	h.query++
	start := len(h.found)
	h.buckets(b, func(bucket int) {
		if h.depth(bucket) > MaxNeighbours {
			for _, n := range w.pickFromCrowd(bucket, e, matters) {
				h.note(n)
			}
			return
		}
		for n := h.heads[bucket]; n != 0; n = h.nodes[n-1].next {
			h.note(n)
		}
	})
	return h.found[start:]
}

// note adds a node's entity to what the query has found, unless it is there.
func (h *spatialHash) note(node int32) {
	if e := h.nodes[node-1].entity; h.seen[e] != h.query {
		h.seen[e], h.found = h.query, append(h.found, int(e))
	}
}

func (h *spatialHash) release(found []int) { h.found = h.found[:len(h.found)-len(found)] }
