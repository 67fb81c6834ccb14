package host

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/vconsole/vconsole/vconsole/internal/host/overlay"
)

// A look is all that decides what the window shows. It is redrawn only when that changes.
type look struct {
	picture *image.RGBA
	frame   int
	crt     bool
	overlay overlay.State
}

// pixel returns the one of the picture that the pointer is on, or would be on.
func (w *window) pixel() image.Point {
	x, y := w.toDisplay.Apply(ebiten.CursorPositionF())
	return pixelAt(x, y, w.shown, w.player.Picture().Rect.Size())
}

func (w *window) screenPoint() image.Point { return within(w.pixel(), w.player.View().Screen) }

func (w *window) overlayPoint() image.Point {
	x, y := w.toDisplay.Apply(ebiten.CursorPositionF())
	return pixelAt(x, y, w.overlayShown, w.overlay.Size)
}

// Layout asks for a token offscreen. The picture goes straight to the display's own
// pixels instead, which makes whole scales really whole and saves a copy.
func (w *window) Layout(int, int) (int, int) { return 1, 1 }

// Draw takes the newest frame. Ebitengine redraws the display only if token is touched.
func (w *window) Draw(token *ebiten.Image) {
	w.player.Lock()
	defer w.player.Unlock()
	view, picture := w.player.View(), w.player.Picture()
	w.overlay.Status, w.overlay.Inspected = view.Status, w.inspect()
	if now := (look{picture, view.Frame, w.cfg.Settings.CRT, w.overlay.Current()}); now != w.drawn {
		w.drawn = now
		w.layer.prepare(now.overlay)
		w.texture = upload(w.texture, picture)
		w.place = placementFor(picture.Rect, view.Screen)
		token.Clear()
	}
}

func (w *window) DrawFinalScreen(display ebiten.FinalScreen, _ *ebiten.Image, toDisplay ebiten.GeoM) {
	room := display.Bounds().Size()
	placePicture, placeOverlay := w.place, placement(fitOverlay)
	w.overlay.Touch = onTouchScreen()
	if w.overlay.Touch {
		// A phone has no room to waste, and its pixels are too small for a fraction to show.
		placePicture, placeOverlay = fill, fillSquare
	}
	w.overlay.Resize(room)
	w.overlayShown = placeOverlay(w.overlay.Size, room)
	w.toDisplay, w.shown = toDisplay, placePicture(w.texture.Bounds().Size(), room)
	if w.drawn.crt {
		w.tube.draw(display, w.texture, w.shown)
	} else {
		drawInto(display, w.texture, w.shown, ebiten.BlendCopy)
	}
	w.layer.draw(display, placeOverlay)
}

// upload puts a picture into a texture, making a new one if the size has changed.
func upload(texture *ebiten.Image, picture *image.RGBA) *ebiten.Image {
	if texture == nil || texture.Bounds() != picture.Rect {
		if texture != nil {
			texture.Deallocate()
		}
		texture = ebiten.NewImageWithOptions(picture.Rect, &ebiten.NewImageOptions{Unmanaged: true})
	}
	texture.WritePixels(picture.Pix)
	return texture
}

func drawInto(screen ebiten.FinalScreen, texture *ebiten.Image, r image.Rectangle, blend ebiten.Blend) {
	size := texture.Bounds().Size()
	options := ebiten.DrawImageOptions{GeoM: stretch(size, r), Blend: blend}
	switch {
	case r.Dx() < size.X:
		options.Filter = ebiten.FilterLinear
	case r.Dx()%size.X != 0:
		options.Filter = ebiten.FilterPixelated // sharp, with pixels that look alike in size
	}
	screen.DrawImage(texture, &options)
}

func stretch(size image.Point, to image.Rectangle) (m ebiten.GeoM) {
	m.Scale(float64(to.Dx())/float64(size.X), float64(to.Dy())/float64(size.Y))
	m.Translate(float64(to.Min.X), float64(to.Min.Y))
	return m
}
