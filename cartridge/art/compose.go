package art

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"
)

func (d *decoder) canvas() image.Rectangle { return image.Rectangle{Max: d.file.Size} }

// drawFrames works out the cost first, so that too great a task is refused at once.
func (d *decoder) drawFrames() error {
	var drawn int64
	keepsIndices := d.pixelBytes == indexedBytes
	for _, l := range d.layers {
		keepsIndices = keepsIndices && l.opacity == 255 && l.blend == nil
		if l.kind == groupLayer && l.drawnIn == l {
			drawn += l.cost() * area(d.file.Size) * int64(len(d.frames))
		}
	}
	for _, f := range d.frames {
		for l, c := range f.cels {
			keepsIndices = keepsIndices && c.opacity == 255
			drawn += l.cost() * area(c.bounds().Intersect(d.canvas()).Size())
		}
	}
	if drawn > maxDrawn {
		return fmt.Errorf("its layers come to %d pixels in all frames, and the most is %d; merge some, or split the file", drawn, maxDrawn)
	}
	for i, f := range d.frames {
		if keepsIndices {
			d.file.Frames[i].Image = d.drawIndexed(f)
		} else {
			d.file.Frames[i].Image = d.drawGroup(f, &d.root)
		}
	}
	return nil
}

// cost says how many plain pixels one of the layer's counts as. A blend mode takes time, and a group memory.
func (l *layer) cost() int64 {
	if l.blend != nil || l.kind == groupLayer {
		return 4
	}
	return 1
}

// backToFront returns those of a group's layers that have something in a frame. A cel's z moves it by
// so many layers, and settles a tie.
func (f frameParts) backToFront(group *layer) (layers []*layer) {
	for _, l := range group.children {
		if f.cels[l] != nil || l.children != nil {
			layers = append(layers, l)
		}
	}
	z := func(l *layer) int {
		if c := f.cels[l]; c != nil {
			return c.z
		}
		return 0
	}
	slices.SortStableFunc(layers, func(a, b *layer) int { return cmp.Or(a.index+z(a)-b.index-z(b), z(a)-z(b)) })
	return layers
}

// eachPixel visits those of a cel's pixels that lie on the canvas and are not the clear index.
func (d *decoder) eachPixel(l *layer, c *cel, visit func(x, y int, pixel []byte)) {
	part := c.bounds().Intersect(d.canvas())
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			pixel := c.pixel(x-c.corner.X, y-c.corner.Y)
			isClear := len(pixel) == indexedBytes && pixel[0] == d.clearIndex && !l.background
			if pixel != nil && !isClear {
				visit(x, y, pixel)
			}
		}
	}
}

func (d *decoder) drawIndexed(f frameParts) *image.Paletted {
	img := image.NewPaletted(d.canvas(), nil)
	for i := range img.Pix {
		img.Pix[i] = d.clearIndex
	}
	hasBackground := false
	var draw func(group *layer)
	draw = func(group *layer) {
		for _, l := range f.backToFront(group) {
			if l.kind == groupLayer {
				draw(l)
				continue
			}
			hasBackground = hasBackground || l.background
			d.eachPixel(l, f.cels[l], func(x, y int, pixel []byte) { img.Pix[y*img.Stride+x] = pixel[0] })
		}
	}
	draw(&d.root)

	for i := range max(len(f.palette), int(slices.Max(img.Pix))+1) {
		c := f.colourOf([]byte{uint8(i)})
		if i == int(d.clearIndex) && !hasBackground {
			c.A = 0
		}
		img.Palette = append(img.Palette, c)
	}
	return img
}

func (d *decoder) drawGroup(f frameParts, group *layer) *image.NRGBA {
	img := image.NewNRGBA(d.canvas())
	for _, l := range f.backToFront(group) {
		c := f.cels[l]
		if l.kind == groupLayer {
			inner := d.drawGroup(f, l)
			c = &cel{size: d.file.Size, opacity: 255, pixel: func(x, y int) []byte { return inner.Pix[inner.PixOffset(x, y):][:rgbaBytes] }}
		}
		opacity := times(int32(c.opacity), int32(l.opacity))
		d.eachPixel(l, c, func(x, y int, pixel []byte) {
			img.SetNRGBA(x, y, l.blend.draw(img.NRGBAAt(x, y), f.colourOf(pixel), opacity))
		})
	}
	return img
}

// colourOf takes an index past the palette's end as clear.
func (f frameParts) colourOf(pixel []byte) color.NRGBA {
	switch {
	case len(pixel) == rgbaBytes:
		return color.NRGBA{pixel[0], pixel[1], pixel[2], pixel[3]}
	case len(pixel) == greyBytes:
		return color.NRGBA{pixel[0], pixel[0], pixel[0], pixel[1]}
	case int(pixel[0]) < len(f.palette):
		return f.palette[pixel[0]]
	}
	return color.NRGBA{}
}
