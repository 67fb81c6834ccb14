package load

import (
	"fmt"
	"image"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/plaintext"
	"github.com/vconsole/vconsole/cartridge/tilemap"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// A tiledMap is the map that a level names.
type tiledMap struct {
	*tilemap.Map
	file      string
	firstLine int             // Its lines count on from this one, like those of an included file.
	area      image.Rectangle // These cells of it are the level's.
}

// openTiledMaps comes before the entities, whose rules may lead to an entrance in a map.
func (r *reader) openTiledMaps() {
	files := tilemap.NewReader(gameFiles{r.fsys, r.folder})
	r.tiledMaps, r.tileSprites = map[*element]*tiledMap{}, map[image.Image]*gfx.Sprite{}
	for i, level := range r.each("level") {
		if level.Has("map") && i < maxLevels {
			r.tiledMaps[level.element] = level.openTiledMap(files)
		}
	}
}

// openTiledMap returns nil after a mistake.
func (r *reader) openTiledMap(files *tilemap.Reader) *tiledMap {
	file := r.filePath("map")
	if file == "" {
		return nil
	}
	read, err := files.Read(file)
	if err != nil {
		r.include(r.line, err)
		return nil
	}
	m := &tiledMap{Map: read, file: file, firstLine: r.firstLineOf(file), area: areaOf(read)}
	r.cells += m.area.Dx() * m.area.Dy()
	switch size := m.CellSize(); {
	case size != image.Pt(engine.TilePixels, engine.TilePixels):
		r.reject(r.find("map"), "its tiles are %dx%d, and a level's are 16x16; change Tile Width and Tile Height in Map Properties", size.X, size.Y)
	case m.area.Empty() || max(m.area.Dx(), m.area.Dy()) > maxSide || r.cells > maxCells:
		r.reject(r.find("map"), "it is %d tiles by %d; expected 1 to %d each way, and up to %d cells in the whole game", m.area.Dx(), m.area.Dy(), maxSide, maxCells)
	default:
		r.children = append(r.children, m.places()...)
		return m
	}
	return nil
}

// firstLineOf gives a file a list of mistakes, unless it has one.
func (l *loader) firstLineOf(file string) int {
	i := slices.IndexFunc(l.files, func(m *plaintext.Mistakes) bool { return m.File == file })
	if i < 0 {
		i, l.files = len(l.files), append(l.files, &plaintext.Mistakes{File: file})
	}
	return i * linesInAFile
}

// areaOf returns a map's cells. An infinite map ends where its tiles and its objects with a class do.
func areaOf(m *tilemap.Map) (area image.Rectangle) {
	if !m.Infinite {
		return m.Cells()
	}
	for _, l := range m.Layers {
		for cell := range l.All() {
			area = area.Union(cellsOf(l.Box(cell)))
		}
		for _, o := range l.Objects {
			if o.Class != "" {
				area = area.Union(cellsOf(standingBox(o)))
			}
		}
	}
	return area
}

// cellsOf returns the cells whose middles a box of pixels covers, and at least the one at its own middle.
func cellsOf(box image.Rectangle) image.Rectangle {
	cellAt := func(p image.Point) image.Point {
		cell := engine.CellOf(engine.Vec{p.X, p.Y}.Times(engine.Pixel))
		return image.Pt(cell[engine.X], cell[engine.Y])
	}
	const almostHalf = engine.TilePixels/2 - 1
	toMiddle, middle := image.Pt(almostHalf, almostHalf), cellAt(box.Min.Add(box.Size().Div(2)))
	cells := image.Rectangle{cellAt(box.Min.Add(toMiddle)), cellAt(box.Max.Add(toMiddle))}
	if cells.Dx() == 0 {
		cells.Min.X, cells.Max.X = middle.X, middle.X+1
	}
	if cells.Dy() == 0 {
		cells.Min.Y, cells.Max.Y = middle.Y, middle.Y+1
	}
	return cells
}

// standingBox returns an object's box. A point stands for a cell whose floor it is the middle of.
func standingBox(o tilemap.Object) image.Rectangle {
	if o.Box.Size() == (image.Point{}) {
		return image.Rect(-engine.TilePixels/2, -engine.TilePixels, engine.TilePixels/2, 0).Add(o.Box.Min)
	}
	return o.Box
}

// corner returns the pixel of the map that is the level's top left.
func (m *tiledMap) corner() image.Point { return m.area.Min.Mul(engine.TilePixels) }

// cornerOn returns the corner, among the level's pixels, of a cell that stands in the middle of a box's floor.
func (m *tiledMap) cornerOn(box image.Rectangle) image.Point {
	return image.Pt(box.Min.X+(box.Dx()-engine.TilePixels)/2, box.Max.Y-engine.TilePixels).Sub(m.corner())
}

// placeClasses are the classes of objects that stand for the children of <level> with those names.
// Each has these properties as its attributes.
var placeClasses = map[string][]string{"entrance": {"facing"}, "arena": {"when", "open"}}

// places returns the map's entrances and arenas as the elements that a level would have for them.
func (m *tiledMap) places() (elements []*element) {
	for _, l := range m.Layers {
		for _, o := range l.Objects {
			class := plainName(o.Class)
			if placeClasses[class] == nil {
				continue
			}
			e := &element{name: class, line: m.firstLine + o.Line}
			if class == "entrance" {
				e.set("name", o.Name)
				e.set("at", inTiles(m.cornerOn(standingBox(o))))
			} else {
				e.set("at", inTiles(o.Box.Min.Sub(m.corner())))
				e.set("size", inTiles(o.Box.Size()))
			}
			for _, name := range sortedKeys(o.Properties) {
				if slices.Contains(placeClasses[class], plainName(name)) {
					e.set(plainName(name), o.Properties[name])
				}
			}
			elements = append(elements, e)
		}
	}
	return elements
}

func plainName(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

func (e *element) set(name, value string) {
	e.attrs = append(e.attrs, &attribute{name: name, value: value, line: e.line})
}

func inTiles(pixels image.Point) string {
	text := func(n int) string { return strconv.FormatFloat(float64(n)/engine.TilePixels, 'f', -1, 64) }
	return text(pixels.X) + " " + text(pixels.Y)
}

// gameFiles opens what a map refers to by the rules for all of a game's files.
type gameFiles struct {
	fsys   fs.FS
	folder string
}

func (g gameFiles) Open(name string) (fs.File, error) {
	inside, isInside := strings.CutPrefix(name, g.folder+"/")
	if !isInside && g.folder != "." {
		return nil, fmt.Errorf("%s is outside the game's folder; copy it into that, and choose the copy in Tiled", name)
	}
	file, err := locate(g.fsys, g.folder, inside)
	if err == nil {
		err = checkSize(g.fsys, file)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", inside, err)
	}
	return g.fsys.Open(file)
}
