package engine

import (
	"errors"
	"slices"
)

// A Relation is how one type behaves toward another.
type Relation struct {
	Blocks        Side // It stops the other on these sides of its own.
	Carries, Push bool
	Rules         []*Rule
	watchedBits   uint64 // Their touch sets these bits of State.Touching.
	reacts        bool   // A step has something to do when they touch.
}

// Relation returns that of one type toward another.
func (g *Game) Relation(me, other int) *Relation { return &g.Relations[me*len(g.Types)+other] }

// Stops reports whether t stops another type that comes from above, and one that walks into it.
func (g *Game) Stops(t, other *Type) (above, beside bool) {
	sides := g.Relation(t.ID, other.ID).Blocks
	return sides&SideTop != 0, sides&(SideLeft|SideRight) != 0
}

// Watch returns the bit of State.Touching for a pair.
func (g *Game) Watch(a, b Selector) (uint64, error) {
	i := slices.IndexFunc(g.watched, func(pair [2]Selector) bool { return slices.Equal(pair[0], a) && slices.Equal(pair[1], b) })
	if i < 0 {
		i = len(g.watched)
		if i == 64 {
			return 0, errors.New("a game can ask about 64 different touches at most")
		}
		g.watched = append(g.watched, [2]Selector{a, b})
	}
	return 1 << i, nil
}

// FinishRelations works out what follows from them, once all have been filled in.
func (g *Game) FinishRelations() {
	for _, a := range g.Types[1:] {
		for _, b := range g.Types[1:] {
			rel := g.Relation(a.ID, b.ID)
			for i, pair := range g.watched {
				if pair[0][a.ID] && pair[1][b.ID] {
					rel.watchedBits |= 1 << i
				}
			}
			rel.reacts = rel.Rules != nil && !a.Directed || rel.watchedBits != 0
			for _, pair := range [][2]*Type{{a, b}, {b, a}} {
				me, other := pair[0], pair[1]
				me.meetsTiles = me.meetsTiles || other.IsTile && (rel.reacts || rel.Blocks != 0)
				me.reactsWithTiles = me.reactsWithTiles || other.IsTile && rel.reacts
				me.meetsSolids = me.meetsSolids || !other.IsTile && rel.Blocks != 0
				me.meetsOthers = me.meetsOthers || !other.IsTile && rel.reacts
			}
		}
	}
}
