package engine

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

// A legend gives characters their types. A dot is always empty.
type legend map[rune]*Type

const maxLegend = 1000

func (r *reader) legend(outer legend) legend {
	inner := legend{'.': nil}
	maps.Copy(inner, outer)
	for _, l := range r.each("legend") {
		for i, line := range strings.Split(l.element.text, "\n") {
			for entry := range strings.FieldsSeq(line) {
				r.addToLegend(inner, entry, l.textLine+i)
			}
		}
	}
	return inner
}

func (l *loader) addToLegend(chars legend, entry string, line int) {
	char, size := utf8.DecodeRuneInString(entry)
	name, ok := strings.CutPrefix(strings.ToLower(entry[size:]), "=")
	switch {
	case l.givenUp():
		return
	case !ok || name == "":
		l.mistake(line, "found %.40q in the legend; expected a character and an entity, as in #=ground", entry)
		return
	case len(chars) > maxLegend:
		l.mistake(line, "a legend can have %d characters at most", maxLegend)
		return
	case l.types[name] == nil:
		l.mistake(line, "there is no entity %.40q%s", name, suggestion(name, sortedKeys(l.types)))
	}
	chars[char] = l.types[name]
}

// rows reads an element's text. Rows may be indented, and short ones are filled with air.
func (r *reader) rows(chars legend) *rows {
	grid := &rows{back: r.name == "rows" && r.choice("layer", "main", "back") == 1}
	lines := strings.Split(r.element.text, "\n")
	r.checkIndentation(lines)
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
		grid.width = max(grid.width, utf8.RuneCountInString(lines[i]))
		grid.height += truth(lines[i] != "")
	}
	r.cells += grid.width * grid.height
	if grid.height == 0 || max(grid.width, grid.height) > MaxSide || r.cells > MaxCells {
		r.mistake(r.line, "expected rows of characters: up to %d each way, and %d cells in the whole game", MaxSide, MaxCells)
		return &rows{width: 1, height: 1}
	}

	grid.cells = make([]uint8, grid.width*grid.height)
	row, reported := grid.cells, map[rune]bool{}
	for i, line := range lines {
		if line == "" {
			continue
		}
		for x, char := range []rune(line) {
			switch t, known := chars[char]; {
			case t != nil && (t.IsTile || !grid.back):
				row[x] = uint8(t.ID)
			case reported[char] || r.givenUp():
			case t != nil:
				reported[char] = true
				r.mistake(r.textLine+i, "%q is %s, which is no tile and so cannot be in the back rows", char, t.Name)
			case !known && char != ' ':
				reported[char] = true
				r.mistake(r.textLine+i, "%q is not in the legend; add it, as in %c=ground, or use a dot for air", char, char)
			}
		}
		row = row[grid.width:]
	}
	return grid
}

// checkIndentation points at rows that do not start where most do. Indentation is dropped, so
// a space that was meant for air there would shift its row to the left.
func (r *reader) checkIndentation(lines []string) {
	indents, counts, usual := map[int]string{}, map[string]int{}, ""
	for i, line := range lines {
		row := strings.TrimLeftFunc(line, unicode.IsSpace)
		if row == "" || i == 0 && row == line { // A row that follows the tag has no indentation to compare.
			continue
		}
		indent := line[:len(line)-len(row)]
		indents[i] = indent
		counts[indent]++
		if more := counts[indent] - counts[usual]; more > 0 || more == 0 && len(indent) < len(usual) {
			usual = indent
		}
	}
	for i := range lines {
		if indent, isRow := indents[i]; isRow && indent != usual {
			r.warn(r.textLine+i, "this row is not indented like the others, and spaces at its start are not air; line it up, and write a dot for each cell of air")
		}
	}
}

const (
	maxLevels    = 1000
	maxBackdrops = 8
)

func (r *reader) readLevels() {
	readers, names := r.each("level"), map[string]int{}
	if len(readers) == 0 {
		r.mistake(r.line, "the game has no levels; add a <level> with <rows>")
	}
	for i, l := range readers {
		declare(l, "level", l.word("name", strconv.Itoa(i+1)), names, i, maxLevels)
	}
	names["end"] = len(readers)

	chars, gravity := r.legend(nil), r.vec("gravity", 0, 0.25)
	for i, l := range readers {
		if i < maxLevels {
			r.game.Levels = append(r.game.Levels, l.level(i, l.legend(chars), gravity, names))
		} else {
			l.attrs, l.children = nil, nil
		}
	}

	// Backdrops add to the palette, so it is whole only now.
	r.finishPalette()
	for i, level := range r.game.Levels {
		level.Palette = readers[i].recoloured(r.game.Palette)
	}
}

