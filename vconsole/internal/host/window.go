package host

import (
	"context"
	"errors"
	"fmt"
	"image"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/vconsole/vconsole/vconsole"
)

// window is the ebiten.Game.
type window struct {
	ctx      context.Context
	cfg      Config
	session  *session
	started  bool
	dropped  chan Reload
	inserted int // the session's count, when it was last noticed
	title    string

	controls controls
	overlay  overlay
	tube     tube

	texture   *ebiten.Image
	drawn     look            // what the window now shows
	place     placement       // of the texture
	shown     image.Rectangle // where that has put it
	toDisplay ebiten.GeoM     // from the pointer's coordinates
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
	select {
	case r := <-w.cfg.Reloads:
		w.reload(r)
	default:
	}
	w.takeDrops()
	w.obeyHostKeys()
	w.noticeFault()
	w.noticeChange()
	w.obeyControls()
	s.catchUp(time.Now())
	w.passOnNews()
	return nil
}

// noticeFault shows a crash, and sees that its stack is not lost. Run returns the one that
// is there at the end, but in a browser it never returns.
func (w *window) noticeFault() {
	before := w.overlay.fault
	w.overlay.fault, _ = errors.AsType[*vconsole.Fault](w.session.stopped)
	unreturned := before
	if inBrowser {
		unreturned = w.overlay.fault
	}
	if w.overlay.fault != before && unreturned != nil {
		fmt.Fprintln(w.cfg.Log, unreturned)
	}
}

// noticeChange tidies up after one cartridge has taken another's place.
func (w *window) noticeChange() {
	s := w.session
	if w.inserted != s.inserted {
		w.inserted = s.inserted
		w.controls.ignoreHeld() // the key that ended one cartridge is not for the next
		w.overlay.forgetLasting()
	}
	if title := s.title(); title != w.title {
		w.title = title
		ebiten.SetWindowTitle(title)
	}
}

func (w *window) obeyControls() {
	s := w.session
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
		text, _, _ := strings.Cut(err.Error(), "\n\n") // a crash's stack is for the log alone
		w.overlay.complain(trouble{heading: heading, text: text})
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
