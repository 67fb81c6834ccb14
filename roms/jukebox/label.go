package jukebox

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
		About: "The games' music, channel by channel. Drop a tune, a folder or a zip on the window to hear that.",
		Controls: []cartridge.Control{
			{Keys: "↑ ↓", Does: "choose a tune"},
			{Keys: "← →", Does: "seek"},
			{Keys: "{Space}", Does: "pause"},
			{Keys: "{Return}", Does: "browse"},
		},
		StickControls: []cartridge.Control{{Keys: "↑ ↓", Does: "choose a tune"}, {Keys: "← →", Does: "seek"}, {Keys: "{fire}", Does: "pause"}},
		Picture:       gfx.Crop(gfx.Must(gfx.LoadImage(labelFiles, "label/frame.png")), image.Rect(0, 0, 320, 200)),
		Icon:          gfx.Must(gfx.LoadImage(labelFiles, "label/icon.png")),
	}
}
