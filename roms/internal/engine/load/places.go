package load

import "github.com/vconsole/vconsole/roms/internal/engine"

const (
	maxEntrances = 1000
	maxArenas    = 64 // This is for each level.
)

var headings = map[string]engine.Vec{"left": {-1, 0}, "right": {1, 0}, "up": {0, -1}, "down": {0, 1}}

// heading reads the attribute facing. It is zero if that is left out.
func (r *reader) heading() engine.Vec {
	if !r.Has("facing") {
		return engine.Vec{}
	}
	return named(r, "facing", "way to face", headings)
}

// readEntrances comes before the entities, whose rules lead to them.
func (r *reader) readEntrances() {
	r.game.Entrances = map[string]*engine.Entrance{}
	for i, level := range r.each("level") {
		for _, e := range level.each("entrance") {
			e.needed("at")
			at := &engine.Entrance{Name: e.NeededWord("name"), Level: i, Corner: e.Vec("at", 0, 0).Times(engine.TilePixels), Heading: e.heading()}
			declare(e, "level's entrance", at.Name, r.game.Entrances, at, maxEntrances)
		}
	}
}

// Entrance returns nil if the attribute is left out.
func (r *reader) Entrance(name string) *engine.Entrance {
	if !r.Has(name) {
		return nil
	}
	return named(r, name, "<entrance>", r.game.Entrances)
}

// readPlaces reads what steers a level's camera, and checks its entrances, once its size is known.
func (r *reader) readPlaces(l *engine.Level) {
	l.Scroll, l.Look = r.Pair("scroll", 0, 0), r.Pair("look", 0, 0)
	whole := engine.Box{Max: engine.CornerOf(engine.Vec{l.Width, l.Height})}
	check := func(e *reader, b engine.Box) {
		if l.Generator == nil && !whole.Meets(b) {
			e.mistake(e.line, "the %s is outside the level, which is %d tiles by %d; at counts tiles from 0", e.name, l.Width, l.Height)
		}
	}
	for _, e := range r.each("entrance") {
		corner := e.Vec("at", 0, 0).Times(engine.TilePixels)
		check(e, engine.Box{Min: corner, Max: corner.Add(engine.Vec{1, 1})})
	}
	for i, e := range r.each("arena") {
		e.needed("at")
		corner, size := e.Vec("at", 0, 0).Times(engine.TilePixels), e.Vec("size", 20, 12).Times(engine.TilePixels)
		arena := engine.Arena{Box: engine.Box{Min: corner, Max: corner.Add(size)}, When: e.Expr("when"), Open: e.Flag("open")}
		switch {
		case min(size[engine.X], size[engine.Y]) < engine.Tile:
			e.reject(e.find("size"), "expected a width and a height of a tile or more")
		case i == maxArenas:
			e.mistake(e.line, "a level can have %d arenas at most", maxArenas)
		default:
			check(e, arena.Box)
		}
		l.Arenas = append(l.Arenas, arena)
	}
}

// readPlacement reads how a placed entity starts.
func (r *reader) readPlacement(p *engine.Placement) {
	heading := r.heading()
	p.Facing, p.FacingY = 2*engine.Truth(heading[engine.X] > 0)-1, heading[engine.Y]
	for _, a := range r.each("assign") {
		p.Actions = append(p.Actions, engine.Actions["assign"](a))
		if p.Type != nil && p.Type.IsTile {
			a.mistake(a.line, "%s is a tile, and a tile has no variables; take tile=\"true\" away", p.Type.Name)
		}
	}
}
