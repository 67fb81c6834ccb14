package load

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/plaintext"
	"github.com/vconsole/vconsole/cartridge/tilemap"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// A mapLayout takes the entities out of a Tiled map and into a level. What is left is scenery.
type mapLayout struct {
	*reader
	m      *tiledMap
	level  *engine.Level
	grid   *engine.Grid
	layers []*mapLayer

	typeOfClass map[string]*engine.Type
	isHidden    map[*engine.Type]bool // A hidden layer or object has it.
	warned      map[string]bool
}

// A mapLayer notes what a layer has held.
type mapLayer struct {
	engine.SceneryLayer
	hasTiles, hasTilesWithAnims, hasPlayer bool
}

func (r *reader) readTiledMap(level *engine.Level) {
	m := r.tiledMaps[r.element]
	if m == nil {
		return
	}
	level.Width, level.Height = max(level.Width, m.area.Dx()), max(level.Height, m.area.Dy())
	if m.Background != nil && !r.Has("sky") {
		level.Sky = []gfx.Colour{*m.Background}
	}
	lay := &mapLayout{
		reader: r, m: m, level: level, grid: m.emptyGrid(),
		typeOfClass: map[string]*engine.Type{"": nil}, isHidden: map[*engine.Type]bool{}, warned: map[string]bool{},
	}
	for _, l := range m.Layers {
		layer := &mapLayer{SceneryLayer: engine.SceneryLayer{Layer: l}}
		lay.layers = append(lay.layers, layer)
		if l.Properties.Bool("scenery") || l.Parallax != fixed.Pt(1, 1) && l.Objects == nil {
			for i := range l.Objects {
				l.Objects[i].Class = ""
			}
			continue
		}
		lay.takeTiles(layer)
		lay.takeObjects(layer)
	}
	level.Grids, level.Scenery = append(level.Grids, lay.grid), lay.scenery()
}

func (m *tiledMap) emptyGrid() *engine.Grid {
	return &engine.Grid{Width: m.area.Dx(), Height: m.area.Dy(), Cells: make([]uint8, m.area.Dx()*m.area.Dy())}
}

// A mapSpot is a cell of a layer, or an object.
type mapSpot struct {
	line   int
	layer  string
	cell   image.Point
	object *tilemap.Object
}

func (s mapSpot) String() string {
	if s.object != nil {
		return fmt.Sprintf("layer %.40q, object %d", s.layer, s.object.ID)
	}
	return fmt.Sprintf("layer %.40q, cell %d,%d", s.layer, s.cell.X, s.cell.Y)
}

// first reports whether this is the first time that the map has something wrong with it.
func (lay *mapLayout) first(problem string) bool {
	seen := lay.warned[problem]
	lay.warned[problem] = true
	return !seen
}

func (lay *mapLayout) complain(at mapSpot, format string, args ...any) {
	if problem := fmt.Sprintf(format, args...); lay.first(problem) {
		lay.mistake(at.line, "%v: %s", at, problem)
	}
}

func (lay *mapLayout) caution(at mapSpot, format string, args ...any) {
	if problem := fmt.Sprintf(format, args...); lay.first(problem) {
		lay.warn(at.line, fmt.Sprintf("%v: %s", at, problem))
	}
}

// typeOf returns the entity that a class names, or nil.
func (lay *mapLayout) typeOf(at mapSpot, class string) *engine.Type {
	if t, known := lay.typeOfClass[class]; known || lay.givenUp() {
		return t
	}
	name := plainName(class)
	t := lay.types[name]
	lay.typeOfClass[class] = t
	if t != nil || placeClasses[name] != nil {
		return t
	}
	if nearest := plaintext.Nearest(name, append(sortedKeys(lay.types), sortedKeys(placeClasses)...)); nearest != "" {
		lay.complain(at, "there is no entity %.40q; did you mean %q? If it is scenery, clear its class", class, nearest)
	} else if at.object != nil && at.object.Tile == nil {
		lay.caution(at, "there is no entity %.40q, so the object does nothing; add that entity, or clear the class", class)
	}
	return nil
}

