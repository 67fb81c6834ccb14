// Package tilemap is a game's world as layers of tiles, with a camera that scrolls over it
// and boxes that collide with it.
//
//	cave := gfx.Must(tilemap.Load(files, "cave.tmx"))
//	cave.Palette.Show(bus)
//
// And in each frame:
//
//	cave.Move(&hero)
//	camera.Follow(cave, gfx.Middle(hero.Box()))
//	cave.Draw(screen, camera, frame)
//
// [Load] reads what the editor Tiled saves. [Parse] makes a map from rows of characters, and
// [New] an empty one. Drawing and moving allocate nothing. docs/maps.md has the limits.
package tilemap

import (
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/gfx"
)

// A Map is layers on one grid of cells. A game that changes it should change a [Map.Clone].
type Map struct {
	Layers     []*Layer // They go from back to front. A group of Tiled's is here as its members.
	Tiles      []*Tile  // These are the tiles of its sets that have a class, whether placed or not.
	Properties Properties
	Palette    gfx.Palette // Its sprites are drawn in these inks.
	Background *gfx.Colour // It is nil unless Tiled's "Background Color" is set.
	Infinite   bool        // In Tiled it has no edges, so its cells are those of its chunks.

	grid
}

// A grid is what a map and its layers agree on.
type grid struct {
	cells          image.Rectangle
	cellSize       image.Point
	parallaxOrigin image.Point
	leftward       bool // The tiles of a row are drawn from the right.
	upward         bool // The rows are drawn from the bottom.
}

// New returns a map with no layers, of so many cells of a size in pixels.
func New(columns, rows int, cellSize image.Point) *Map {
	return &Map{grid: grid{cells: image.Rect(0, 0, columns, rows), cellSize: cellSize}}
}

// Cells returns the columns and rows that the map has. Those of an infinite map may start below 0.
func (m *Map) Cells() image.Rectangle { return m.cells }

// CellSize returns the width and height of a cell, in pixels.
func (m *Map) CellSize() image.Point { return m.cellSize }

// Bounds returns the pixels that the map covers.
func (m *Map) Bounds() image.Rectangle {
	return image.Rectangle{m.cornerOf(m.cells.Min), m.cornerOf(m.cells.Max)}
}

// AddLayer puts an empty layer in front of the others.
func (m *Map) AddLayer(name string) *Layer {
	l := &Layer{Name: name, Parallax: fixed.Pt(1, 1), grid: m.grid}
	m.Layers = append(m.Layers, l)
	return l
}

// Layer returns the first layer with a name, or nil.
func (m *Map) Layer(name string) *Layer {
	for _, l := range m.Layers {
		if l.Name == name {
			return l
		}
	}
	return nil
}

// Tile returns the first of the map's Tiles that has a class, or nil.
func (m *Map) Tile(class string) *Tile {
	for _, t := range m.Tiles {
		if t.Class == class {
			return t
		}
	}
	return nil
}

// Objects returns those of a class, from all layers.
func (m *Map) Objects(class string) (found []Object) {
	for _, l := range m.Layers {
		for _, o := range l.Objects {
			if o.Class == class {
				found = append(found, o)
			}
		}
	}
	return found
}

// Clone returns a map whose layers can be changed without changing m's. The two share their
// tiles and properties.
func (m *Map) Clone() *Map {
	clone := *m
	clone.Layers = make([]*Layer, len(m.Layers))
	for i, l := range m.Layers {
		layer := *l
		layer.tiles, layer.Objects = slices.Clone(l.tiles), slices.Clone(l.Objects)
		clone.Layers[i] = &layer
	}
	return &clone
}

func (g *grid) cornerOf(cell image.Point) image.Point {
	return image.Pt(cell.X*g.cellSize.X, cell.Y*g.cellSize.Y)
}

// cellsUnder returns the cells of the grid that have any of some pixels.
func (g *grid) cellsUnder(pixels image.Rectangle) image.Rectangle {
	if pixels.Empty() {
		return image.Rectangle{}
	}
	last := g.cellAt(pixels.Max.Sub(image.Pt(1, 1)))
	return image.Rectangle{g.cellAt(pixels.Min), last.Add(image.Pt(1, 1))}.Intersect(g.cells)
}

func (g *grid) cellAt(pixel image.Point) image.Point {
	return image.Pt(floorDiv(pixel.X, g.cellSize.X), floorDiv(pixel.Y, g.cellSize.Y))
}

func floorDiv(a, b int) int {
	if a%b < 0 {
		return a/b - 1
	}
	return a / b
}
