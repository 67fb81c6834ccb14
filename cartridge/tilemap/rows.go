package tilemap

import (
	"errors"
	"fmt"
	"image"
	"strings"
	"unicode/utf8"
)

// A Legend gives characters their tiles. A dot is an empty cell.
type Legend map[rune]*Tile

// Parse makes a map from rows of characters, which white space divides. It has one layer, "main".
func Parse(rows string, cellSize image.Point, legend Legend) (*Map, error) {
	lines := strings.Fields(rows)
	if len(lines) == 0 {
		return nil, errors.New("the map has no rows")
	}
	if cellSize.X < 1 || cellSize.Y < 1 {
		return nil, fmt.Errorf("a cell cannot be %dx%d; give its size in pixels", cellSize.X, cellSize.Y)
	}
	m := New(utf8.RuneCountInString(lines[0]), len(lines), cellSize)
	if err := m.AddLayer("main").SetRows(rows, legend); err != nil {
		return nil, err
	}
	return m, nil
}

// SetRows fills a layer from rows of characters, which must be as many and as long as the map's.
// After an error the layer is as it was.
func (l *Layer) SetRows(rows string, legend Legend) error {
	lines := strings.Fields(rows)
	if len(lines) != l.cells.Dy() {
		return fmt.Errorf("there are %d rows, but the map has %d", len(lines), l.cells.Dy())
	}
	for y, line := range lines {
		if length := utf8.RuneCountInString(line); length != l.cells.Dx() {
			return fmt.Errorf("row %d has %d cells, but the map is %d wide; write a dot for each empty cell", y+1, length, l.cells.Dx())
		}
		for x, char := range []rune(line) {
			if _, known := legend[char]; !known && char != '.' {
				return fmt.Errorf("row %d, column %d: %q is not in the legend; add it, or write a dot for an empty cell", y+1, x+1, char)
			}
		}
	}
	for y, line := range lines {
		for x, char := range []rune(line) {
			l.Set(l.cells.Min.Add(image.Pt(x, y)), legend[char])
		}
	}
	return nil
}
