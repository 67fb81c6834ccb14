package menu

import (
	"image"
	"image/color"
	"slices"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

// A picture has a palette for each of its rows, which is how it keeps its colours.
type picture struct {
	sprite   *gfx.Sprite
	palettes []gfx.Palette
}

// newPicture fits an image of any size and colours into a box.
func newPicture(img image.Image, box image.Point) picture {
	size := fitted(img.Bounds().Size(), box)
	rows, palettes := make([][]gfx.Colour, size.Y), make([]gfx.Palette, size.Y)
	for y := range size.Y {
		for x := range size.X {
			rows[y] = append(rows[y], gfx.ColourOf(sample(img, size, x, y)))
		}
		palettes[y] = paletteFor(rows[y])
	}
	sprite := gfx.NewSprite(size.X, size.Y, func(x, y int) (gfx.Ink, bool) { return palettes[y].Nearest(rows[y][x]), true })
	return picture{sprite, palettes}
}

func hasPixels(img image.Image) bool { return img != nil && !img.Bounds().Empty() }

// mediumFrame is the size of a medium-resolution frame, whose pixels are twice as high as wide.
var mediumFrame = image.Pt(640, 200)

// fitted returns the largest size of the same shape within a box. What is smaller than
// the box grows by whole steps, and so stays sharp.
func fitted(size, box image.Point) image.Point {
	if size == mediumFrame {
		size.Y *= 2
	}
	switch scale := min(box.X/size.X, box.Y/size.Y); {
	case scale > 0:
		return size.Mul(scale)
	case size.X*box.Y > size.Y*box.X:
		return image.Pt(box.X, max(size.Y*box.X/size.X, 1))
	default:
		return image.Pt(max(size.X*box.Y/size.Y, 1), box.Y)
	}
}

// sample returns the pixel at x, y of an image that has been brought to another size:
// the mean of a grid of points, so that a mono dither turns grey.
func sample(img image.Image, size image.Point, x, y int) color.RGBA64 {
	const maxGrid = 5
	from := img.Bounds()
	grid := min((from.Dx()+size.X-1)/size.X, maxGrid)
	var red, green, blue, alpha uint32
	for row := range grid {
		for column := range grid {
			r, g, b, a := img.At(
				from.Min.X+middleOf(x*grid+column, size.X*grid, from.Dx()),
				from.Min.Y+middleOf(y*grid+row, size.Y*grid, from.Dy()),
			).RGBA()
			red, green, blue, alpha = red+r, green+g, blue+b, alpha+a
		}
	}
	mean := func(sum uint32) uint16 { return uint16(sum / uint32(grid*grid)) }
	return color.RGBA64{mean(red), mean(green), mean(blue), mean(alpha)}
}

// middleOf returns the middle of one of the equal parts of a length.
func middleOf(part, parts, length int) int { return (2*part + 1) * length / (2 * parts) }

// A need is a colour that some pixels have.
type need struct {
	colour gfx.Colour
	pixels int
	miss   int // This is its distance from the nearest in the palette so far.
}

// paletteFor starts with the fixed inks, and keeps adding the colour that a row misses most.
func paletteFor(row []gfx.Colour) gfx.Palette {
	palette := slices.Clone(deskPalette[:fixedInks])
	var needs []need
	for _, c := range row {
		if i := slices.IndexFunc(needs, func(n need) bool { return n.colour == c }); i >= 0 {
			needs[i].pixels++
		} else {
			needs = append(needs, need{c, 1, c.Distance(palette[palette.Nearest(c)])})
		}
	}
	for len(palette) < len(deskPalette) {
		worst := slices.MaxFunc(needs, func(a, b need) int { return a.pixels*a.miss - b.pixels*b.miss })
		palette = append(palette, worst.colour)
		for i, n := range needs {
			needs[i].miss = min(n.miss, n.colour.Distance(worst.colour))
		}
	}
	return palette
}
