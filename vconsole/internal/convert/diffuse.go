package convert

// diffuse asks what each pixel of a row shows as, and returns the error that the next row is to
// make up for. This is Floyd and Steinberg's dither, which package dither offers only for a fixed palette.
func diffuse(row *[rowWidth]rgb, leftward bool, show func(x int, wanted rgb) rgb) (below carry) {
	var ahead carry
	x, step := 0, 1
	if leftward {
		x, step = rowWidth-1, -1
	}
	for ; 0 <= x && x < rowWidth; x += step {
		wanted := ahead.addTo(row[x], x)
		shown := show(x, wanted)
		ahead.owe(x+step, 7, wanted, shown)
		below.owe(x-step, 3, wanted, shown)
		below.owe(x, 5, wanted, shown)
		below.owe(x+step, 1, wanted, shown)
	}
	return below
}

// A carry is what each pixel of a row owes to its neighbours, in sixteenths of a level.
type carry [rowWidth]rgb

func (c *carry) owe(x int, sixteenths int32, wanted, shown rgb) {
	if x < 0 || x >= rowWidth {
		return
	}
	for gun := range wanted {
		c[x][gun] += sixteenths * (wanted[gun] - shown[gun])
	}
}

func (c *carry) addTo(colour rgb, x int) rgb {
	for gun := range colour {
		colour[gun] = min(max(colour[gun]+c[x][gun]/16, 0), 255)
	}
	return colour
}
