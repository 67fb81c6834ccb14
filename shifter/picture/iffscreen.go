package picture

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/vconsole/vconsole/shifter"
)

// picture puts the image in the middle of the lowest resolution that has room for it.
func (f *iffFile) picture() (*Picture, error) {
	const advice = "an ST shows up to 320x200 in 16 colours, 640x200 in 4 or 640x400 in 2; " +
		"make it fit with: vconsole convert FILE --fit -o NEW.pi1"
	img, isIndexed := f.image.(*image.Paletted)
	if !isIndexed {
		return nil, fmt.Errorf("the picture has a mask, or more colours than a palette holds, and %s", advice)
	}
	p, size, colours := new(Picture), img.Rect.Size(), int(slices.Max(img.Pix))+1
	for size.X > p.Size().X || size.Y > p.Size().Y || colours > 1<<p.planes() {
		p.Resolution++
		if p.Resolution > shifter.High {
			return nil, fmt.Errorf("the picture is %dx%d in %d colours, and %s", size.X, size.Y, colours, advice)
		}
	}
	corner := p.Size().Sub(size).Div(2)
	for i, index := range img.Pix {
		p.setIndex(corner.X+i%size.X, corner.Y+i/size.X, int(index))
	}
	copy(p.Palette[:], words(img.Palette[:min(len(img.Palette), len(p.Palette))]))
	if p.Resolution == shifter.High {
		p.makeMono()
	}
	for _, c := range f.cycles {
		p.addCycle(c)
		if c.First < colours && (c.Last >= len(p.Palette) || p.Resolution == shifter.High) {
			p.Warnings = append(p.Warnings, fmt.Sprintf("its cycling of colours %d to %d is not shown", c.First, c.Last))
		}
	}
	return p, nil
}

// makeMono shows the brighter of the first two colours as white.
func (p *Picture) makeMono() {
	brightness := func(colour uint16) uint8 { return color.GrayModel.Convert(shifter.RGBA(colour)).(color.Gray).Y }
	mono := [16]uint16{0, colourMask}
	if brightness(p.Palette[0]) > brightness(p.Palette[1]) {
		mono = [16]uint16{colourMask, 0}
	}
	if p.Palette[0]&colourMask != mono[0] || p.Palette[1]&colourMask != mono[1] {
		p.Warnings = append(p.Warnings, "its two colours are shown as black and white")
	}
	p.Palette = mono
}

// words returns the ST's colours for an IFF palette, or the STE's if it is finer than those.
// Old programs wrote their three or four bits a gun with zeros after them, so $E0 or $F0 is full.
func words(palette color.Palette) []uint16 {
	var guns []uint8
	for _, c := range palette {
		c := c.(color.NRGBA)
		guns = append(guns, c.R, c.G, c.B)
	}
	all := func(holds func(gun uint8) bool) bool {
		return !slices.ContainsFunc(guns, func(gun uint8) bool { return !holds(gun) })
	}
	isSTLevel := func(gun uint8) bool { return gun == shifter.RGBA(uint16(gun>>5)).B || int(gun) == int(gun>>5)*255/7 }
	isPlain := all(isSTLevel) || all(func(gun uint8) bool { return gun&0x1F == 0 })
	isPadded := all(func(gun uint8) bool { return gun&0x0F == 0 })

	colours := make([]uint16, len(palette))
	for i, gun := range guns {
		level := (uint16(gun) + 8) / 17
		switch {
		case isPlain:
			level = uint16(gun>>5) << 1
		case isPadded:
			level = uint16(gun >> 4)
		}
		colours[i/3] = colours[i/3]<<4 | level>>1 | level&1<<3
	}
	return colours
}
