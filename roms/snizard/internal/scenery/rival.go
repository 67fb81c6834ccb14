package scenery

import (
	"image"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

// wings has a rival's wing raised, level and lowered. A wizard stands in the middle of each cell's foot.
var wings = sync.OnceValue(func() []*gfx.Sprite {
	sheet := gfx.Must(gfx.LoadSprite(files, "art/wings.png", sheetPalette))
	return sheet.Tiles(sheet.Size().X/3, sheet.Size().Y)
})

// Rival gives a wizard's picture a bat's wing and a red rim, so that it is never taken for the
// player. The wing moves with the frame's number.
func Rival(wizard *gfx.Sprite, frame int) *gfx.Sprite {
	wing := wings()[frame%len(wings())]
	room := wing.Size().Sub(wizard.Size())
	return gfx.NewSprite(wing.Size().X, wing.Size().Y, func(x, y int) (gfx.Ink, bool) {
		at := image.Pt(x-room.X/2, y-room.Y)
		if ink, opaque := wizard.At(at.X, at.Y); opaque {
			return ink, true
		}
		if ink, opaque := wing.At(x, y); opaque {
			return ink, true
		}
		return redInk, borders(wizard, at)
	})
}

// borders reports whether a pixel lies beside a sprite's dark outline.
func borders(s *gfx.Sprite, at image.Point) bool {
	for _, step := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		if ink, opaque := s.At(at.X+step.X, at.Y+step.Y); opaque && (ink == darkInk || ink == navyInk) {
			return true
		}
	}
	return false
}
