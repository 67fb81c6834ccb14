package tilemap

import (
	"fmt"
	"image"
	"image/color"
)

const (
	maxRendered = 1 << 25 // A picture of a map has at most this many pixels.
	maxPainted  = 1 << 28 // Its layers have at most this many together.
)

// Render returns the visible tile and image layers of a map from Tiled in true colour, as Tiled
// exports them. What no layer covers is transparent. The picture's top left corner is 0, 0, and
// it grows by the offsets of layers. It can have 32 million pixels.
func (m *Map) Render() (*image.NRGBA, error) {
	bounds := m.Bounds()
	for _, l := range m.Layers {
		bounds = bounds.Union(m.Bounds().Add(l.Offset))
	}
	if size := bounds.Size(); max(size.X, size.Y) > maxRendered || size.X*size.Y > maxRendered {
		return nil, fmt.Errorf("the map is %dx%d pixels, and its picture can have %d; split the map", size.X, size.Y, maxRendered)
	}
	painted := 0
	m.placed(bounds, func(t *Tile, _ image.Point) { painted += t.size().X * t.size().Y })
	if painted > maxPainted {
		return nil, fmt.Errorf("the map's layers have %d pixels, and its picture can be made of %d; hide some layers", painted, maxPainted)
	}
	picture := image.NewNRGBA(image.Rectangle{Max: bounds.Size()})
	m.placed(bounds, func(t *Tile, corner image.Point) { t.compose(picture, corner.Sub(bounds.Min)) })
	return picture, nil
}

// placed visits each picture of the visible tile and image layers, from back to front.
func (m *Map) placed(bounds image.Rectangle, visit func(t *Tile, corner image.Point)) {
	for _, l := range m.Layers {
		if l.Hidden {
			continue
		}
		view := bounds.Sub(l.Offset)
		l.repeats(view, func(corner image.Point) { visit(l.Picture, corner.Add(l.Offset)) })
		l.showing(view, func(cell image.Point, t *Tile) {
			first := t.shown(0)
			visit(first, first.box(l.footOf(cell).Add(l.Offset)).Min)
		})
	}
}

func (t *Tile) compose(onto *image.NRGBA, corner image.Point) {
	if t.picture == nil {
		return
	}
	part := t.picture.Rect.Add(corner).Intersect(onto.Rect)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			c := t.picture.NRGBAAt(x-corner.X, y-corner.Y)
			c.A = scale(c.A, 255-t.fade)
			if c.A == 255 {
				onto.SetNRGBA(x, y, c)
			} else if c.A > 0 {
				onto.SetNRGBA(x, y, over(c, onto.NRGBAAt(x, y)))
			}
		}
	}
}

// scale returns so many 255ths of a level.
func scale(level, by uint8) uint8 { return uint8((int(level)*int(by) + 127) / 255) }

func over(top, below color.NRGBA) color.NRGBA {
	topShare, belowShare := 255*int(top.A), int(below.A)*(255-int(top.A))
	whole := topShare + belowShare
	mix := func(a, b uint8) uint8 { return uint8((int(a)*topShare + int(b)*belowShare + whole/2) / whole) }
	return color.NRGBA{mix(top.R, below.R), mix(top.G, below.G), mix(top.B, below.B), uint8((whole + 127) / 255)}
}
