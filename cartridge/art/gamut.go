package art

import "image/color"

// A Gamut is all the colours that a machine can show.
type Gamut int

// The gamuts have levels that are spread evenly from 0 to 255.
const (
	ST  Gamut = iota // The ST has 8 levels a gun, and so 512 colours.
	STE              // The STE has 16 levels a gun, and so 4,096 colours.
)

// Convert returns the gamut's nearest colour as an opaque color.RGBA. So a Gamut is a color.Model.
func (g Gamut) Convert(c color.Color) color.Color { return g.nearest(rgbOf(c)).rgba() }

func (g Gamut) nearest(c rgb) rgb {
	return g.mean([3]int64{int64(c[0]), int64(c[1]), int64(c[2])}, 1)
}

// mean returns the gamut's nearest colour to the mean of some pixels. No other colour of the gamut
// has a smaller sum of squared distances to them.
func (g Gamut) mean(sum [3]int64, count int64) (c rgb) {
	top := int64(7)
	if g == STE {
		top = 15
	}
	value := func(level int64) int64 { return (level*255 + top/2) / top }
	for gun := range c {
		below := min(sum[gun]*top/(255*count), top-1)
		c[gun] = int32(value(below))
		if 2*sum[gun] > (value(below)+value(below+1))*count {
			c[gun] = int32(value(below + 1))
		}
	}
	return c
}
