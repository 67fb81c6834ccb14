package host

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/script"
)

// window is the ebiten.Game.
type window struct {
	ctx      context.Context
	cfg      Config
	session  *session
	started  bool
	dropped  chan Reload
	inserted int // the session's count, when the title was last set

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
	guest   *script.Player
	frame   int
	crt     bool
	overlay overlayState
}

func newWindow(ctx context.Context, cfg Config, s *session) *window {
	ebiten.SetWindowTitle(s.title())
	size := firstWindowSize(s.player.Picture().Rect.Size(), cfg.Settings.Scale, image.Pt(ebiten.Monitor().Size()))
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetFullscreen(cfg.Settings.Fullscreen && !inBrowser)
	ebiten.SetCursorMode(ebiten.CursorModeHidden)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	w := &window{ctx: ctx, cfg: cfg, session: s, dropped: make(chan Reload), inserted: s.inserted}
	w.controls.settings = &w.cfg.Settings
	return w
}

func (s *session) title() string {
	if s.atMenu() {
		return "vconsole"
	}
	info := s.cartridge.Info()
	return cmp.Or(info.Title, info.Name) + " - vconsole"
}

func (w *window) Update() error {
	s := w.session
	if !w.started {
		w.started = true
		go playSound(w.ctx, s.sound, w.cfg.Log)
		go s.run(w.ctx)
		uncover()
		if !onTouchScreen() {
			w.overlay.say("Hold the right Alt key to see the console's keys")
		}
		w.complain("These settings have been passed over:", w.cfg.Mistakes)
	}

	s.Lock()
	defer s.Unlock()
	if errors.Is(s.stopped, vconsole.ErrPoweredOff) {
		w.complain("Something went wrong:", s.follow())
	}
	if w.ctx.Err() != nil || errors.Is(s.stopped, vconsole.ErrPoweredOff) {
		return ebiten.Termination
	}
	w.noticeFault()
	select {
	case r := <-w.cfg.Reloads:
		w.reload(r)
	default:
	}
	w.takeDrops()
	w.obeyHostKeys()
	w.obeyControls()
	s.catchUp(time.Now())
	w.passOnNews()
	return nil
}

func (w *window) noticeFault() {
	fault, _ := errors.AsType[*vconsole.Fault](w.session.stopped)
	if inBrowser && fault != nil && fault != w.overlay.fault {
		fmt.Fprintln(w.cfg.Log, fault) // Run never returns there
	}
	w.overlay.fault = fault
}

func (w *window) obeyControls() {
	s := w.session
	if w.inserted != s.inserted {
		w.inserted = s.inserted
		ebiten.SetWindowTitle(s.title())
		w.controls.ignoreHeld() // the key that ended one cartridge is not for the next
	}
	switch next := w.controls.read(&s.controls, w.screenPoint); {
	case next.menu:
		w.goToMenu()
		w.controls.ignoreHeld()
	case !s.playingScript() && s.stopped == nil && s.replay == nil:
		s.controls.changesTo(&next, s.waiting.add)
	}
}

// complain shows an error, if there is one, for long enough to read it.
func (w *window) complain(heading string, err error) {
	if err != nil {
		w.overlay.complain(trouble{heading, err.Error()}, troubleTime)
		fmt.Fprintln(w.cfg.Log, err)
	}
}

func (w *window) passOnNews() {
	for _, news := range w.session.news {
		w.overlay.say(news)
		fmt.Fprintln(w.cfg.Log, news)
	}
	w.session.news = nil
}

// status names what the console is doing, other than playing.
func (s *session) status() string {
	var parts []string
	add := func(applies bool, part string) {
		if applies {
			parts = append(parts, part)
		}
	}
	if r := s.replay; r != nil {
		add(true, fmt.Sprintf("Going back: %d%%", 100*r.player.Frame()/r.target))
	}
	if s.paused {
		add(true, fmt.Sprint("Paused at frame ", s.player.Frame()))
	}
	add(s.fast && !s.paused, "▶▶")
	add(s.playingScript(), "Playing a script")
	add(s.recording != nil, "Recording")
	add(s.clip != nil, "GIF")
	return strings.Join(parts, " · ")
}

func (w *window) reload(r Reload) {
	switch s := w.session; {
	case r.Err != nil:
	case s.inserted > 1: // the user has been elsewhere since, so the disk is another's
		r.Err = s.change(r.Cartridge)
	default:
		r.Err = s.boot(r.Cartridge, w.cfg.Script)
	}
	if w.overlay.trouble = (trouble{}); r.Err != nil {
		w.overlay.complain(trouble{"The last good version plays on until this is mended:", r.Err.Error()}, untilMended)
		fmt.Fprintln(w.cfg.Log, r.Err)
		return
	}
	w.overlay.say("Reloaded")
}

// pixel returns the one of the picture that the pointer is on, or would be on.
func (w *window) pixel() image.Point {
	x, y := w.toDisplay.Apply(ebiten.CursorPositionF())
	return pixelAt(x, y, w.shown, w.session.player.Picture().Rect.Size())
}

func (w *window) screenPoint() image.Point { return within(w.pixel(), w.session.player.Screen()) }

// Layout asks for a token offscreen. The picture goes straight to the display's own
// pixels instead, which makes whole scales really whole and saves a copy.
func (w *window) Layout(int, int) (int, int) { return 1, 1 }

// Draw takes the newest frame. Ebitengine redraws the display only if token is touched.
func (w *window) Draw(token *ebiten.Image) {
	s := w.session
	s.Lock()
	defer s.Unlock()
	w.overlay.status, w.overlay.inspected = s.status(), inspected{}
	if s.probe != nil {
		w.overlay.inspected = inspected{s.player.Console, s.probe, s.player.Frame(), w.pixel()}
	}
	if now := (look{s.player, s.player.Frame(), w.cfg.Settings.CRT, w.overlay.current()}); now != w.drawn {
		w.drawn = now
		w.overlay.prepare(now.overlay)
		w.texture = upload(w.texture, s.player.Picture())
		token.Clear()
	}
}

func (w *window) DrawFinalScreen(display ebiten.FinalScreen, _ *ebiten.Image, toDisplay ebiten.GeoM) {
	place, room := fit, display.Bounds().Size()
	if w.overlay.size = canvasSize(room); onTouchScreen() {
		// A phone has no room to waste, and its pixels are too small for a fraction to show.
		place, w.overlay.size = fill, image.Pt(640, 400)
	}
	w.toDisplay, w.shown = toDisplay, place(w.texture.Bounds().Size(), room)
	if w.drawn.crt {
		w.tube.draw(display, w.texture, w.shown)
	} else {
		drawInto(display, w.texture, w.shown, ebiten.BlendCopy)
	}
	w.overlay.draw(display, place)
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