// recoloured reads pairs of colours: the art's, and what it shows as in a level.
func (r *reader) recoloured(art gfx.Palette) gfx.Palette {
	shown := slices.Clone(art)
	for pair := range slices.Chunk(r.colours("recolour", 30), 2) {
		if ink := slices.Index(art, pair[0]); ink >= 0 && len(pair) == 2 {
			shown[ink] = pair[1]
		} else {
			r.reject(r.find("recolour"), "expected pairs, each a colour of the game's art and its stand-in")
		}
	}
	return shown
}

func (r *reader) level(index int, chars legend, gravity Vec, names map[string]int) *Level {
	l := &Level{
		Name:     r.word("name", strconv.Itoa(index+1)),
		Title:    r.text("title"),
		Tune:     r.music("tune", "tune", r.tunes),
		Sky:      r.colours("sky", 48),
		Camera:   CameraKind(r.choice("camera", "follow", "up", "rooms", "both")),
		Edges:    r.edges(),
		gravity:  gravity,
		mark:     markOf(r),
		allAwake: r.flag("awake"),
		respawns: r.choice("death", "restart", "respawn") == 1,
	}
	l.Title[""] = cmp.Or(l.Title[""], l.Name)
	if len(l.Sky) == 0 {
		l.Sky = []gfx.Colour{0x357}
	}
	if r.find("gravity") != nil {
		l.gravity = r.vec("gravity", 0, 0)
	}
	r.readLayout(l, chars)
	for axis, tiles := range (Vec{l.Width, l.Height}) {
		if l.edge(axis, -1) == Wrap && l.edge(axis, 1) == Wrap {
			l.wrap[axis] = tiles * Tile
		}
	}
	r.readBackdrops(l)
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

func (r *reader) edges() [4]Edge {
	sides := Edge(r.choice("sides", "wall", "wrap", "open", "deadly"))
	above := []Edge{Open, Wall, Wrap, Deadly}[r.choice("top", "open", "wall", "wrap", "deadly")]
	below := []Edge{Deadly, Wall, Wrap}[r.choice("bottom", "deadly", "wall", "wrap")]
	return [4]Edge{sides, sides, above, below}
}

func (r *reader) readLayout(l *Level, chars legend) {
	size := r.vec("size", 0, 0).Pixels()
	if min(size.X, size.Y) < 0 || max(size.X, size.Y) > MaxSide {
		r.reject(r.find("size"), "expected a width and a height in tiles, up to %d", MaxSide)
	}
	l.Width, l.Height = size.X, size.Y
	for _, e := range r.each("rows") {
		grid := e.rows(chars)
		l.rows, l.Width, l.Height = append(l.rows, grid), max(l.Width, grid.width), max(l.Height, grid.height)
	}
	for _, e := range r.each("place") {
		e.needed("at")
		p := placed{e.entity("entity"), e.vec("at", 0, 0).times(TilePixels), 2*e.choice("facing", "left", "right") - 1}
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
}

func (r *reader) readBackdrops(l *Level) {
	for _, e := range r.each("backdrop") {
		b := Backdrop{e.sprite("file"), e.number("y", 0, -4096, 4096), e.vec("speed", 0.5, 0.25), e.flag("tiled")}
		switch {
		case b.Sprite == nil:
		case min(b.Sprite.Size().X, b.Sprite.Size().Y) < 8 || len(l.Backdrop) == maxBackdrops:
			e.mistake(e.line, "a level can have %d backdrops, each at least 8 pixels wide and high", maxBackdrops)
		default:
			l.Backdrop = append(l.Backdrop, b)
		}
	}
}

func (r *reader) checkLevel(l *Level) {
	var players, movers, awake int
	count := func(t *Type) {
		if t != nil && !t.IsTile {
			movers++
			players += truth(t.Player)
			awake += truth(l.keepsAwake(t))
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
	switch {
	case players == 0:
		r.mistake(r.line, "the level has no player; place an entity that has player=\"true\"")
	case movers > MaxPlaced:
		r.mistake(r.line, "the level has %d entities that are not tiles; the most is %d", movers, MaxPlaced)
	case awake > MaxAwake:
		r.mistake(r.line, "the level has %d entities that are always awake; the most is %d", awake, MaxAwake)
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
		g.pieces = append(g.pieces, piece{
			rows:   read(e),
			from:   e.number("from", 0, 0, math.MaxInt32),
			until:  e.number("until", math.MaxInt32, 1, math.MaxInt32),
			weight: e.number("weight", 1, 1, 1000),
		})
	}
	for _, e := range r.each("last") {
		g.last = read(e)
	}
	if g.pieces == nil {
		r.mistake(r.line, "<generate> needs a <piece> of rows")
	}
	return g
}
