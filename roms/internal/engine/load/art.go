package load

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

type sheet struct {
	cells  []*gfx.Sprite // It is nil if the picture could not be loaded.
	turned map[int][4]*gfx.Sprite
}

// skyInk never equals a picture's colour, so art leaves ink 0 to the sky.
const skyInk gfx.Colour = 0x888

func (r *reader) image(name string) image.Image {
	file := r.filePath(name)
	if file == "" || r.pixels > maxPixels {
		return nil
	}
	img, err := gfx.LoadImage(r.fsys, file)
	if err != nil {
		r.reject(r.find(name), "%s", strings.TrimPrefix(err.Error(), file+": "))
		return nil
	}
	r.pixels += img.Bounds().Dx() * img.Bounds().Dy()
	if r.pixels > maxPixels {
		r.reject(r.find(name), "a game's images can have %d pixels in all", maxPixels)
		return nil
	}
	return img
}

func (r *reader) cover() image.Image {
	img := r.image("cover")
	if img == nil {
		return nil
	}
	if size := img.Bounds().Size(); size != image.Pt(320, 200) {
		r.reject(r.find("cover"), "it is %dx%d; a cover is 320x200", size.X, size.Y)
	} else if _, err := gfx.PaletteOf(img); err != nil {
		r.reject(r.find("cover"), "too many colours: %v", err)
	}
	return img
}

// colours reads an attribute such as "000 732 777".
func (r *reader) colours(name string, most int) (colours []gfx.Colour) {
	for _, field := range fields(r.word(name, "")) {
		c, err := strconv.ParseUint(field, 16, 16)
		if err != nil || len(field) != 3 || c&^0x777 != 0 || len(colours) == most {
			r.reject(r.find(name), "expected up to %d colours of three digits from 0 to 7, such as \"000 732 777\"", most)
			return nil
		}
		colours = append(colours, gfx.Colour(c))
	}
	return colours
}

// sprite loads a picture of the game itself, whose colours join the palette.
func (r *reader) sprite(name string) *gfx.Sprite {
	r.needed(name)
	img := r.image(name)
	if img == nil {
		return nil
	}
	palette, corner, failed := &r.game.Palette, img.Bounds().Min, false
	return gfx.NewSprite(img.Bounds().Dx(), img.Bounds().Dy(), func(x, y int) (gfx.Ink, bool) {
		c := img.At(corner.X+x, corner.Y+y)
		if _, _, _, alpha := c.RGBA(); alpha < 0x8000 {
			return 0, false
		}
		colour := gfx.ColourOf(c)
		ink := slices.Index(*palette, colour)
		switch {
		case ink >= 0 || failed:
		case r.fixedPalette:
			failed = true
			r.reject(r.find(name), "its pixel at %d,%d has the colour %03X, which the game's palette lacks; repaint it, or add the colour", x, y, colour)
		case len(*palette) == 16:
			failed = true
			r.reject(r.find(name), "too many colours: its pixel at %d,%d has %03X, and a game has 15 beside the sky; repaint it in one of %03X", x, y, colour, (*palette)[1:])
		default:
			ink, *palette = len(*palette), append(*palette, colour)
		}
		return gfx.Ink(ink), true
	})
}

func (r *reader) readArt() {
	r.game.Palette = append(gfx.Palette{skyInk}, r.colours("palette", 15)...)
	r.fixedPalette, r.sheets = len(r.game.Palette) > 1, map[string]*sheet{}
	for _, s := range r.each("sheet") {
		cells := &sheet{turned: map[int][4]*gfx.Sprite{}}
		size, whole := s.Vec("size", 16, 16).Pixels(), s.sprite("file")
		switch {
		case whole == nil:
		case size.X < 4 || size.Y < 4 || size.X > whole.Size().X || size.Y > whole.Size().Y:
			s.mistake(s.line, "cells of %dx%d do not fit a picture of %dx%d; give their size, from 4, as size=\"16 16\"", size.X, size.Y, whole.Size().X, whole.Size().Y)
		default:
			cells.cells = whole.Tiles(size.X, size.Y)
		}
		declare(s, "sheet", s.NeededWord("name"), r.sheets, cells, 256)
	}
}

// frames reads a sheet and cells of it, such as "0 2-5".
func (r *reader) frames() (frames [][4]*gfx.Sprite) {
	s, list := named(r, "sheet", "sheet", r.sheets), r.word("frames", "0")
	if s == nil || s.cells == nil {
		return nil
	}
	for _, field := range fields(list) {
		from, to, isRange := strings.Cut(field, "-")
		if !isRange {
			to = from
		}
		first, err1 := strconv.Atoi(from)
		last, err2 := strconv.Atoi(to)
		if err1 != nil || err2 != nil || first > last || last >= len(s.cells) || len(frames)+last-first >= 256 {
			r.mistake(r.line, "frames=%.60q: expected up to 256 of the sheet's cells, from 0 to %d, as in \"0 2-5\"", list, len(s.cells)-1)
			return nil
		}
		for i := first; i <= last; i++ {
			if c := s.cells[i]; s.turned[i][0] == nil {
				s.turned[i] = [4]*gfx.Sprite{c, c.Mirrored(), c.Flipped(), c.Mirrored().Flipped()}
			}
			frames = append(frames, s.turned[i])
		}
	}
	return frames
}

// finishPalette adds black and white for the HUD where there is room.
func (l *loader) finishPalette() {
	for _, c := range []gfx.Colour{0x000, 0x777} {
		if p := &l.game.Palette; len(*p) < 16 && !slices.Contains(*p, c) {
			*p = append(*p, c)
		}
	}
}
