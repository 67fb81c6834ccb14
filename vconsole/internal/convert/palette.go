package convert

import (
	"encoding/hex"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge/plaintext"
)

// ReadPalette takes the colours of a picture, or of a palette in text: GIMP's, JASC's, or a
// list in hexadecimal. The error starts with the file's name.
func ReadPalette(fsys fs.FS, name string) (palette color.Palette, err error) {
	if HasPictureName(name) {
		palette, err = readPicturePalette(fsys, name)
	} else {
		palette, err = readTextPalette(fsys, name)
	}
	switch {
	case err != nil:
		return nil, err
	case len(palette) > maxColours:
		return nil, fmt.Errorf("%s: it has more than %d colours, which is too many for a palette; convert it with --colours first", name, maxColours)
	case !slices.ContainsFunc(palette, func(c color.Color) bool { return !isClear(c) }):
		return nil, fmt.Errorf("%s: it has no colours; expected a picture, or a .gpl, .pal or .hex file", name)
	}
	return palette, nil
}

// readPicturePalette lists the colours in the order of their first pixels, unless they have one of their own.
func readPicturePalette(fsys fs.FS, name string) (palette color.Palette, err error) {
	s, err := Read(fsys, name, 1)
	if err != nil {
		return nil, err
	}
	if indexed, ok := s.image.(*image.Paletted); ok {
		return indexed.Palette, nil
	}
	seen, bounds := map[color.Color]bool{}, s.image.Bounds()
	for y := bounds.Min.Y; y < bounds.Max.Y && len(palette) <= maxColours; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if c := s.image.At(x, y); !seen[c] && !isClear(c) {
				seen[c], palette = true, append(palette, c)
			}
		}
	}
	return palette, nil
}

func readTextPalette(fsys fs.FS, name string) (palette color.Palette, err error) {
	const maxSize, jascHeaderLines = 1 << 20, 3
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	text, err := plaintext.Read(f, name, maxSize)
	if err != nil {
		return nil, err
	}
	isJASC, isGIMP := strings.HasPrefix(text, "JASC-PAL"), strings.HasPrefix(text, "GIMP Palette")
	for number, line := range plaintext.Lines(text) {
		words := strings.Fields(line)
		if len(words) == 0 {
			continue
		}
		c, isColour := colourOf(words)
		isHeader := isJASC && number <= jascHeaderLines || isGIMP && (number == 1 || strings.HasSuffix(words[0], ":"))
		isComment := words[0][0] == ';' || words[0][0] == '#' && (isGIMP || !isColour)
		switch {
		case isHeader || isComment:
		case isColour:
			palette = append(palette, c)
		default:
			return nil, fmt.Errorf("%s:%d: %.40q is not a colour; expected one such as FF8000 or 255 128 0", name, number, line)
		}
	}
	return palette, nil
}

// colourOf reads RRGGBB, Paint.NET's AARRGGBB, or three numbers. A name may follow.
func colourOf(words []string) (c color.RGBA, ok bool) {
	guns, err := hex.DecodeString(strings.TrimPrefix(words[0], "#"))
	if err == nil && (len(guns) == 3 || len(guns) == 4) {
		guns = guns[len(guns)-3:]
		return color.RGBA{guns[0], guns[1], guns[2], 0xFF}, true
	}
	if len(words) < 3 {
		return c, false
	}
	for i, gun := range []*uint8{&c.R, &c.G, &c.B} {
		level, err := strconv.ParseUint(words[i], 10, 8)
		if err != nil {
			return c, false
		}
		*gun = uint8(level)
	}
	c.A = 0xFF
	return c, true
}
