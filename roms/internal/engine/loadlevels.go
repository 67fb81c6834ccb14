package engine

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

// A legend gives characters their types. A dot is always empty.
type legend map[rune]*Type

func (r *reader) legend(outer legend) legend {
	inner := legend{'.': nil}
	maps.Copy(inner, outer)
	for _, l := range r.each("legend") {
		for i, line := range strings.Split(l.element.text, "\n") {
			for _, entry := range strings.Fields(line) {
				chars := []rune(entry)
				if len(chars) < 3 || chars[1] != '=' {
					r.mistake(l.textLine+i, "found %.40q in the legend; expected a character and an entity, as in #=ground", entry)
					continue
				}
				name := strings.ToLower(string(chars[2:]))
				if inner[chars[0]] = r.types[name]; r.types[name] == nil {
					r.mistake(l.textLine+i, "there is no entity %.40q%s", name, suggestion(name, sortedKeys(r.types)))
				}
			}
		}
	}
	return inner
}

// rows reads an element's text. Rows may be indented, and short ones are filled with air.
func (r *reader) rows(chars legend) *rows {
	grid := &rows{back: r.name == "rows" && r.choice("layer", "main", "back") == 1}
	lines := strings.Split(r.element.text, "\n")
	for i, line := range lines {
		if lines[i] = strings.TrimSpace(line); lines[i] != "" {
			grid.width, grid.height = max(grid.width, len([]rune(lines[i]))), grid.height+1
		}
	}
	if r.cells += grid.width * grid.height; grid.height == 0 || max(grid.width, grid.height) > MaxSide || r.cells > MaxCells {
		r.mistake(r.line, "expected rows of characters: up to %d each way, and %d cells in the whole game", MaxSide, MaxCells)
		return &rows{width: 1, height: 1}
	}
	grid.cells = make([]uint8, 0, grid.width*grid.height)
	for i, line := range lines {
		if line == "" {
			continue
		}
		end := len(grid.cells) + grid.width
		for _, char := range line {
			t, known := chars[char]
			switch {
			case !known && char != ' ':
				r.mistake(r.textLine+i, "%q is not in the legend; add it, as in %c=ground, or use a dot for air", char, char)
			case t != nil && grid.back && !t.IsTile:
				r.mistake(r.textLine+i, "%q is %s, which is no tile and so cannot be in the back rows", char, t.Name)
			}
			if grid.cells = append(grid.cells, 0); t != nil {
				grid.cells[len(grid.cells)-1] = uint8(t.ID)
			}
		}
		grid.cells = grid.cells[:end]
	}
	return grid
}

func (r *reader) readLevels() {
	readers, names := r.each("level"), map[string]int{}
	for i, l := range readers {
		declare(l, "level", l.word("name", strconv.Itoa(i+1)), names, i, 1000)
	}
	if len(readers) == 0 {
		r.mistake(r.line, "the game has no levels; add a <level> with <rows>")
	}
	chars, gravity := r.legend(nil), r.vec("gravity", 0, 0.25)
	names["end"] = len(readers)
	for i, l := range readers[:min(len(readers), 1000)] {
		r.game.Levels = append(r.game.Levels, l.level(i, l.legend(chars), gravity, names))
	}

	r.finishPalette()
	for i, level := range r.game.Levels {
		level.Palette = slices.Clone(r.game.Palette)
		// Pairs of colours: the art's, and what it shows as here.
		swaps := readers[i].colours("recolour", 30)
		for pair := range slices.Chunk(swaps, 2) {
			if ink := slices.Index(r.game.Palette, pair[0]); ink < 0 || len(pair) < 2 {
				readers[i].reject(readers[i].find("recolour"), "expected pairs, each a colour of the game's art and its stand-in")
			} else {
				level.Palette[ink] = pair[1]
			}
		}
	}
}

