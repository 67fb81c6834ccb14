package platformer

import (
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/stage"
)

// A picture has a palette of its own.
type picture struct {
	sprite  *gfx.Sprite
	palette gfx.Palette
}

func newCover(img image.Image) *picture { return reduced(img, img.Bounds().Size(), nil) }

var thumbnailSize = image.Pt(128, 80)

// newThumbnail takes a picture of any size and colours, or nil. It leaves ink 0 alone.
func newThumbnail(img image.Image) *picture {
	if img == nil || img.Bounds().Empty() {
		stripes := gfx.NewSprite(thumbnailSize.X, thumbnailSize.Y, func(x, y int) (gfx.Ink, bool) { return inkFaint, (x+y)/16%2 == 0 })
		return &picture{stripes, housePalette}
	}
	p := reduced(img, thumbnailSize, housePalette[:1])
	palette, inks := forMenu(p.palette)
	sprite := gfx.NewSprite(thumbnailSize.X, thumbnailSize.Y, func(x, y int) (gfx.Ink, bool) {
		ink, _ := p.sprite.At(x, y)
		return inks[ink], true
	})
	return &picture{sprite, palette}
}

// reduced adds a picture's colours to some reserved ones as it meets them. Once there
// are 16, it takes the nearest.
func reduced(img image.Image, size image.Point, reserved gfx.Palette) *picture {
	palette, from := slices.Clone(reserved), img.Bounds()
	sprite := gfx.NewSprite(size.X, size.Y, func(x, y int) (gfx.Ink, bool) {
		colour := gfx.ColourOf(img.At(from.Min.X+x*from.Dx()/size.X, from.Min.Y+y*from.Dy()/size.Y))
		if len(palette) < 16 && !slices.Contains(palette[len(reserved):], colour) {
			palette = append(palette, colour)
		}
		own := palette[len(reserved):]
		nearest := slices.MinFunc(own, func(a, b gfx.Colour) int { return distance(a, colour) - distance(b, colour) })
		return gfx.Ink(len(reserved) + slices.Index(own, nearest)), true
	})
	// Text needs these two, even over a picture of one colour.
	for _, c := range []gfx.Colour{0x000, 0x777} {
		if len(palette) < 16 {
			palette = append(palette, c)
		}
	}
	return &picture{sprite, palette}
}

func distance(a, b gfx.Colour) (sum int) {
	for shift := 0; shift < 12; shift += 4 {
		d := int(a>>shift&7) - int(b>>shift&7)
		sum += d * d
	}
	return sum
}

// forMenu sorts a palette so that inkDark and inkLight are its darkest and lightest,
// and returns where each ink has gone.
func forMenu(p gfx.Palette) (sorted gfx.Palette, inks [16]gfx.Ink) {
	dark, light := stage.Contrast(p[1:])
	dark, light = dark+1, light+1
	sorted, inks[dark], inks[light] = gfx.Palette{housePalette[inkSky], p[dark], p[light]}, inkDark, inkLight
	for ink := gfx.Ink(1); int(ink) < len(p) && len(sorted) < 16; ink++ {
		if ink != dark && ink != light {
			inks[ink], sorted = gfx.Ink(len(sorted)), append(sorted, p[ink])
		}
	}
	return sorted, inks
}