func (lay *mapLayout) takeTiles(l *mapLayer) {
	shift := l.Offset.Div(engine.TilePixels).Sub(lay.m.area.Min)
	l.Shift = engine.Vec{shift.X, shift.Y}
	for cell, tile := range l.All() {
		at := mapSpot{line: lay.m.firstLine + l.Line, layer: l.Name, cell: cell}
		t := lay.typeOf(at, cmp.Or(tile.Class, l.Class))
		switch {
		case t == nil && (tile.Solid || l.Solid):
			lay.caution(at, "the property solid is for Go programs; here, give the tile the class of a solid entity")
			continue
		case t == nil:
			continue
		case !t.IsTile:
			lay.addMover(l, at, t, l.Box(cell), tile, tile.Properties)
		case l.Offset.Mod(image.Rect(0, 0, engine.TilePixels, engine.TilePixels)) != image.Point{}:
			lay.complain(at, "the layer's offset puts %s between cells; make it a multiple of 16", t.Name)
		default:
			lay.addTile(l, at, t, cell.Add(shift), tile)
		}
		lay.isHidden[t] = lay.isHidden[t] || l.Hidden
		if !isPainted(t) {
			l.Set(cell, nil)
		}
	}
}

// isPainted reports whether an entity looks like the map's tile.
func isPainted(t *engine.Type) bool { return t.IsTile && len(t.Anims) == 0 }

func (lay *mapLayout) takeObjects(l *mapLayer) {
	if l.Objects == nil {
		return
	}
	// The objects' boxes include the offset, and some of them become the layer's tiles.
	l.Offset, l.Shift = image.Point{}, engine.Vec{-lay.m.area.Min.X, -lay.m.area.Min.Y}
	byAge := slices.SortedStableFunc(slices.Values(l.Objects), func(a, b tilemap.Object) int { return cmp.Compare(a.ID, b.ID) })
	for _, o := range byAge {
		at := mapSpot{line: lay.m.firstLine + o.Line, layer: l.Name, object: &o}
		switch t := lay.typeOf(at, cmp.Or(o.Class, l.Class)); {
		case t == nil && o.Tile != nil && o.Rotation%(fixed.Turn/4) != 0:
			lay.complain(at, "scenery can be rotated only by quarter turns; set its Rotation to 0, 90, 180 or 270")
		case t == nil:
		case t.IsTile:
			lay.fill(l, at, t, o)
		default:
			lay.addMover(l, at, t, standingBox(o), o.Tile, o.Properties)
		}
	}
	l.Objects = slices.DeleteFunc(l.Objects, func(o tilemap.Object) bool {
		return o.Tile == nil || o.Hidden || lay.typeOfClass[cmp.Or(o.Class, l.Class)] != nil || placeClasses[plainName(o.Class)] != nil
	})
	for i := range l.Objects {
		l.Objects[i].Class = "" // A layer draws only those that have none.
	}
}

// fill puts a tile in each cell that an object covers.
func (lay *mapLayout) fill(l *mapLayer, at mapSpot, t *engine.Type, o tilemap.Object) {
	cells := cellsOf(standingBox(o)).Intersect(lay.m.area)
	lay.cells += cells.Dx() * cells.Dy()
	switch {
	case o.Shape != tilemap.Rectangle && o.Shape != tilemap.Point || o.Rotation%(fixed.Turn/4) != 0:
		lay.complain(at, "%s is a tile, and fills whole cells; draw it as an upright rectangle, or paint it", t.Name)
		return
	case cells.Empty():
		lay.complain(at, "%s is outside the map; move it in, or resize the map", t.Name)
	case isPainted(t) && o.Tile != nil && !cells.In(lay.m.Cells()):
		lay.complain(at, "%s is too far from the map's tiles to be drawn; paint it in a tile layer", t.Name)
	case lay.cells > maxCells:
		lay.complain(at, "the game's levels have more than %d cells, with those that objects fill", maxCells)
		return
	}
	lay.isHidden[t] = lay.isHidden[t] || l.Hidden || o.Hidden
	for i := range cells.Dx() * cells.Dy() {
		cell := cells.Min.Add(image.Pt(i%cells.Dx(), i/cells.Dx()))
		lay.addTile(l, at, t, cell.Sub(lay.m.area.Min), o.Tile)
		if isPainted(t) && !o.Hidden && cell == image.Pt(cells.Min.X, cells.Max.Y-1) {
			l.Set(cell, o.Tile)
		}
	}
}