func (r *reader) level(index int, chars legend, gravity Vec, names map[string]int) *Level {
	l := &Level{
		Name: r.word("name", strconv.Itoa(index+1)), Title: r.text("title"), Tune: r.music("tune", "tune", r.tunes),
		Sky: r.colours("sky", 48), Camera: CameraKind(r.choice("camera", "follow", "up", "rooms", "both")),
		gravity: gravity, allAwake: r.flag("awake"), respawns: r.choice("death", "restart", "respawn") == 1,
	}
	if l.Title[""] = cmp.Or(l.Title[""], l.Name); len(l.Sky) == 0 {
		l.Sky = []gfx.Colour{0x357}
	}
	if r.find("gravity") != nil {
		l.gravity = r.vec("gravity", 0, 0)
	}
	sides := Edge(r.choice("sides", "wall", "wrap", "open", "deadly"))
	l.Edges = [4]Edge{sides, sides,
		[]Edge{Open, Wall, Wrap, Deadly}[r.choice("top", "open", "wall", "wrap", "deadly")],
		[]Edge{Deadly, Wall, Wrap}[r.choice("bottom", "deadly", "wall", "wrap")]}

	size := r.vec("size", 0, 0).Pixels()
	l.Width, l.Height = clamp(size.X, 0, MaxSide), clamp(size.Y, 0, MaxSide)
	for _, e := range r.each("rows") {
		grid := e.rows(chars)
		l.rows, l.Width, l.Height = append(l.rows, grid), max(l.Width, grid.width), max(l.Height, grid.height)
	}
	for _, e := range r.each("place") {
		e.needed("at")
		at := e.vec("at", 0, 0)
		p := placed{e.entity("entity"), Vec{at[X] * TilePixels, at[Y] * TilePixels}, 2*e.choice("facing", "left", "right") - 1}
		if cell := cellOf(p.at); min(cell[X], cell[Y]) < 0 || cell[X] >= l.Width || cell[Y] >= l.Height {
			e.mistake(e.line, "the place is outside the level, which is %d tiles by %d; give <level> a size", l.Width, l.Height)
		} else if p.kind != nil {
			l.placed = append(l.placed, p)
		}
	}
	for _, e := range r.each("generate") {
		l.generator = e.generator(chars)
		if l.edge(l.generator.axis, -1) == Wrap || l.edge(l.generator.axis, 1) == Wrap {
			e.mistake(e.line, "a level cannot wrap in the direction that it grows")
		}
	}
	for _, e := range r.each("backdrop") {
		if b := (Backdrop{e.sprite("file"), e.number("y", 0, -4096, 4096), e.vec("speed", 0.5, 0.25), e.flag("tiled")}); b.Sprite != nil {
			if l.Backdrop = append(l.Backdrop, b); min(b.Sprite.Size().X, b.Sprite.Size().Y) < 8 || len(l.Backdrop) > 8 {
				e.mistake(e.line, "a level can have 8 backdrops, each at least 8 pixels wide and high")
			}
		}
	}
	for _, e := range r.each("lose") {
		l.endings = append(l.endings, ending{when: e.neededExpr("when")})
	}
	for _, e := range r.each("win") {
		win := ending{e.neededExpr("when"), true, index + 1}
		if e.find("next") != nil {
			win.next = named(e, "next", "level", names)
		}
		l.endings = append(l.endings, win)
	}
	r.checkLevel(l)
	return l
}

func (r *reader) checkLevel(l *Level) {
	players, movers := 0, 0
	count := func(t *Type) {
		if t != nil && !t.IsTile {
			movers, players = movers+1, players+truth(t.Player)
		}
	}
	for _, grid := range l.rows {
		for _, kind := range grid.cells {
			count(r.game.Types[kind])
		}
	}
	for _, p := range l.placed {
		count(p.kind)
	}
	if players == 0 {
		r.mistake(r.line, "the level has no player; place an entity that has player=\"true\"")
	}
	if movers > MaxPlaced {
		r.mistake(r.line, "the level has %d entities that are not tiles; the most is %d", movers, MaxPlaced)
	}
	endless := l.generator != nil && l.generator.count == 0
	if !endless && !slices.ContainsFunc(l.endings, func(e ending) bool { return e.wins }) {
		r.mistake(r.line, "the level cannot be won; add a line such as <win when=\"touch(player, door)\"/>")
	}
}

const maxPieceSide = 64

func (r *reader) generator(chars legend) *generator {
	g := &generator{axis: []int{Y, X}[r.choice("toward", "up", "right")], count: r.number("count", 0, 1, 1000), turns: r.flag("shift")}
	read := func(e *reader) *rows {
		grid := e.rows(chars)
		if max(grid.width, grid.height) > maxPieceSide {
			e.mistake(e.line, "a piece can be %d tiles each way at most", maxPieceSide)
		}
		return grid
	}
	for _, e := range r.each("piece") {
		g.pieces = append(g.pieces, piece{read(e), e.number("from", 0, 0, math.MaxInt32), e.number("until", math.MaxInt32, 1, math.MaxInt32), e.number("weight", 1, 1, 1000)})
	}
	for _, e := range r.each("last") {
		g.last = read(e)
	}
	if g.pieces == nil {
		r.mistake(r.line, "<generate> needs a <piece> of rows")
	}
	return g
}
