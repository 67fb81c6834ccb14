package academia

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/gfx"
)

// halos holds a white shape for each sprite that must stand out from the crowd.
type halos map[*gfx.Sprite]*gfx.Sprite

// add makes halos that reach an even number of pixels beyond their sprites.
func (h halos) add(reach int, animations ...frames) {
	for _, animation := range animations {
		for _, s := range animation {
			h[s] = gfx.NewSprite(s.Size().X+2*reach, s.Size().Y+2*reach, func(x, y int) (gfx.Ink, bool) {
				return white, isNear(s, x-reach, y-reach, reach)
			})
		}
	}
}

func isNear(s *gfx.Sprite, x, y, reach int) bool {
	for dy := -reach; dy <= reach; dy += 2 {
		across := reach - fixed.Abs(dy)
		for dx := -across; dx <= across; dx += 2 {
			if _, opaque := s.At(x+dx, y+dy); opaque {
				return true
			}
		}
	}
	return false
}

// draw draws the halo of a sprite whose top left corner is at a point.
func (h halos) draw(field gfx.Bitmap, s *gfx.Sprite, at image.Point) {
	field.DrawCentred(h[s], at.Add(s.Size().Div(2)))
}
