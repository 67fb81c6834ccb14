package platformer

import (
	"image"
	"image/color"

	"github.com/vconsole/vconsole/cartridge/art"
	"github.com/vconsole/vconsole/cartridge/gfx"
)

func newCover(img image.Image) *gfx.Picture { return reduced(img, img.Bounds().Size(), nil) }

var thumbnailSize = image.Pt(128, 80)

// newThumbnail takes a picture of any size and colours, or nil. It leaves ink 0 alone.
func newThumbnail(img image.Image) *gfx.Picture {
	if img == nil || img.Bounds().Empty() {
		stripes := gfx.NewSprite(thumbnailSize.X, thumbnailSize.Y, func(x, y int) (gfx.Ink, bool) { return inkFaint, (x+y)/16%2 == 0 })
		return &gfx.Picture{Sprite: stripes, Palette: housePalette}
	}
	p := reduced(img, thumbnailSize, housePalette[:1])
	palette, inks := forMenu(p.Palette)
	sprite := gfx.NewSprite(thumbnailSize.X, thumbnailSize.Y, func(x, y int) (gfx.Ink, bool) {
		ink, _ := p.Sprite.At(x, y)
		return inks[ink], true
	})
	return &gfx.Picture{Sprite: sprite, Palette: palette}
}

// reduced scales a picture, makes it opaque, and gives it the inks after some reserved ones.
func reduced(img image.Image, size image.Point, reserved gfx.Palette) *gfx.Picture {
	scaled, from := image.NewNRGBA(image.Rectangle{Max: size}), img.Bounds()
	for y := range size.Y {
		for x := range size.X {
			c := color.NRGBAModel.Convert(img.At(from.Min.X+x*from.Dx()/size.X, from.Min.Y+y*from.Dy()/size.Y)).(color.NRGBA)
			c.A = 0xFF
			scaled.SetNRGBA(x, y, c)
		}
	}
	shared := art.Share(reserved, art.File{Images: []image.Image{scaled}})
	sprite, palette := shared.SpriteOf(scaled), shared.Palette
	// Text needs these two, even over a picture of one colour.
	for _, c := range []gfx.Colour{0x000, 0x777} {
		if len(palette) < 16 {
			palette = append(palette, c)
		}
	}
	return &gfx.Picture{Sprite: sprite, Palette: palette}
}

// forMenu arranges a palette so that inkDark and inkLight are its darkest and lightest,
// and returns where each ink has gone.
func forMenu(p gfx.Palette) (arranged gfx.Palette, inks [16]gfx.Ink) {
	arranged = p[1:].Arranged(housePalette[inkSky])
	for ink := 1; ink < len(p); ink++ {
		inks[ink] = 1 + arranged[1:].Nearest(p[ink])
	}
	return arranged, inks
}
