package gfx

import "image"

// Box returns the rectangle that has its top left corner at x, y, and a size.
func Box(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }

// Middle returns the pixel in the middle of a rectangle.
func Middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// Clear fills all that drawing can reach.
func (b Bitmap) Clear(ink Ink) { b.Fill(b.clip, ink) }

// Fill colours a rectangle.
func (b Bitmap) Fill(r image.Rectangle, ink Ink) {
	r = r.Intersect(b.clip)
	if r.Dx() < b.size.X {
		b.Shade(r, ink, 16)
		return
	}
	// Whole rows are one run of memory, which doubling fills fastest.
	rows := b.pix[r.Min.Y*b.stride : r.Max.Y*b.stride]
	b.merge(r.Min.Y*b.stride, ^group(0), solid(ink))
	for n := 2 * b.planes; n < len(rows); n *= 2 {
		copy(rows[n:], rows[:n])
	}
}

// dithers holds four rows of an ordered dither for each density.
var dithers = func() (d [17][4]uint16) {
	bayer := [4][4]int{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}
	for density := range d {
		for y, row := range bayer {
			for x, threshold := range row {
				if threshold < density {
					d[density][y] |= 0x8888 >> x
				}
			}
		}
	}
	return d
}()

// Shade colours so many sixteenths of a rectangle's pixels, evenly spread. It makes
// greys, shadows and dissolves.
func (b Bitmap) Shade(r image.Rectangle, ink Ink, sixteenths int) {
	r = r.Intersect(b.clip)
	if r.Empty() || sixteenths <= 0 {
		return
	}
	dither, colour := &dithers[min(sixteenths, 16)], solid(ink)
	for column := r.Min.X / 16; 16*column < r.Max.X; column++ {
		within := columnMask(column, r)
		for y := r.Min.Y; y < r.Max.Y; y++ {
			mask := within & everyPlane(dither[y&3])
			b.merge(b.offset(column, y), mask, colour&mask)
		}
	}
}

// Outline colours the outermost pixels of a rectangle.
func (b Bitmap) Outline(r image.Rectangle, ink Ink) {
	b = b.Clip(r)
	b.Fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+1), ink)
	b.Fill(image.Rect(r.Min.X, r.Max.Y-1, r.Max.X, r.Max.Y), ink)
	b.Fill(image.Rect(r.Min.X, r.Min.Y, r.Min.X+1, r.Max.Y), ink)
	b.Fill(image.Rect(r.Max.X-1, r.Min.Y, r.Max.X, r.Max.Y), ink)
}

// Panel draws a framed box to put text on.
func (b Bitmap) Panel(r image.Rectangle, paper, frame Ink) {
	b.Fill(r, paper)
	b.Outline(r.Inset(1), frame)
}

// Bevel draws a box with round corners, lit from the top left.
func (b Bitmap) Bevel(r image.Rectangle, light, face, shade Ink) {
	inside := r.Inset(1)
	b.Fill(inside.Add(image.Pt(0, 1)), shade)
	b.Fill(inside.Add(image.Pt(1, 0)), shade)
	b.Fill(inside.Add(image.Pt(0, -1)), light)
	b.Fill(inside.Add(image.Pt(-1, 0)), light)
	b.Fill(inside, face)
}

// Disc colours the pixels that lie within a radius and a half pixel of a point.
func (b Bitmap) Disc(middle image.Point, radius int, ink Ink) {
	half := radius
	for y := 0; y <= radius; y++ {
		for half*half+y*y > radius*radius+radius {
			half--
		}
		b.Fill(Box(middle.X-half, middle.Y-y, 2*half+1, 1), ink)
		b.Fill(Box(middle.X-half, middle.Y+y, 2*half+1, 1), ink)
	}
}

// Line draws a straight line, both ends included.
func (b Bitmap) Line(from, to image.Point, ink Ink) {
	d := to.Sub(from)
	steps := max(d.X, -d.X, d.Y, -d.Y, 1)
	for i := range steps + 1 {
		b.Set(from.X+floorDiv(2*d.X*i+steps, 2*steps), from.Y+floorDiv(2*d.Y*i+steps, 2*steps), ink)
	}
}

func floorDiv(a, b int) int {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}
