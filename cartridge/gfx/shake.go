package gfx

import (
	"image"
)

// A Shake jolts the screen, less and less. Its zero value is at rest.
type Shake struct{ pixels, frames, framesLeft int }

// Start begins a shake of up to some pixels that dies away in some frames.
func (s *Shake) Start(pixels, frames int) { *s = Shake{pixels, frames, frames} }

var jolts = [...]image.Point{{1, -1}, {-1, 0}, {1, 1}, {0, -1}, {-1, 1}, {1, 0}, {-1, -1}, {0, 1}}

// Apply moves what has been drawn. Call it in every frame, after drawing all that should shake.
func (s *Shake) Apply(b Bitmap) {
	if s.framesLeft <= 0 {
		return
	}
	reach := (s.pixels*s.framesLeft + s.frames - 1) / s.frames
	b.Shift(jolts[(s.frames-s.framesLeft)%len(jolts)].Mul(reach))
	s.framesLeft--
}

// Shift moves the pixels within the bitmap's bounds. Those that nothing moves onto stay as they are.
func (b Bitmap) Shift(by image.Point) {
	to := b.clip.Intersect(b.clip.Add(by))
	if to.Empty() {
		return
	}
	// Rows and columns go in the order in which each is read before it is written.
	firstColumn, lastColumn := to.Min.X/16, (to.Max.X-1)/16
	for row := range to.Dy() {
		y := to.Min.Y + row
		if by.Y > 0 {
			y = to.Max.Y - 1 - row
		}
		for i := range lastColumn - firstColumn + 1 {
			column := firstColumn + i
			if by.X > 0 {
				column = lastColumn - i
			}
			mask := columnMask(column, to)
			b.merge(b.offset(column, y), mask, b.groupFrom(16*column-by.X, y-by.Y)&mask)
		}
	}
}

// groupFrom returns the 16 pixels from x, y on, where x need not start a column.
func (b *Bitmap) groupFrom(x, y int) group {
	shift := x & 15
	kept := everyPlane(0xFFFF << shift)
	return b.groupAt(x>>4, y)<<shift&kept | b.groupAt(x>>4+1, y)>>(16-shift)&^kept
}
