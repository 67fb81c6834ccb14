package stage

import (
	"image"
	"testing"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

func TestASignIsAtTheTopUnlessTheLevelMovesIt(t *testing.T) {
	for attributes, low := range map[string]bool{``: false, `camera="up"`: false, `signs="bottom"`: true} {
		_, w := draw(t, attributes, "@", 0)
		plain, signed := Stage{Screen: gfx.NewBitmap(320, 200, 4)}, Stage{Screen: gfx.NewBitmap(320, 200, 4)}
		plain.Draw(w)
		w.Message = engine.Text{"": "Mind the gap"}
		signed.Draw(w)

		var sign image.Rectangle
		for y := range 200 {
			for x := range 320 {
				if plain.Screen.At(x, y) != signed.Screen.At(x, y) {
					sign = sign.Union(image.Rect(x, y, x+1, y+1))
				}
			}
		}
		check.Equal(t, attributes+": no sign", sign.Empty(), false)
		check.Equal(t, attributes+": in the lower half", sign.Min.Y >= 100, low)
	}
}
