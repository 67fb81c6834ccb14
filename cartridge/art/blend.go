package art

import "image/color"

// A blendMode gives the colour of a layer's pixel over an opaque one. The modes are those of the W3C's
// "Compositing and Blending", rounded as Aseprite rounds them.
type blendMode func(below, above rgb) rgb

// The modes, numbered as in the file.
const (
	normal = iota
	multiply
	screen
	overlay
	darken
	lighten
	colourDodge
	colourBurn
	hardLight
	softLight
	difference
	exclusion
	hue
	saturation
	colourOnly
	luminosity
	addition
	subtract
	divide
)

// blendModeOf returns nil for the normal mode.
func blendModeOf(number int) (mode blendMode, ok bool) {
	switch number {
	case normal:
		return nil, true
	case hue:
		return func(below, above rgb) rgb { return withLuminosity(withSaturation(above, below), below) }, true
	case saturation:
		return func(below, above rgb) rgb { return withLuminosity(withSaturation(below, above), below) }, true
	case colourOnly:
		return func(below, above rgb) rgb { return withLuminosity(fineOf(above), below) }, true
	case luminosity:
		return func(below, above rgb) rgb { return withLuminosity(fineOf(below), above) }, true
	}
	_, ok = blendGun(number, 0, 0)
	return func(below, above rgb) (c rgb) {
		for gun := range c {
			c[gun], _ = blendGun(number, below[gun], above[gun])
		}
		return c
	}, ok
}

// blendGun is for the modes that treat each gun by itself.
func blendGun(mode int, below, above int32) (level int32, ok bool) {
	switch mode {
	case multiply:
		return times(below, above), true
	case screen:
		return below + above - times(below, above), true
	case overlay:
		return blendGun(hardLight, above, below)
	case darken:
		return min(below, above), true
	case lighten:
		return max(below, above), true
	case colourDodge:
		return ratio(below, 255-above), true
	case colourBurn:
		return 255 - ratio(255-below, above), true
	case hardLight:
		if above < 128 {
			return blendGun(multiply, below, 2*above)
		}
		return blendGun(screen, below, 2*above-255)
	case difference:
		return max(below-above, above-below), true
	case exclusion:
		return below + above - 2*times(below, above), true
	case addition:
		return min(below+above, 255), true
	case subtract:
		return max(below-above, 0), true
	case divide:
		return ratio(below, above), true
	}
	return 0, false
}

// times multiplies two numbers in which 255 stands for 1.
func times(a, b int32) int32 {
	product := a*b + 128
	return (product + product>>8) >> 8
}

// ratio divides such numbers, and gives no more than 1.
func ratio(a, b int32) int32 {
	if a == 0 {
		return 0
	}
	if a >= b {
		return 255
	}
	return (255*a + b/2) / b
}

// draw puts one pixel over another. The less opaque the lower one is, the less the mode counts.
func (mode blendMode) draw(below, above color.NRGBA, opacity int32) color.NRGBA {
	alpha := times(int32(above.A), opacity)
	switch {
	case alpha == 0:
		return below
	case below.A == 0 || alpha == 255 && mode == nil:
		above.A = uint8(alpha)
		return above
	}
	under, own := rgb{int32(below.R), int32(below.G), int32(below.B)}, rgb{int32(above.R), int32(above.G), int32(above.B)}
	underAlpha := int32(below.A)
	total := alpha + underAlpha - times(alpha, underAlpha)
	cover := func(with rgb) (c rgb) {
		for gun := range c {
			c[gun] = under[gun] + (with[gun]-under[gun])*alpha/total
		}
		return c
	}
	c := cover(own)
	if mode != nil {
		for gun, blended := range cover(mode(under, own)) {
			c[gun] += times(blended-c[gun], underAlpha)
			c[gun] += times(blended-c[gun], times(underAlpha, alpha))
		}
	}
	return color.NRGBA{uint8(c[0]), uint8(c[1]), uint8(c[2]), uint8(total)}
}

// A fineRGB has its levels multiplied by fineScale, which makes a luminosity whole.
type fineRGB [3]int64

const fineScale = 100 << 12

func fineOf(c rgb) fineRGB {
	return fineRGB{int64(c[0]) * fineScale, int64(c[1]) * fineScale, int64(c[2]) * fineScale}
}

func (c fineRGB) luminosity() int64 { return (30*c[0] + 59*c[1] + 11*c[2]) / 100 }

func (c fineRGB) span() (low, high int64) { return min(c[0], c[1], c[2]), max(c[0], c[1], c[2]) }

// withSaturation stretches a colour's guns from 0 to as far as the model's lie apart.
func withSaturation(colour, model rgb) (stretched fineRGB) {
	c := fineOf(colour)
	low, high := c.span()
	modelLow, modelHigh := fineOf(model).span()
	for gun := range c {
		stretched[gun] = (c[gun] - low) * (modelHigh - modelLow) / max(high-low, 1)
	}
	// Where the lowest two guns are equal and neighbours, Aseprite leaves the first as it was.
	switch {
	case c[0] == low && c[1] == low:
		stretched[0] = low
	case c[1] == low && c[2] == low:
		stretched[1] = low
	}
	return stretched
}

// withLuminosity makes a colour as light as the model, and greyer if it would not fit otherwise.
func withLuminosity(c fineRGB, model rgb) (lit rgb) {
	const white = 255 * fineScale
	wanted := fineOf(model).luminosity()
	shift := wanted - c.luminosity()
	low, high := c.span()
	low, high = low+shift, high+shift
	for gun := range c {
		fromGrey := c[gun] + shift - wanted
		if low < 0 {
			fromGrey = fromGrey * wanted / (wanted - low)
		}
		if high > white {
			fromGrey = fromGrey * (white - wanted) / (high - wanted)
		}
		lit[gun] = int32((wanted + fromGrey) / fineScale)
	}
	return lit
}
