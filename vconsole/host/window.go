package host

import (
	"context"
	"errors"
	"fmt"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/vconsole/vconsole/vconsole"
)

// window is the ebiten.Game.
type window struct {
	ctx     context.Context
	cfg     Config
	session *session
	started bool

	controls controls
	overlay  overlay
	tube     tube

	texture   *ebiten.Image
	drawn     look            // what the window now shows
	shown     image.Rectangle // where
	toDisplay ebiten.GeoM     // from the pointer's coordinates
}

// A look is all that decides what the window shows. It is redrawn only when that changes.
type look struct {
	frame   int
	crt     bool
	overlay overlayState
}

func newWindow(ctx context.Context, cfg Config, s *session) *window {
	ebiten.SetWindowTitle(cfg.Cartridge.Info().Title + " - vconsole")
	size := firstWindowSize(s.player.Picture().Rect.Size(), cfg.Scale, image.Pt(ebiten.Monitor().Size()))
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetFullscreen(cfg.Fullscreen)
	ebiten.SetCursorMode(ebiten.CursorModeHidden)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return &window{ctx: ctx, cfg: cfg, session: s}
}

func (w *window) Update() error {
	s := w.session
	if !w.started {
		w.started = true
		go playSound(w.ctx, s.sound, w.cfg.Log)
		go s.run(w.ctx)
		w.overlay.say("Hold the right Alt key to see the console's keys")
	}

	s.Lock()
	defer s.Unlock()
	if w.ctx.Err() != nil || errors.Is(s.stopped, vconsole.ErrPoweredOff) {
		return ebiten.Termination
	}
	w.overlay.fault, _ = errors.AsType[*vconsole.Fault](s.stopped)
	select {
	case r := <-w.cfg.Reloads:
		w.reload(r)
	default:
	}
	w.obeyHostKeys()
	if !s.playingScript() && s.stopped == nil {
		w.controls.poll(w.screenPoint, s.waiting.add)
	}
	s.catchUp(time.Now())
	return nil
}

func (w *window) reload(r Reload) {
	if r.Err == nil {
		r.Err = w.session.boot(r.Cartridge)
	}
	if w.overlay.mistakes = ""; r.Err != nil {
		w.overlay.mistakes = r.Err.Error()
		fmt.Fprintln(w.cfg.Log, r.Err)
		return
	}
	w.controls.state = controlState{}
	w.overlay.say("Reloaded")
}

func (w *window) screenPoint(x, y float64) image.Point {
	c := w.session.player
	x, y = w.toDisplay.Apply(x, y)
	return screenPoint(x, y, w.shown, c.Picture().Rect.Size(), c.Screen())
}

// Layout asks for a token offscreen. The picture goes straight to the display's own
// pixels instead, which makes whole scales really whole and saves a copy.
func (w *window) Layout(int, int) (int, int) { return 1, 1 }

// Draw takes the newest frame. Ebitengine redraws the display only if token is touched.
func (w *window) Draw(token *ebiten.Image) {
	s := w.session
	s.Lock()
	defer s.Unlock()
	if now := (look{s.player.Frame(), w.cfg.CRT, w.overlay.current()}); now != w.drawn || w.texture == nil {
		w.drawn = now
		w.texture = upload(w.texture, s.player.Picture())
		token.Clear()
	}
}

func (w *window) DrawFinalScreen(display ebiten.FinalScreen, _ *ebiten.Image, toDisplay ebiten.GeoM) {
	w.toDisplay, w.shown = toDisplay, fit(w.texture.Bounds().Size(), display.Bounds().Size())
	if w.drawn.crt {
		w.tube.draw(display, w.texture, w.shown)
	} else {
		drawInto(display, w.texture, w.shown, ebiten.BlendCopy)
	}
	w.overlay.draw(display, w.drawn.overlay)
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
	if r.Dx() < size.X {
		options.Filter = ebiten.FilterLinear
	}
	screen.DrawImage(texture, &options)
}

func stretch(size image.Point, to image.Rectangle) (m ebiten.GeoM) {
	m.Scale(float64(to.Dx())/float64(size.X), float64(to.Dy())/float64(size.Y))
	m.Translate(float64(to.Min.X), float64(to.Min.Y))
	return m
}
