package gfx

import (
	"image/color"

	"github.com/vconsole/vconsole/cartridge"
)

// A Colour is one of the ST's 512: 0x0RGB, with levels from 0 to 7.
type Colour uint16

// ColourOf returns the ST's colour for any other, by the top three bits of each gun.
func ColourOf(c color.Color) Colour {
	n := color.NRGBAModel.Convert(c).(color.NRGBA)
	return Colour(n.R>>5)<<8 | Colour(n.G>>5)<<4 | Colour(n.B>>5)
}

// RGBA makes a Colour a color.Color.
func (c Colour) RGBA() (r, g, b, a uint32) {
	level := func(v Colour) uint32 { return (uint32(v&7)*255 + 3) / 7 * 0x101 }
	return level(c >> 8), level(c >> 4), level(c), 0xFFFF
}

// Mix returns the colour that lies step of steps along the way to another.
func (c Colour) Mix(to Colour, step, steps int) Colour {
	step = max(0, min(step, steps))
	var mixed Colour
	for shift := 0; shift <= 8; shift += 4 {
		a, b := int(c>>shift&7), int(to>>shift&7)
		mixed |= Colour((a*(steps-step)+b*step+steps/2)/max(steps, 1)) << shift
	}
	return mixed
}

// A Palette gives the colours of up to 16 inks.
type Palette []Colour

// MonoPalette is the mono screen's at power-on: ink 0 is white and ink 1 is black.
func MonoPalette() Palette { return Palette{0x777, 0x000} }

// SetColour writes one of the shifter's colour registers.
func SetColour(bus cartridge.Bus, ink Ink, c Colour) {
	bus.Write16(cartridge.Palette+2*uint32(ink&15), uint16(c))
}

// Show writes the palette to the shifter.
func (p Palette) Show(bus cartridge.Bus) {
	for ink, c := range p[:min(len(p), 16)] {
		SetColour(bus, Ink(ink), c)
	}
}
