package convert

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/vconsole/vconsole/cartridge/art"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/shifter/picture"
)

const (
	rowWidth  = 320
	setWidth  = 160 // A colour of the middle set lasts for so many pixels.
	maxPasses = 4
)

// spectrum chooses the 48 colours of each row, for a picture of 320x199 or 320x200 whose last
// row goes at the screen's foot. Colour 0 stays black, because it is also the border's.
func spectrum(img image.Image, lastIndex int, dithered bool) *picture.Picture {
	indices := image.NewPaletted(image.Rectangle{Max: lowScreen}, slices.Repeat(color.Palette{color.Black}, 16))
	rows := make([][3][16]uint16, lowScreen.Y)
	var above carry
	for y := 1; y < lowScreen.Y; y++ {
		r := row{lastIndex: lastIndex}
		for x := range rowWidth {
			r.wanted[x] = above.addTo(rgbOf(img.At(img.Bounds().Min.X+x, img.Bounds().Max.Y-lowScreen.Y+y)), x)
		}
		if line := indices.Pix[y*rowWidth:][:rowWidth]; dithered {
			above = r.paintDithered(line, y%2 == 0)
		} else {
			r.paint(line)
		}
		for set := range r.sets {
			for i, c := range r.sets[set] {
				rows[y][set][i] = uint16(gfx.ColourOf(c.rgba()))
			}
		}
	}
	p := gfx.Must(picture.FromImage(indices)) // It has a screen's size, and 16 colours.
	p.Rows = rows
	return p
}

func (c rgb) rgba() color.RGBA { return color.RGBA{uint8(c[0]), uint8(c[1]), uint8(c[2]), 0xFF} }

func nearestOfAll(c rgb) rgb { return rgbOf(art.ST.Convert(c.rgba())) }

// A row has three sets of colours. Each register changes from one to the next at its own x.
type row struct {
	wanted    [rowWidth]rgb
	sets      [3][16]rgb
	lastIndex int // The colours after it stay black.
}

// A candidate is one of the ST's colours that is the nearest to some pixel of a row.
type candidate struct {
	colour rgb
	pixels int
	errors [rowWidth]int32 // It would be so far from each pixel.
}

// span returns the pixels that a colour of a set can show in.
func span(set, index int) (from, to int) {
	to = picture.SecondSetFrom(index) + set*setWidth
	return max(to-setWidth, 0), min(to, rowWidth)
}

// choose starts with the row's commonest colours in all three sets, so that a row with few
// comes out exactly. It then gives each of the 48 in turn the colour that helps most.
func (r *row) choose() {
	candidates := r.candidates()
	var errors [16][rowWidth]int32 // Each register is so far from each pixel.
	for x, wanted := range r.wanted {
		for i := range errors {
			errors[i][x] = wanted.distance(rgb{})
		}
	}
	take := func(set, index int, c *candidate) {
		from, to := span(set, index)
		r.sets[set][index] = c.colour
		copy(errors[index][from:to], c.errors[from:to])
	}
	for i, c := range candidates[:min(len(candidates), r.lastIndex)] {
		for set := range r.sets {
			take(set, 1+i, c)
		}
	}
	for range maxPasses {
		improved := false
		for set := range r.sets {
			for index := 1; index <= r.lastIndex; index++ {
				if c := betterColour(&errors, set, index, candidates); c != nil {
					take(set, index, c)
					improved = true
				}
			}
		}
		if !improved {
			return
		}
	}
}

// candidates returns the commonest first. Black is always there, so it is not among them.
func (r *row) candidates() (candidates []*candidate) {
	known := map[rgb]*candidate{{}: {}}
	for _, wanted := range r.wanted {
		colour := nearestOfAll(wanted)
		if known[colour] == nil {
			c := &candidate{colour: colour}
			for x, wanted := range r.wanted {
				c.errors[x] = colour.distance(wanted)
			}
			known[colour], candidates = c, append(candidates, c)
		}
		known[colour].pixels++
	}
	slices.SortStableFunc(candidates, func(a, b *candidate) int { return b.pixels - a.pixels })
	return candidates
}

// betterColour returns the candidate that would lessen a row's error most in one place, or nil.
func betterColour(errors *[16][rowWidth]int32, set, index int, candidates []*candidate) (best *candidate) {
	from, to := span(set, index)
	without := slices.Clone(errors[0][from:to])
	for other := 1; other < len(errors); other++ {
		if other == index {
			continue
		}
		for x, e := range errors[other][from:to] {
			without[x] = min(without[x], e)
		}
	}
	totalWith := func(own []int32) (total int32) {
		for x, e := range own {
			total += min(without[x], e)
		}
		return total
	}
	least := totalWith(errors[index][from:to])
	for _, c := range candidates {
		if total := totalWith(c.errors[from:to]); total < least {
			best, least = c, total
		}
	}
	return best
}

func (r *row) nearest(x int, wanted rgb) (index uint8, shown rgb) {
	least := int32(math.MaxInt32)
	for i := range r.lastIndex + 1 {
		c := r.sets[picture.SetAt(x, i)][i]
		if d := c.distance(wanted); d < least {
			index, shown, least = uint8(i), c, d
		}
	}
	return index, shown
}

// paint chooses the row's colours, and gives each pixel the index of the nearest.
func (r *row) paint(indices []uint8) {
	r.choose()
	for x, wanted := range r.wanted {
		indices[x], _ = r.nearest(x, wanted)
	}
}

func (r *row) paintDithered(indices []uint8, leftward bool) (below carry) {
	// A trial with all 512 colours shows which of them the dither will ask for.
	original := r.wanted
	diffuse(&original, leftward, func(x int, wanted rgb) rgb {
		r.wanted[x] = wanted
		return nearestOfAll(wanted)
	})
	r.choose()
	return diffuse(&original, leftward, func(x int, wanted rgb) (shown rgb) {
		indices[x], shown = r.nearest(x, wanted)
		return shown
	})
}
