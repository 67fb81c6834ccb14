package art

import (
	"image"
	"image/color"
)

// An rgb is a colour with levels from 0 to 255.
type rgb [3]int32

func rgbOf(c color.Color) rgb {
	n := color.NRGBAModel.Convert(c).(color.NRGBA)
	return rgb{int32(n.R), int32(n.G), int32(n.B)}
}

func (c rgb) rgba() color.RGBA { return color.RGBA{uint8(c[0]), uint8(c[1]), uint8(c[2]), 0xFF} }

// squaredDistance treats the three guns alike, as PSNR does.
func squaredDistance(a, b *rgb) int32 {
	red, green, blue := a[0]-b[0], a[1]-b[1], a[2]-b[2]
	return red*red + green*green + blue*blue
}

// nearest returns the first of some colours that is most like c, and its squared distance.
func nearest(colours []rgb, c *rgb) (best int, least int32) {
	least = farAway
	for i := range colours {
		if d := squaredDistance(&colours[i], c); d < least {
			best, least = i, d
		}
	}
	return best, least
}

// farAway is more than the squared distance of any two colours.
const farAway = 3 * 256 * 256

// halfOpaque is the least alpha of a pixel that shows, as in package gfx.
const halfOpaque = 0x80

// eachRow calls visit with each row of a picture from the top, as the bytes R, G, B and A of each
// pixel, not multiplied by alpha. The row is only good until visit returns.
func eachRow(img image.Image, visit func(y int, row []byte)) {
	bounds := img.Bounds()
	row := make([]byte, 4*bounds.Dx())
	pixelAt := pixelReader(img)
	direct, isDirect := img.(*image.NRGBA)
	if plain, ok := img.(*image.RGBA); ok && plain.Opaque() {
		direct, isDirect = (*image.NRGBA)(plain), true
	}
	for y := range bounds.Dy() {
		if isDirect {
			visit(y, direct.Pix[y*direct.Stride:][:len(row)])
			continue
		}
		for x := range bounds.Dx() {
			c := pixelAt(bounds.Min.X+x, bounds.Min.Y+y)
			row[4*x], row[4*x+1], row[4*x+2], row[4*x+3] = c.R, c.G, c.B, c.A
		}
		visit(y, row)
	}
}

// pixelReader returns img.At for NRGBA colours. It does not allocate for opaque or indexed pixels.
func pixelReader(img image.Image) func(x, y int) color.NRGBA {
	convert := func(c color.Color) color.NRGBA { return color.NRGBAModel.Convert(c).(color.NRGBA) }
	switch img := img.(type) {
	case *image.Paletted:
		var colours [256]color.NRGBA
		for i, c := range img.Palette[:min(len(img.Palette), len(colours))] {
			colours[i] = convert(c)
		}
		return func(x, y int) color.NRGBA { return colours[img.ColorIndexAt(x, y)] }
	case image.RGBA64Image:
		return func(x, y int) color.NRGBA {
			if c := img.RGBA64At(x, y); c.A == 0xFFFF || c.A == 0 {
				return color.NRGBA{uint8(c.R >> 8), uint8(c.G >> 8), uint8(c.B >> 8), uint8(c.A)}
			}
			return convert(img.At(x, y))
		}
	}
	return func(x, y int) color.NRGBA { return convert(img.At(x, y)) }
}
