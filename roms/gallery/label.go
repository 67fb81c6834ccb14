package gallery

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
		About: "Shows Degas, NEOchrome, Spectrum 512 and IFF pictures. Drop one, or a folder, on the window.",
		Controls: []cartridge.Control{
			{Keys: "← →", Does: "turn the page"},
			{Keys: "{Space}", Does: "show the caption"},
			{Keys: "{Esc}", Does: "leave"},
		},
		Picture: gfx.Crop(gfx.Must(gfx.LoadImage(labelFiles, "label/frame.png")), image.Rect(32, 0, 288, 160)),
		Icon:    gfx.Must(gfx.LoadImage(labelFiles, "label/icon.png")),
	}
}
