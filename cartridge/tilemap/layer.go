package tilemap

import (
	"image"
	"iter"

	"github.com/vconsole/vconsole/cartridge/fixed"
)

// A Layer holds tiles in cells, or objects, or one picture. [Map.AddLayer] makes one.
type Layer struct {
	Name, Class string
	Properties  Properties // They include those of its groups.
	Line        int        // It starts at this line of the map's file.

	Hidden   bool        // It is not drawn, but still collides.
	Solid    bool        // Each of its tiles is solid. In Tiled, that is the property "solid".
	Offset   image.Point // Its cells and its picture lie this many pixels from their places.
	Parallax fixed.Vec   // It scrolls by this share of the camera's moves.

	Objects []Object // They are in the order in which Tiled draws them.

	Picture          *Tile // It is nil unless this is an image layer.
	RepeatX, RepeatY bool  // The picture repeats that way without end.

	grid
	tiles []*Tile         // It is nil until a tile is set.
	reach image.Rectangle // Counted from its cell's corner, no tile has a pixel outside this.
}

func (l *Layer) index(cell image.Point) int {
	return (cell.Y-l.cells.Min.Y)*l.cells.Dx() + cell.X - l.cells.Min.X
}

// At returns the tile in a cell. That is nil for an empty cell, and for one outside the map.
func (l *Layer) At(cell image.Point) *Tile {
	if l.tiles == nil || !cell.In(l.cells) {
		return nil
	}
	return l.tiles[l.index(cell)]
}

// Set puts a tile in a cell, or empties it if the tile is nil. Outside the map it does nothing.
func (l *Layer) Set(cell image.Point, t *Tile) {
	if !cell.In(l.cells) || t == l.At(cell) {
		return
	}
	if l.tiles == nil {
		l.tiles = make([]*Tile, l.cells.Dx()*l.cells.Dy())
	}
	l.tiles[l.index(cell)] = t
	if t != nil {
		l.reach = l.reach.Union(t.reach().Add(image.Pt(0, l.cellSize.Y)))
	}
}

// CellAt returns the cell that holds a pixel of the map.
func (l *Layer) CellAt(pixel image.Point) image.Point { return l.cellAt(pixel.Sub(l.Offset)) }

// Box returns the pixels of the map that a cell covers.
func (l *Layer) Box(cell image.Point) image.Rectangle {
	return image.Rectangle{Max: l.cellSize}.Add(l.cornerOf(cell)).Add(l.Offset)
}

// All yields each cell that has a tile, row by row.
func (l *Layer) All() iter.Seq2[image.Point, *Tile] {
	return func(yield func(image.Point, *Tile) bool) { l.within(l.cells, yield) }
}

// Touching is like All for the cells that a box of the map's pixels overlaps.
func (l *Layer) Touching(box image.Rectangle) iter.Seq2[image.Point, *Tile] {
	return func(yield func(image.Point, *Tile) bool) { l.within(l.cellsUnder(box.Sub(l.Offset)), yield) }
}

func (l *Layer) within(cells image.Rectangle, yield func(image.Point, *Tile) bool) {
	if l.tiles == nil {
		return
	}
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			cell := image.Pt(x, y)
			if t := l.tiles[l.index(cell)]; t != nil && !yield(cell, t) {
				return
			}
		}
	}
}

// showing visits each tile that may have a pixel in a view, in the order of drawing.
// The view leaves out the layer's offset.
func (l *Layer) showing(view image.Rectangle, visit func(cell image.Point, t *Tile)) {
	if l.tiles == nil || l.reach.Empty() {
		return
	}
	cells := l.cellsUnder(image.Rectangle{view.Min.Sub(l.reach.Max).Add(l.cellSize), view.Max.Sub(l.reach.Min)})
	for i := range cells.Dy() {
		y := cells.Min.Y + i
		if l.upward {
			y = cells.Max.Y - 1 - i
		}
		row := l.tiles[l.index(image.Pt(cells.Min.X, y)):][:cells.Dx()]
		for x := range row {
			if l.leftward {
				x = len(row) - 1 - x
			}
			if t := row[x]; t != nil {
				visit(image.Pt(cells.Min.X+x, y), t)
			}
		}
	}
}

// footOf returns the bottom left corner of a cell, on which its tile stands.
func (l *Layer) footOf(cell image.Point) image.Point { return l.cornerOf(image.Pt(cell.X, cell.Y+1)) }

// repeats visits the corner of each copy of the layer's picture that may show in a view.
func (l *Layer) repeats(view image.Rectangle, visit func(corner image.Point)) {
	if l.Picture == nil || l.Picture.size().X == 0 || l.Picture.size().Y == 0 {
		return
	}
	size, corners := l.Picture.size(), image.Rect(0, 0, 1, 1)
	if l.RepeatX {
		corners.Min.X, corners.Max.X = floorDiv(view.Min.X, size.X)*size.X, view.Max.X
	}
	if l.RepeatY {
		corners.Min.Y, corners.Max.Y = floorDiv(view.Min.Y, size.Y)*size.Y, view.Max.Y
	}
	for y := corners.Min.Y; y < corners.Max.Y; y += size.Y {
		for x := corners.Min.X; x < corners.Max.X; x += size.X {
			visit(image.Pt(x, y))
		}
	}
}