// addTile puts an entity in a cell of the level. It was painted with a tile, unless that is nil.
func (lay *mapLayout) addTile(l *mapLayer, at mapSpot, t *engine.Type, cell image.Point, tile *tilemap.Tile) {
	if !cell.In(image.Rectangle{Max: lay.m.area.Size()}) {
		lay.complain(at, "the layer's offset puts %s outside the map; change it, or resize the map", t.Name)
		return
	}
	i := cell.Y*lay.grid.Width + cell.X
	if under := lay.game.Types[lay.grid.Cells[i]]; under != nil && under != t {
		lay.caution(at, "%s takes the place of %s, as a cell holds one tile; erase one, or give its layer the property scenery", t.Name, under.Name)
	}
	switch {
	case tile == nil || tile.Flip == 0:
	case t.IsSlope():
		lay.complain(at, "flipping %s does not turn its slope; give the other slope an entity and a tile of its own", t.Name)
	case !isPainted(t) && t.Joins == nil && !t.Varies:
		lay.caution(at, "%s is flipped here, but its anim is not; take its anim away to have it look as it is painted", t.Name)
	}
	lay.grid.Cells[i] = uint8(t.ID)
	l.hasTiles = l.hasTiles || !l.Hidden
	l.hasTilesWithAnims = l.hasTilesWithAnims || !isPainted(t)
	if isPainted(t) && tile != nil && !l.Hidden {
		if l.Tiles == nil {
			l.Tiles = lay.m.emptyGrid()
		}
		l.Tiles.Cells[i] = uint8(t.ID)
	}
}

// addMover places an entity that is no tile in a box of the map's pixels. The tile may be nil.
func (lay *mapLayout) addMover(l *mapLayer, at mapSpot, t *engine.Type, box image.Rectangle, tile *tilemap.Tile, properties tilemap.Properties) {
	corner := lay.m.cornerOn(box)
	if t.Hangs {
		corner.Y = box.Min.Y - lay.m.corner().Y
	}
	if !box.Overlaps(image.Rectangle{lay.m.corner(), lay.m.area.Max.Mul(engine.TilePixels)}) && !box.Empty() {
		lay.complain(at, "%s is outside the map; move it in, or resize the map", t.Name)
	}
	if len(lay.level.Placements) > maxPlaced { // That is a mistake of the level's.
		return
	}
	p := engine.Placement{Type: t, Corner: engine.Vec{corner.X, corner.Y}.Times(engine.Pixel)}
	facesRight := t.Player
	if tile != nil {
		facesRight = tile.Flip&tilemap.FlipX == 0
	}
	lay.read(lay.placeElement(at, facesRight, properties)).readPlacement(&p)
	lay.level.Placements = append(lay.level.Placements, p)
	l.hasPlayer = l.hasPlayer || t.Player
}

// placeElement says in the words of a <place> how an entity starts.
func (lay *mapLayout) placeElement(at mapSpot, facesRight bool, properties tilemap.Properties) *element {
	place, facing := &element{name: "place", line: at.line}, "left"
	if facesRight {
		facing = "right"
	}
	for _, property := range sortedKeys(properties) {
		name, value := plainName(property), properties[property]
		if _, isVariable := lay.variables[name]; isVariable {
			place.children = append(place.children, lay.assignElement(at, name, value))
		} else if name == "facing" {
			facing = value
		} else if lay.first("property " + name) {
			lay.checkUnknownProperty(at, name)
		}
	}
	place.set("facing", facing)
	return place
}

var truthsAsNumbers = map[string]string{"true": "1", "false": "0"}

func (lay *mapLayout) assignElement(at mapSpot, variable, value string) *element {
	value = cmp.Or(truthsAsNumbers[plainName(value)], value)
	if _, err := lay.scope().Parse(value); err != nil {
		lay.complain(at, "the property %s is %.40q; expected a whole number or an expression, but %v", variable, value, err)
		value = "0"
	}
	assign := &element{name: "assign", line: at.line}
	assign.set("variable", variable)
	assign.set("to", value)
	return assign
}

func (lay *mapLayout) checkUnknownProperty(at mapSpot, name string) {
	if nearest := plaintext.Nearest(name, append(sortedKeys(lay.variables), "facing")); nearest != "" {
		lay.complain(at, "there is no variable %.40q; did you mean %q?", name, nearest)
	} else if !strings.Contains(name, ".") {
		lay.caution(at, "the property %.40q does nothing; add <variable name=%[1].40q/> to the game, or remove it", name)
	}
}
