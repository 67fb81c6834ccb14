package host

import (
	_ "embed"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

//go:embed tube.kage
var tubeSource []byte

// tube draws a picture as a monitor of the time showed it.
type tube struct{ shader *ebiten.Shader }

func (t *tube) draw(display ebiten.FinalScreen, texture *ebiten.Image, r image.Rectangle) {
	if t.shader == nil {
		t.shader = gfx.Must(ebiten.NewShader(tubeSource))
	}
	size := texture.Bounds().Size()
	var mono float32
	if size.Y == 400 {
		mono = 1
	}
	display.DrawRectShader(size.X, size.Y, t.shader, &ebiten.DrawRectShaderOptions{
		GeoM:   stretch(size, r),
		Blend:  ebiten.BlendCopy,
		Images: [4]*ebiten.Image{texture},
		Uniforms: map[string]any{
			"Scale": []float32{float32(r.Dx()) / float32(size.X), float32(r.Dy()) / float32(size.Y)},
			"Mono":  mono,
		},
	})
}
