package route

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// A Goal is somewhere to get to, and how to look for the way. Only X and Y are needed.
type Goal struct {
	X, Y   int  // The player is to stand in the middle of this tile.
	Shift  int  // The place is this many pixels further right.
	Air    bool // Touching the tile will do.
	Still  bool // The player is to come to rest there.
	Player int  // It is counted as by World.Player.

	Until    func(*engine.Session) bool // This is the goal instead, and the tile only leads the way.
	Distance func(*engine.World) int    // This leads the way instead, in pixels.
	Avoid    func(*engine.World) bool   // This is as bad as dying.

	Keys   []string // These are tried together, and "a|b" is one or the other. The default is "left|right" and "jump".
	Hold   []string // These keys stay down all the way.
	Stride int      // Keys change at most once in so many frames. The default is 4.
	Period int      // What moves comes round again in so many frames, so waiting may help.
	Budget int      // The search goes on from at most so many states. The default is 20,000.
}

// Cleared is an Until for winning the level.
func Cleared(s *engine.Session) bool { return s.Phase == engine.Cleared }

func middle(w *engine.World, e *engine.Entity) image.Point {
	b := w.Box(e)
	return b.Min.Pixels().Add(b.Max.Pixels()).Div(2)
}

// way leads from the player's middle to the tile's.
func (g *Goal) way(w *engine.World) image.Point {
	const half = engine.TilePixels / 2
	return image.Pt(g.X*engine.TilePixels+half+g.Shift, g.Y*engine.TilePixels+half).Sub(middle(w, w.Player(g.Player)))
}

// met is given how many pixels to either side of a place still count as standing on it.
func (g *Goal) met(s *engine.Session, leeway int) bool {
	if g.Until != nil {
		return g.Until(s)
	}
	const half = engine.TilePixels / 2
	w, p := s.World, s.World.Player(g.Player)
	way, reach := g.way(w), w.TypeOf(p).Size.Pixels().Div(2).Add(image.Pt(half, half))
	if !g.Air {
		reach.X = leeway
	}
	if g.Still && p.Vel[engine.X] != 0 {
		return false
	}
	return fixed.Abs(way.X) < reach.X && fixed.Abs(way.Y) < reach.Y && (g.Air || w.Grounded(p) || p.Climbing)
}

// The leeway of a player, and of its echoes.
const exactly, roughly = 4, 12

func (g *Goal) lost(p *player) bool {
	return p.dead() || p.World.Player(g.Player) == nil || g.Avoid != nil && g.Avoid(p.World)
}
