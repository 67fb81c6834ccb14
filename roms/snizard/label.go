package snizard

import (
	"embed"
	"image"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/roms/internal/labelart"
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
			{Keys: "Space, ↑", Does: "jump"},
			{Keys: "X", Does: "use your ability"},
		},
		Picture: labelart.Frame(labelFiles, image.Rect(48, 0, 288, 150)),
		Icon:    labelart.Icon(labelFiles, "icon"),
	}
}
