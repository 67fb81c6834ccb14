package academia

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
		About: "Get to class, over roads, tracks and lawns. Nobody ever has. For one, or two with a link cable.",
		Controls: []cartridge.Control{
			{Keys: "Arrows", Does: "hop"},
			{Keys: "{Esc}", Does: "pause"},
			{Keys: "Q", Does: "back to the title"},
		},
		StickControls: []cartridge.Control{{Keys: "← ↑ → ↓", Does: "hop"}, {Keys: "{Esc}", Does: "pause"}},
		Picture:       gfx.Crop(gfx.Must(gfx.LoadImage(labelFiles, "label/frame.png")), image.Rect(256, 160, 512, 320)),
		Icon:          gfx.Must(gfx.LoadImage(labelFiles, "label/icon.png")),
	}
}
