package convert

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"github.com/makeworld-the-better-one/dither/v2"

	"github.com/vconsole/vconsole/cartridge/art"
	"github.com/vconsole/vconsole/shifter/picture"
)

// reduce returns a picture in up to n of the ST's colours. Clear pixels get an entry beside those.
func (c *conversion) reduce(img image.Image, n int) *image.Paletted {
	if kept := c.withOwnIndices(img, n); kept != nil {
		c.keptIndices = true
		return kept
	}
	if !isOpaque(img) {
		n = min(n, maxColours-1)
	}
	if c.Palette != nil {
		return paint(img, mostUseful(onGrid(c.Palette), n, img), c.Dither)
	}
	return paint(img, art.Choose(art.ST, n, img), c.Dither)
}

// withOwnIndices returns nil unless the picture is indexed and needs no more than its first
// n entries. Each can then have the ST's nearest colour, which no other choice improves on.
func (c *conversion) withOwnIndices(img image.Image, n int) *image.Paletted {
	indexed, ok := img.(*image.Paletted)
	if !ok {
		return nil
	}
	if len(indexed.Palette) > n && int(slices.Max(indexed.Pix)) >= n {
		return nil
	}
	own := indexed.Palette[:min(len(indexed.Palette), n)]
	kept := *indexed
	kept.Palette = onGrid(own)
	if c.Palette != nil && !slices.Equal(onGrid(c.Palette), kept.Palette) || c.Dither && art.Moved(img, kept.Palette).Worst > 0 {
		return nil
	}
	if before, after := distinctInUse(indexed), distinctInUse(&kept); after < before {
		c.warn("its %d colours become %d among the ST's 512", before, after)
	}
	return &kept
}

func distinctInUse(img *image.Paletted) int {
	colours := map[color.Color]bool{}
	for i, count := range histogram(img) {
		if count > 0 {
			colours[color.RGBAModel.Convert(img.Palette[i])] = true
		}
	}
	return len(colours)
}

func histogram(img *image.Paletted) (counts [maxColours]int64) {
	for _, index := range img.Pix {
		counts[index]++
	}
	return counts
}

// onGrid gives each entry that shows the ST's nearest colour.
func onGrid(palette color.Palette) color.Palette {
	palette = slices.Clone(palette)
	for i, c := range palette {
		if isClear(c) {
			hidden := color.NRGBAModel.Convert(c).(color.NRGBA)
			hidden.A = 0
			palette[i] = hidden
		} else {
			palette[i] = art.ST.Convert(c)
		}
	}
	return palette
}

// mostUseful drops the entries that a picture misses least, until n are left. They keep their order.
func mostUseful(palette color.Palette, n int, img image.Image) color.Palette {
	if len(palette) <= n {
		return palette
	}
	type entry struct {
		colour color.Color
		rgb    rgb
		pixels int64
	}
	var entries []entry
	counts := histogram(art.Map(img, palette))
	for i, c := range palette {
		if !isClear(c) {
			entries = append(entries, entry{c, rgbOf(c), counts[i]})
		}
	}
	for len(entries) > n {
		dropped, heir, least := 0, 0, int64(-1)
		for i, e := range slices.Backward(entries) {
			for j, other := range entries {
				if loss := e.pixels * int64(e.rgb.distance(other.rgb)); i != j && (least < 0 || loss < least) {
					dropped, heir, least = i, j, loss
				}
			}
		}
		entries[heir].pixels += entries[dropped].pixels
		entries = slices.Delete(entries, dropped, dropped+1)
	}
	var kept color.Palette
	for _, e := range entries {
		kept = append(kept, e.colour)
	}
	return kept
}

func paint(img image.Image, palette color.Palette, dithered bool) *image.Paletted {
	mapped := art.Map(img, palette)
	solid := slices.DeleteFunc(slices.Clone(palette), isClear)
	if !dithered || len(solid) == 0 {
		return mapped
	}
	// A clear pixel stands in as a colour of the palette, so that it passes no error on.
	bounds := img.Bounds()
	canvas := image.NewNRGBA(bounds)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			c := color.NRGBAModel.Convert(img.At(x, y)).(color.NRGBA)
			if isClear(c) {
				canvas.Set(x, y, solid[0])
			} else {
				canvas.SetNRGBA(x, y, color.NRGBA{c.R, c.G, c.B, 0xFF})
			}
		}
	}
	d := dither.NewDitherer(solid)
	d.Matrix, d.Serpentine = dither.FloydSteinberg, true
	if len(solid) > 2 { // At full strength, a hue that the palette lacks piles up into blotches.
		d.Matrix = dither.ErrorDiffusionStrength(d.Matrix, 0.85)
	}
	for i, index := range art.Map(d.Dither(canvas), palette).Pix {
		if !isClear(mapped.Palette[mapped.Pix[i]]) {
			mapped.Pix[i] = index
		}
	}
	return mapped
}

// mono returns a picture for high resolution. An indexed one on black keeps its bits as they are.
func mono(img image.Image, dithered bool) (*picture.Picture, error) {
	grey := image.NewGray(img.Bounds())
	draw.Draw(grey, grey.Rect, img, grey.Rect.Min, draw.Src)
	p, err := picture.FromImage(paint(grey, color.Palette{color.White, color.Black}, dithered))
	if indexed, ok := img.(*image.Paletted); ok && err == nil && len(indexed.Palette) == 2 && rgbOf(indexed.Palette[0]) == (rgb{}) {
		p.Palette[0], p.Palette[1] = p.Palette[1], p.Palette[0]
		for i := range p.Screen {
			p.Screen[i] ^= 0xFF
		}
	}
	return p, err
}

// An rgb is a colour with levels from 0 to 255.
type rgb [3]int32

func rgbOf(c color.Color) rgb {
	r, g, b, _ := c.RGBA()
	return rgb{int32(r >> 8), int32(g >> 8), int32(b >> 8)}
}

// distance is squared, and treats the three guns alike.
func (c rgb) distance(other rgb) int32 {
	r, g, b := c[0]-other[0], c[1]-other[1], c[2]-other[2]
	return r*r + g*g + b*b
}
