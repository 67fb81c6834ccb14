package snizard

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
		About: "No wizard may harm another. So build traps into the level, then get through it alive.",
		Controls: []cartridge.Control{
			{Keys: "Mouse", Does: "drag traps into place"},
			{Keys: "← →", Does: "walk"},
			{Keys: "{Space}, ↑", Does: "jump"},
			{Keys: "{X}", Does: "use your ability"},
		},
		StickControls: []cartridge.Control{{Keys: "← →", Does: "walk"}, {Keys: "↑", Does: "jump"}, {Keys: "{fire}", Does: "place traps; use your ability"}},
		Picture:       gfx.Crop(gfx.Must(gfx.LoadImage(labelFiles, "label/frame.png")), image.Rect(48, 0, 288, 150)),
		Icon:          gfx.Must(gfx.LoadImage(labelFiles, "label/icon.png")),
	}
}
