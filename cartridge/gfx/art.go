package gfx

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/shifter/picture"
)

// maxSide is the greatest width and height of a picture that LoadImage takes.
const maxSide = 4096

// LoadImage reads a PNG file of up to 4096x4096 pixels, or an ST picture of any kind
// that package picture knows by its extension.
func LoadImage(fsys fs.FS, name string) (image.Image, error) {
	if picture.FormatOf(name) != picture.Unknown {
		return picture.LoadImage(fsys, name)
	}
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		return nil, err
	}
	img, err := decodePNG(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return img, nil
}

func decodePNG(data []byte) (image.Image, error) {
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if size.Width > maxSide || size.Height > maxSide {
		return nil, fmt.Errorf("the picture is %dx%d; the most is %dx%d", size.Width, size.Height, maxSide, maxSide)
	}
	return png.Decode(bytes.NewReader(data))
}

// LoadSprite is LoadImage followed by SpriteOf.
func LoadSprite(fsys fs.FS, name string, palette Palette) (*Sprite, error) {
	img, err := LoadImage(fsys, name)
	if err != nil {
		return nil, err
	}
	s, err := SpriteOf(img, palette)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return s, nil
}

// Crop returns a copy of a part of a picture.
func Crop(img image.Image, part image.Rectangle) image.Image {
	cut := image.NewRGBA(part)
	draw.Draw(cut, part, img, part.Min, draw.Src)
	return cut
}

// Must is for embedded art, which cannot fail to load once it has loaded in a test.
func Must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// colourAt returns a pixel's colour, and whether it is at least half opaque.
func colourAt(img image.Image, x, y int) (Colour, bool) {
	c := img.At(img.Bounds().Min.X+x, img.Bounds().Min.Y+y)
	_, _, _, alpha := c.RGBA()
	return ColourOf(c), alpha >= 0x8000
}

// SpriteOf turns a picture into a sprite. Each opaque pixel must have one of the
// palette's colours, once reduced to three bits a gun. Where the palette has a
// colour twice, an indexed picture keeps its own index.
func SpriteOf(img image.Image, palette Palette) (*Sprite, error) {
	var err error
	indexed, _ := img.(*image.Paletted)
	s := NewSprite(img.Bounds().Dx(), img.Bounds().Dy(), func(x, y int) (Ink, bool) {
		colour, opaque := colourAt(img, x, y)
		ink := slices.Index(palette, colour)
		if indexed != nil {
			if own := int(indexed.Pix[y*indexed.Stride+x]); own < min(len(palette), 16) && palette[own] == colour {
				ink = own
			}
		}
		if opaque && (ink < 0 || ink > 15) && err == nil {
			err = fmt.Errorf("the pixel at %d,%d has the colour %03X, which is not in the palette %03X", x, y, colour, palette)
		}
		return Ink(ink), opaque
	})
	if err != nil {
		return nil, err
	}
	return s, nil
}

// PaletteOf returns a picture's colours: an indexed picture's own palette if that
// has at most 16, and otherwise those in use, in the order of their first pixels.
func PaletteOf(img image.Image) (Palette, error) {
	var palette Palette
	if indexed, ok := img.(*image.Paletted); ok && len(indexed.Palette) <= 16 {
		for _, c := range indexed.Palette {
			palette = append(palette, ColourOf(c))
		}
		return palette, nil
	}
	for y := range img.Bounds().Dy() {
		for x := range img.Bounds().Dx() {
			if colour, opaque := colourAt(img, x, y); opaque && !slices.Contains(palette, colour) {
				if len(palette) == 16 {
					return nil, fmt.Errorf("the pixel at %d,%d has a 17th colour, %03X; a palette holds 16, and art.Load can choose them", x, y, colour)
				}
				palette = append(palette, colour)
			}
		}
	}
	return palette, nil
}

// ParseSprite makes a sprite from rows of characters: a hexadecimal digit is an
// ink, and a dot is transparent. White space divides the rows.
func ParseSprite(art string) (*Sprite, error) {
	const legend = "0123456789ABCDEF."
	rows := strings.Fields(strings.ToUpper(art))
	if len(rows) == 0 {
		return nil, fmt.Errorf("the sprite has no rows")
	}
	for y, row := range rows {
		for x, r := range row {
			if !strings.ContainsRune(legend, r) {
				return nil, fmt.Errorf("row %d, column %d: %q is no ink; use 0-9, A-F or a dot", y+1, x+1, r)
			}
		}
		if len(row) != len(rows[0]) {
			return nil, fmt.Errorf("row %d has %d pixels, but the first has %d", y+1, len(row), len(rows[0]))
		}
	}
	return NewSprite(len(rows[0]), len(rows), func(x, y int) (Ink, bool) {
		return Ink(strings.IndexByte(legend, rows[y][x])), rows[y][x] != '.'
	}), nil
}
