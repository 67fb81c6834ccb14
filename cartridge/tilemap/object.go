package tilemap

import (
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge/fixed"
)

// An Object is something placed freely: a start, a door, a region or a path.
// It has the class and properties of its template and its tile, unless it has its own.
type Object struct {
	ID          int
	Name, Class string
	Properties  Properties
	Line        int // It starts at this line of the map's file.
	Hidden      bool

	Shape Shape
	// Box is where it is among the map's pixels. A point's is empty, and a polygon's is the
	// smallest that holds its points. That of a rotated object holds all of it.
	Box      image.Rectangle
	Points   []image.Point // These are a polygon's or a polyline's, among the map's pixels.
	Rotation fixed.Angle   // Box and Points have been turned by it, and so has Tile if it is in quarter turns.
	Tile     *Tile         // It is nil unless the object shows a tile.
	Text     string
}

// Shape is which of Tiled's tools made an object.
type Shape uint8

// The shapes. A tile and a text are rectangles.
const (
	Rectangle Shape = iota
	Point
	Ellipse
	Polygon
	Polyline
)

// Properties are Tiled's custom properties, each as its text. A member of a property of a custom
// class is named like "loot.gold". Each method gives zero for a property that is not there, or
// is of another type.
type Properties map[string]string

// Bool reports whether a property is true.
func (p Properties) Bool(name string) bool { return strings.EqualFold(p[name], "true") }

// Int returns a whole number, or the ID of the object that a property points to.
func (p Properties) Int(name string) int { return p.Num(name).Round() }

// Num returns a number that may have a fraction.
func (p Properties) Num(name string) fixed.Num {
	n, _ := parseNum(p[name], math.MaxInt32)
	return n
}

// parseNum gives the same on every machine, since it only scales by a power of two and rounds.
func parseNum(text string, limit int) (n fixed.Num, ok bool) {
	f, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || !(math.Abs(f) <= float64(limit)) {
		return 0, false
	}
	return fixed.Num(math.Round(f * float64(fixed.One))), true
}
