package convert

import (
	"image"
	"image/color"

	"golang.org/x/image/draw"
)

// fit scales a picture to the largest size that a screen has room for, in its middle. It keeps
// its shape, though the pixels of either may be twice as tall as wide.
func fit(img image.Image, isTall bool, screen image.Point, screenIsTall bool) image.Image {
	from := img.Bounds().Size()
	width, height := int64(from.X), int64(from.Y)
	if isTall {
		height *= 2
	}
	if screenIsTall {
		width *= 2
	}
	size := screen
	if width*int64(screen.Y) > height*int64(screen.X) {
		size.Y = int(max((height*int64(screen.X)+width/2)/width, 1))
	} else {
		size.X = int(max((width*int64(screen.Y)+height/2)/height, 1))
	}
	// A bar of one pixel would look like a fault.
	if gap := screen.Sub(size); gap.X+gap.Y <= 2 {
		size = screen
	}

	dst := image.NewRGBA(image.Rectangle{Max: screen})
	if isOpaque(img) {
		draw.Draw(dst, dst.Rect, image.Black, image.Point{}, draw.Src)
	}
	var scaler draw.Scaler = draw.CatmullRom
	_, isIndexed := img.(*image.Paletted)
	grows := size.X >= from.X && size.Y >= from.Y
	if grows && isIndexed || size.X%from.X == 0 && size.Y%from.Y == 0 { // Pixel art stays sharp.
		scaler = draw.NearestNeighbor
	}
	scaler.Scale(dst, image.Rectangle{Max: size}.Add(screen.Sub(size).Div(2)), img, img.Bounds(), draw.Src, nil)
	return dst
}

func isOpaque(img image.Image) bool {
	o, ok := img.(interface{ Opaque() bool })
	return ok && o.Opaque()
}

// isClear has the rule of package art: a pixel shows if it is at least half opaque.
func isClear(c color.Color) bool {
	_, _, _, alpha := c.RGBA()
	return alpha < 0x8000
}

// flatten puts black behind a picture. An indexed one shows its palette's colours instead.
func flatten(img image.Image) image.Image {
	if indexed, ok := img.(*image.Paletted); ok {
		flat := *indexed
		flat.Palette = opaque(indexed.Palette)
		return &flat
	}
	if isOpaque(img) {
		return img
	}
	flat := copyOf(img)
	for i := 3; i < len(flat.Pix); i += 4 {
		flat.Pix[i] = 0xFF
	}
	return flat
}

func opaque(palette color.Palette) (solid color.Palette) {
	for _, c := range palette {
		n := color.NRGBAModel.Convert(c).(color.NRGBA)
		solid = append(solid, color.RGBA{n.R, n.G, n.B, 0xFF})
	}
	return solid
}
