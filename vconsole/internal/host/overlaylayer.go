package host

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/vconsole/vconsole/vconsole/internal/canvas"
	"github.com/vconsole/vconsole/vconsole/internal/host/overlay"
)

// An overlayLayer is the overlay as a texture.
type overlayLayer struct {
	canvas  *canvas.Canvas
	painted overlay.State
	texture *ebiten.Image
}

// prepare paints a state if it is new. It needs the session's lock.
func (l *overlayLayer) prepare(state overlay.State) {
	if state.Size == (image.Point{}) {
		return // The display's size is not yet known.
	}
	if state != l.painted && !state.Empty() {
		if l.canvas == nil || l.canvas.Rect.Size() != state.Size {
			l.canvas = canvas.New(state.Size.X, state.Size.Y)
		}
		state.Paint(l.canvas)
		l.texture = upload(l.texture, l.canvas.RGBA)
	}
	l.painted = state
}

func (l *overlayLayer) draw(screen ebiten.FinalScreen, place placement) {
	if !l.painted.Empty() {
		drawInto(screen, l.texture, place(l.canvas.Rect.Size(), screen.Bounds().Size()), ebiten.BlendSourceOver)
	}
}
