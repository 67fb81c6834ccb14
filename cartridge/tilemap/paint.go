package tilemap

import (
	"image"
	"image/color"
	"io/fs"

	"github.com/vconsole/vconsole/cartridge/art"
	"github.com/vconsole/vconsole/cartridge/gfx"
)

// Load reads a map from Tiled and makes it ready to draw. It chooses the Palette from the tiles
// that show, as [art.Share] does. Ink 0 is the map's background colour, if it has one.
func Load(fsys fs.FS, name string) (*Map, error) {
	m, err := Read(fsys, name)
	if err != nil {
		return nil, err
	}
	var reserved gfx.Palette
	if m.Background != nil {
		reserved = gfx.Palette{*m.Background}
	}
	shared := art.Share(reserved, art.File{Name: name, Images: m.Pictures()})
	m.Palette = shared.Palette
	if len(m.Palette) == len(reserved) { // Nothing shows, but a hidden layer still needs an ink.
		m.Paint(append(reserved, 0x000))
		return m, nil
	}
	m.PaintWith(shared.SpriteOf)
	return m, nil
}

// Pictures returns the picture of each tile that shows or is among the map's Tiles, in its own
// colours. They are for choosing a palette that the map shares with other art.
func (m *Map) Pictures() (pictures []image.Image) {
	for _, t := range m.painted(false) {
		pictures = append(pictures, t.picture)
	}
	return pictures
}

// Paint makes the sprites of a map from Tiled, with each pixel in the nearest colour of a palette.
// A layer that is not fully opaque loses that share of its pixels, in an even pattern.
func (m *Map) Paint(palette gfx.Palette) {
	colours := color.Palette{}
	for _, c := range palette {
		colours = append(colours, c)
	}
	m.Palette = palette
	m.PaintWith(func(picture image.Image) *gfx.Sprite {
		inks := art.Map(picture, colours)
		return gfx.NewSprite(inks.Rect.Dx(), inks.Rect.Dy(), func(x, y int) (gfx.Ink, bool) {
			ink := inks.ColorIndexAt(x, y)
			return gfx.Ink(ink), int(ink) < len(palette)
		})
	})
}

// PaintWith is like Paint, and asks a function for the sprite of each picture.
func (m *Map) PaintWith(spriteOf func(picture image.Image) *gfx.Sprite) {
	for _, t := range m.painted(true) {
		t.Sprite = spriteOf(t.picture)
		if t.fade > 0 && t.Sprite != nil {
			t.Sprite = thinned(t.Sprite, (16*(255-int(t.fade))+127)/255)
		}
	}
}

// painted lists the tiles from Tiled that the map has, with their frames, each once.
func (m *Map) painted(hiddenToo bool) (tiles []*Tile) {
	seen := map[*Tile]bool{nil: true}
	var add func(t *Tile)
	add = func(t *Tile) {
		if seen[t] {
			return
		}
		seen[t] = true
		if t.picture != nil {
			tiles = append(tiles, t)
		}
		for _, f := range t.Frames {
			add(f.Tile)
		}
	}
	for _, l := range m.Layers {
		if l.Hidden && !hiddenToo {
			continue
		}
		add(l.Picture)
		for _, t := range l.All() {
			add(t)
		}
		for _, o := range l.Objects {
			add(o.Tile)
		}
	}
	for _, t := range m.Tiles {
		add(t)
	}
	return tiles
}

// thinned returns so many sixteenths of a sprite's pixels.
func thinned(s *gfx.Sprite, sixteenths int) *gfx.Sprite {
	const side = 16
	pattern := gfx.NewBitmap(side, side, 1)
	pattern.Shade(pattern.Bounds(), 1, sixteenths)
	return gfx.NewSprite(s.Size().X, s.Size().Y, func(x, y int) (gfx.Ink, bool) {
		ink, opaque := s.At(x, y)
		return ink, opaque && pattern.At(x%side, y%side) == 1
	})
}
