// Package paint has the work with palettes and text that several cartridges share.
package paint

import (
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

// A Picture has a palette of its own.
type Picture struct {
	Sprite  *gfx.Sprite
	Palette gfx.Palette
}

// Brightness weighs the guns as the eye does.
func Brightness(c gfx.Colour) int { return int(3*(c>>8&7) + 6*(c>>4&7) + c&7) }

// Contrast returns a palette's darkest and lightest inks.
func Contrast(p gfx.Palette) (dark, light gfx.Ink) {
	for ink := range gfx.Ink(len(p)) {
		if Brightness(p[ink]) < Brightness(p[dark]) {
			dark = ink
		}
		if Brightness(p[ink]) > Brightness(p[light]) {
			light = ink
		}
	}
	return dark, light
}

// Arranged returns a palette of a background and up to 15 colours, with the darkest of
// those as ink 1 and the lightest as ink 2. So text and a pointer read on any such palette.
func Arranged(background gfx.Colour, colours gfx.Palette) gfx.Palette {
	dark, light := Contrast(colours)
	arranged := gfx.Palette{background, colours[dark], colours[light]}
	for _, c := range colours {
		if len(arranged) < 16 && !slices.Contains(arranged[1:], c) {
			arranged = append(arranged, c)
		}
	}
	return arranged
}

// Nearest returns the first ink whose colour is most like c.
func Nearest(p gfx.Palette, c gfx.Colour) (best gfx.Ink) {
	least := Distance(p[0], c)
	for ink, other := range p {
		if d := Distance(other, c); d < least {
			best, least = gfx.Ink(ink), d
		}
	}
	return best
}

// Distance says roughly how different two colours look.
func Distance(a, b gfx.Colour) int {
	red, green, blue := int(a>>8)-int(b>>8), int(a>>4&7)-int(b>>4&7), int(a&7)-int(b&7)
	return 3*red*red + 4*green*green + 2*blue*blue
}

// Outlined draws a line of text with an edge, so that it reads on any ground.
func Outlined(b gfx.Bitmap, font *gfx.Font, x, y int, ink, edge gfx.Ink, text string) {
	for _, by := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, 1}} {
		b.Text(font, x+by.X, y+by.Y, edge, text)
	}
	b.Text(font, x, y, ink, text)
}
