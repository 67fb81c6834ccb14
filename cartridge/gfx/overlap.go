package gfx

import "image"

// Box returns the smallest rectangle around the sprite's opaque pixels, when it is drawn with
// its top left corner at a point. Two boxes' Overlaps is the forgiving way to find a hit.
func (s *Sprite) Box(at image.Point) image.Rectangle { return s.opaque.Add(at) }

// Touches reports whether two sprites, drawn at two points, have an opaque pixel in common.
func (s *Sprite) Touches(at image.Point, other *Sprite, otherAt image.Point) bool {
	shared := s.Box(at).Intersect(other.Box(otherAt))
	for y := shared.Min.Y; y < shared.Max.Y; y++ {
		for x := shared.Min.X; x < shared.Max.X; x += 16 {
			if s.maskFrom(x-at.X, y-at.Y)&other.maskFrom(x-otherAt.X, y-otherAt.Y) != 0 {
				return true
			}
		}
	}
	return false
}

// maskFrom returns which of the 16 pixels from x, y on are opaque.
func (s *Sprite) maskFrom(x, y int) uint16 {
	left, right := uint16(s.column(x / 16)[y].mask), uint16(s.column(x/16 + 1)[y].mask)
	return left<<(x%16) | right>>(16-x%16)
}
