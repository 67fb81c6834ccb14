package engine

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/fixed"
)

// A Vec is an x and a y. Code that works along either axis indexes it.
// Add, Sub and Times work on both.
type Vec [2]int

// The axes.
const (
	X = iota
	Y
)

func (v Vec) Add(o Vec) Vec   { return Vec{v[X] + o[X], v[Y] + o[Y]} }
func (v Vec) Sub(o Vec) Vec   { return Vec{v[X] - o[X], v[Y] - o[Y]} }
func (v Vec) Times(n int) Vec { return Vec{v[X] * n, v[Y] * n} }

// Pixels returns the pixel that holds the point.
func (v Vec) Pixels() image.Point { return image.Pt(v[X]>>8, v[Y]>>8) }

// CellOf returns the column and row that hold a point.
func CellOf(p Vec) Vec { return Vec{p[X] >> 12, p[Y] >> 12} }

// CornerOf returns a cell's top left.
func CornerOf(cell Vec) Vec { return cell.Times(Tile) }

// Length starts from a guess within a twentieth, and takes one of Newton's steps.
func (v Vec) Length() int {
	long, short := max(fixed.Abs(v[X]), fixed.Abs(v[Y])), min(fixed.Abs(v[X]), fixed.Abs(v[Y]))
	if short == 0 {
		return long
	}
	guess := max((long*123+short*51)/128, long)
	return (guess + (long*long+short*short)/guess) / 2
}

func scaled(v Vec, to int) Vec {
	n := max(v.Length(), 1)
	return Vec{v[X] * to / n, v[Y] * to / n}
}

// A Box is a rectangle that holds its Min and not its Max.
type Box struct{ Min, Max Vec }

// Middle returns the point in the middle.
func (b Box) Middle() Vec { return Vec{(b.Min[X] + b.Max[X]) >> 1, (b.Min[Y] + b.Max[Y]) >> 1} }

// Moved returns the same box somewhere else.
func (b Box) Moved(by Vec) Box { return Box{b.Min.Add(by), b.Max.Add(by)} }

func (b Box) grown(by int) Box { return Box{b.Min.Sub(Vec{by, by}), b.Max.Add(Vec{by, by})} }

// overlap returns how far two boxes share an axis; it is negative across a gap.
func (b Box) overlap(o Box, axis int) int {
	return min(b.Max[axis], o.Max[axis]) - max(b.Min[axis], o.Min[axis])
}

// Meets reports whether two boxes overlap. Neither may be empty.
func (b Box) Meets(o Box) bool {
	return b.Min[X] < o.Max[X] && o.Min[X] < b.Max[X] && b.Min[Y] < o.Max[Y] && o.Min[Y] < b.Max[Y]
}

func (b Box) swept(axis, by int) Box {
	b.Min[axis], b.Max[axis] = b.Min[axis]+min(by, 0), b.Max[axis]+max(by, 0)
	return b
}

// cells yields those that a box covers.
func (b Box) cells(yield func(Vec) bool) {
	from, to := CellOf(b.Min), CellOf(b.Max.Sub(Vec{1, 1}))
	for y := from[Y]; y <= to[Y]; y++ {
		for x := from[X]; x <= to[X]; x++ {
			if !yield(Vec{x, y}) {
				return
			}
		}
	}
}

// A Side is a set of a box's sides.
type Side uint8

// The sides.
const (
	SideLeft Side = 1 << iota
	SideRight
	SideTop
	SideBottom
	AnySide = SideLeft | SideRight | SideTop | SideBottom
)

// sideToward returns the side that leads when moving along an axis.
func sideToward(axis, direction int) Side {
	if direction > 0 {
		return SideRight << (2 * axis)
	}
	return SideLeft << (2 * axis)
}

func (s Side) opposite() Side { return s&(SideLeft|SideTop)<<1 | s&(SideRight|SideBottom)>>1 }
