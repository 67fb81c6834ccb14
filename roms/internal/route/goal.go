package route

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// A Goal is somewhere to get to, and how to look for the way. Only X and Y are needed.
type Goal struct {
	X, Y   int  // a tile, for the player to stand in the middle of
	Air    bool // touching the tile will do
	Player int  // as World.Player counts them

	Until    func(*engine.Session) bool // is the goal instead, and the tile only leads the way
	Distance func(*engine.World) int    // leads the way instead, in pixels
	Avoid    func(*engine.World) bool   // is as bad as dying
	Mark     func(*engine.World) int    // tells apart states in which the player is the same

	Keys   []string // to try together; "a|b" is one or the other. By default "left|right" and "jump"
	Hold   []string // keys that stay down all the way
	Stride int      // frames between changes of keys; 4 by default
	Period int      // frames in which what moves comes round again, if waiting may help
	Budget int      // states to go on from; 20,000 by default
}

// Cleared is an Until for winning the level.
func Cleared(s *engine.Session) bool { return s.Phase == engine.Cleared }

func middle(w *engine.World, e *engine.Entity) image.Point {
	b := w.Box(e)
	return b.Min.Pixels().Add(b.Max.Pixels()).Div(2)
}

func tileOf(p image.Point) image.Point { return image.Pt(p.X>>4, p.Y>>4) }

// way leads from the player's middle to the tile's.
func (g *Goal) way(w *engine.World) image.Point {
	const half = engine.TilePixels / 2
	return image.Pt(g.X*engine.TilePixels+half, g.Y*engine.TilePixels+half).Sub(middle(w, w.Player(g.Player)))
}

func (g *Goal) distance(w *engine.World) int {
	if g.Distance != nil {
		return g.Distance(w)
	}
	way := g.way(w)
	return fixed.Abs(way.X) + fixed.Abs(way.Y)
}

func (g *Goal) met(s *engine.Session) bool {
	if g.Until != nil {
		return g.Until(s)
	}
	const half = engine.TilePixels / 2
	w, p := s.World, s.World.Player(g.Player)
	way, reach := g.way(w), w.TypeOf(p).Size.Pixels().Div(2).Add(image.Pt(half, half))
	if !g.Air {
		reach.X = half / 2
	}
	return fixed.Abs(way.X) < reach.X && fixed.Abs(way.Y) < reach.Y && (g.Air || w.Grounded(p) || p.Climbing)
}

func (g *Goal) lost(p *player) bool {
	return p.dead() || p.World.Player(g.Player) == nil || g.Avoid != nil && g.Avoid(p.World)
}
