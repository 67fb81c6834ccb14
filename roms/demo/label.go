package demo

import (
	"embed"
	"image"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
)

//go:embed label/*.png
var labelFiles embed.FS

// Label is what a menu shows of it.
func (Cartridge) Label() cartridge.Label {
	return cartridge.Label{
		About: "Six tricks that an ST does only by keeping time with the beam: raster bars, open borders, a SID voice.",
		Controls: []cartridge.Control{
			{Keys: "→, {Space}", Does: "next part"},
			{Keys: "←", Does: "the part before"},
			{Keys: "{Esc}", Does: "leave"},
		},
		Picture: gfx.Crop(gfx.Must(gfx.LoadImage(labelFiles, "label/frame.png")), image.Rect(40, 36, 280, 186)),
		Icon:    gfx.Must(gfx.LoadImage(labelFiles, "label/icon.png")),
	}
}
