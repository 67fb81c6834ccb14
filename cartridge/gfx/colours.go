package gfx

import "slices"

// Brightness weighs the guns as the eye does, from 0 for black to 70 for white.
func (c Colour) Brightness() int { return int(3*(c>>8&7) + 6*(c>>4&7) + c&7) }

// Distance says roughly how different two colours look.
func (c Colour) Distance(other Colour) int {
	red, green, blue := int(c>>8&7)-int(other>>8&7), int(c>>4&7)-int(other>>4&7), int(c&7)-int(other&7)
	return 3*red*red + 4*green*green + 2*blue*blue
}

// Nearest returns the first ink whose colour is most like c.
func (p Palette) Nearest(c Colour) (best Ink) {
	for ink, colour := range p {
		if colour.Distance(c) < p[best].Distance(c) {
			best = Ink(ink)
		}
	}
	return best
}

// Contrast returns the darkest and the lightest ink.
func (p Palette) Contrast() (dark, light Ink) {
	for ink, colour := range p {
		if colour.Brightness() < p[dark].Brightness() {
			dark = Ink(ink)
		}
		if colour.Brightness() > p[light].Brightness() {
			light = Ink(ink)
		}
	}
	return dark, light
}

// Arranged returns a palette that has a background as ink 0, p's darkest colour as ink 1 and
// its lightest as ink 2. The others follow. So text in those inks reads on any picture.
func (p Palette) Arranged(background Colour) Palette {
	dark, light := p.Contrast()
	arranged := Palette{background, p[dark], p[light]}
	for _, c := range p {
		if len(arranged) < 16 && !slices.Contains(arranged[1:], c) {
			arranged = append(arranged, c)
		}
	}
	return arranged
}

// Faded returns the palette as it is at step of steps on the way to one colour. Show one for
// each step to fade to black, or to flash white.
func (p Palette) Faded(to Colour, step, steps int) Palette {
	faded := make(Palette, len(p))
	for ink, c := range p {
		faded[ink] = c.Mix(to, step, steps)
	}
	return faded
}
