package load

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// A legend gives characters their types. A dot is always empty.
type legend map[rune]*engine.Type

const maxLegend = 1000

func (r *reader) legend(outer legend) legend {
	inner := legend{'.': nil}
	maps.Copy(inner, outer)
	for _, l := range r.each("legend") {
		for i, line := range strings.Split(string(l.element.text), "\n") {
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
func (r *reader) rows(chars legend) *engine.Grid {
	grid := &engine.Grid{Back: r.name == "rows" && r.Choice("layer", "main", "back") == 1}
	lines := strings.Split(string(r.element.text), "\n")
	r.checkIndentation(lines)
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
		grid.Width = max(grid.Width, utf8.RuneCountInString(lines[i]))
		grid.Height += engine.Truth(lines[i] != "")
	}
	r.cells += grid.Width * grid.Height
	if grid.Height == 0 || max(grid.Width, grid.Height) > maxSide || r.cells > maxCells {
		r.mistake(r.line, "expected rows of characters: up to %d each way, and %d cells in the whole game", maxSide, maxCells)
		return &engine.Grid{Width: 1, Height: 1}
	}

	grid.Cells = make([]uint8, grid.Width*grid.Height)
	row, reported := grid.Cells, map[rune]bool{}
	for i, line := range lines {
		if line == "" {
			continue
		}
		for x, char := range []rune(line) {
			switch t, known := chars[char]; {
			case t != nil && (t.IsTile || !grid.Back):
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
		row = row[grid.Width:]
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
	maxLevels     = 1000
	maxBackdrops  = 8
	maxSkyColours = 48
)

func (r *reader) readLevels() {
	readers, names := r.each("level"), map[string]int{}
	if len(readers) == 0 {
		r.mistake(r.line, "the game has no levels; add a <level> with <rows> or a map")
	}
	for i, l := range readers {
		declare(l, "level", l.word("name", strconv.Itoa(i+1)), names, i, maxLevels)
	}
	names["end"] = len(readers)

	chars, gravity := r.legend(nil), r.Vec("gravity", 0, 0.25)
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
		readers[i].readZones(level)
	}
}

// recoloured reads pairs of colours: the art's, and what it shows as in a level.
func (r *reader) recoloured(art gfx.Palette) gfx.Palette {
	shown := slices.Clone(art)
	for pair := range slices.Chunk(r.colours("recolour", 30), 2) {
		ink := slices.Index(art, pair[0])
		if ink < 0 && r.shared != nil { // The colour may have moved.
			ink = 1 + int(art[1:].Nearest(pair[0]))
		}
		if ink >= 0 && len(pair) == 2 {
			shown[ink] = pair[1]
		} else {
			r.reject(r.find("recolour"), "expected pairs, each a colour of the game's art and its stand-in")
		}
	}
	return shown
}

func (r *reader) level(index int, chars legend, gravity engine.Vec, names map[string]int) *engine.Level {
	l := &engine.Level{
		Name:        r.word("name", strconv.Itoa(index+1)),
		Title:       r.text("title"),
		Tune:        r.music("tune", "tune", r.tunes),
		Sky:         r.colours("sky", maxSkyColours),
		Camera:      engine.CameraKind(r.Choice("camera", "follow", "up", "rooms", "both")),
		LowSigns:    r.Choice("signs", "top", "bottom") == 1,
		Edges:       r.edges(),
		Gravity:     gravity,
		Fingerprint: fingerprintOf(r),
		AllAwake:    r.Flag("awake"),
		Respawns:    r.Choice("death", "restart", "respawn") == 1,
	}
	l.Title[""] = cmp.Or(l.Title[""], l.Name)
	if len(l.Sky) == 0 {
		l.Sky = []gfx.Colour{0x357}
	}
	if r.find("gravity") != nil {
		l.Gravity = r.Vec("gravity", 0, 0)
	}
	if m, named := r.tiledMaps[r.element]; named && m == nil { // All else would seem wrong without the map.
		r.children = nil
		return l
	}
	r.readLayout(l, chars)
	for axis, tiles := range (engine.Vec{l.Width, l.Height}) {
		if l.EdgeToward(axis, -1) == engine.Wrap && l.EdgeToward(axis, 1) == engine.Wrap {
			l.WrapLength[axis] = tiles * engine.Tile
		}
	}
	r.readPlaces(l)
	r.readRoomsAndExits(l)
	r.readBackdrops(l)
	for _, e := range r.each("lose") {
		l.Endings = append(l.Endings, engine.Ending{When: e.NeededExpr("when")})
	}
	for _, e := range r.each("win") {
		win := engine.Ending{When: e.NeededExpr("when"), Wins: true, NextLevel: index + 1, Story: e.pages("story")}
		if e.find("next") != nil {
			win.NextLevel = named(e, "next", "level", names)
		}
		l.Endings = append(l.Endings, win)
	}
	l.Story = r.pages("story")
	r.checkLevel(l)
	return l
}

func (r *reader) edges() [4]engine.Edge {
	sides := engine.Edge(r.Choice("sides", "wall", "wrap", "open", "deadly"))
	above := []engine.Edge{engine.Open, engine.Wall, engine.Wrap, engine.Deadly}[r.Choice("top", "open", "wall", "wrap", "deadly")]
	below := []engine.Edge{engine.Deadly, engine.Wall, engine.Wrap}[r.Choice("bottom", "deadly", "wall", "wrap")]
	return [4]engine.Edge{sides, sides, above, below}
}

func (r *reader) readLayout(l *engine.Level, chars legend) {
	size := r.Vec("size", 0, 0).Pixels()
	if min(size.X, size.Y) < 0 || max(size.X, size.Y) > maxSide {
		r.reject(r.find("size"), "expected a width and a height in tiles, up to %d", maxSide)
	}
	l.Width, l.Height = size.X, size.Y
	r.readTiledMap(l)
	for _, e := range r.each("rows") {
		grid := e.rows(chars)
		l.Grids, l.Width, l.Height = append(l.Grids, grid), max(l.Width, grid.Width), max(l.Height, grid.Height)
	}
	for _, e := range r.each("place") {
		e.needed("at")
		p := engine.Placement{Type: e.Entity("entity"), Corner: e.Vec("at", 0, 0).Times(engine.TilePixels)}
		e.readPlacement(&p)
		if cell := engine.CellOf(p.Corner); min(cell[engine.X], cell[engine.Y]) < 0 || cell[engine.X] >= l.Width || cell[engine.Y] >= l.Height {
			e.mistake(e.line, "the place is outside the level, which is %d tiles by %d; give <level> a size", l.Width, l.Height)
		} else if p.Type != nil {
			l.Placements = append(l.Placements, p)
		}
	}
	for _, e := range r.each("generate") {
		l.Generator = e.generator(chars)
		if l.EdgeToward(l.Generator.Axis, -1) == engine.Wrap || l.EdgeToward(l.Generator.Axis, 1) == engine.Wrap {
			e.mistake(e.line, "a level cannot wrap in the direction that it grows")
		}
	}
}

func (r *reader) readBackdrops(l *engine.Level) {
	for _, e := range r.each("backdrop") {
		b := engine.Backdrop{Sprite: e.sprite("file"), Y: e.Number("y", 0, -4096, 4096), Speed: e.Vec("speed", 0.5, 0.25)}
		if strings.EqualFold(e.word("tiled", ""), "up") {
			b.RepeatsUp = true
		} else if e.Flag("tiled") {
			b.RepeatsUp, b.RepeatsDown = true, true
		}
		switch {
		case b.Sprite == nil:
		case min(b.Sprite.Size().X, b.Sprite.Size().Y) < 8 || len(l.Backdrop) == maxBackdrops:
			e.mistake(e.line, "a level can have %d backdrops, each at least 8 pixels wide and high", maxBackdrops)
		default:
			l.Backdrop = append(l.Backdrop, b)
		}
	}
}

func (r *reader) checkLevel(l *engine.Level) {
	var players, movers, awake int
	count := func(t *engine.Type) {
		if t != nil && !t.IsTile {
			movers++
			players += engine.Truth(t.Player)
			awake += engine.Truth(l.KeepsAwake(t))
		}
	}
	for _, grid := range l.Grids {
		for _, kind := range grid.Cells {
			count(r.game.Types[kind])
		}
	}
	for _, p := range l.Placements {
		count(p.Type)
	}
	switch {
	case players == 0:
		r.mistake(r.line, "the level has no player; place an entity that has player=\"true\"")
	case movers > maxPlaced:
		r.mistake(r.line, "the level has %d entities that are not tiles; the most is %d", movers, maxPlaced)
	case awake > engine.MaxAwake:
		r.mistake(r.line, "the level has %d entities that are always awake; the most is %d", awake, engine.MaxAwake)
	}
	endless := l.Generator != nil && l.Generator.Count == 0
	if !endless && l.Exits == nil && !slices.ContainsFunc(l.Endings, func(e engine.Ending) bool { return e.Wins }) {
		r.mistake(r.line, "the level cannot be won; add a line such as <win when=\"touch(player, door)\"/>")
	}
}

const maxPieceSide = 64

func (r *reader) generator(chars legend) *engine.Generator {
	g := &engine.Generator{Axis: []int{engine.Y, engine.X}[r.Choice("toward", "up", "right")], Count: r.Number("count", 0, 1, 1000), Shifts: r.Flag("shift")}
	read := func(e *reader) *engine.Grid {
		grid := e.rows(chars)
		if max(grid.Width, grid.Height) > maxPieceSide {
			e.mistake(e.line, "a piece can be %d tiles each way at most", maxPieceSide)
		}
		return grid
	}
	for _, e := range r.each("piece") {
		g.Pieces = append(g.Pieces, engine.Piece{
			Grid:   read(e),
			From:   e.Number("from", 0, 0, math.MaxInt32),
			Until:  e.Number("until", math.MaxInt32, 1, math.MaxInt32),
			Weight: e.Number("weight", 1, 1, 1000),
		})
	}
	for _, e := range r.each("last") {
		g.Last = read(e)
	}
	if g.Pieces == nil {
		r.mistake(r.line, "<generate> needs a <piece> of rows")
	}
	return g
}

// fingerprintOf reads the element of a level. Indentation makes no difference to it.
func fingerprintOf(r *reader) engine.Fingerprint {
	sum := crc32.NewIEEE()
	var add func(e *element)
	add = func(e *element) {
		fmt.Fprint(sum, strings.Fields(string(e.text)))
		for _, child := range e.children {
			if child.name == "place" {
				for _, a := range child.attrs {
					fmt.Fprint(sum, a.value)
				}
			}
			if child.name == "rows" || child.name == "generate" || child.name == "piece" {
				add(child)
			}
		}
	}
	add(r.element)
	fmt.Fprint(sum, r.word("map", "")) // Its name outlasts edits to it.
	return engine.Fingerprint{Name: r.word("name", ""), Title: r.text("title")[""], Map: sum.Sum32()}
}
