// Package labelart loads the art that a built-in cartridge keeps for the menu, in its folder
// "label". The frame there is one that frame.play expects, so a test keeps it true:
//
//	VCONSOLE_UPDATE=1 go test ./cmd/vconsole -run Label
package labelart

import (
	"image"
	"image/draw"
	"io/fs"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

// Icon returns label/NAME.png.
func Icon(files fs.FS, name string) image.Image {
	return gfx.Must(gfx.LoadImage(files, "label/"+name+".png"))
}

// Frame returns a part of label/frame.png.
func Frame(files fs.FS, part image.Rectangle) image.Image {
	cut := image.NewRGBA(part)
	draw.Draw(cut, part, gfx.Must(gfx.LoadImage(files, "label/frame.png")), part.Min, draw.Src)
	return cut
}
