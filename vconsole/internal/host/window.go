package host

import (
	"context"
	"fmt"
	"image"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole/internal/host/overlay"
	"github.com/vconsole/vconsole/vconsole/internal/host/session"
	"github.com/vconsole/vconsole/vconsole/internal/host/speaker"
)

// window is the ebiten.Game.
type window struct {
	ctx        context.Context
	cfg        Config
	player     session.Player
	local      *session.Session // It is the player, or nil if that is in a child process.
	sound      *speaker.Queue
	started    bool
	dropped    chan drop
	insertions int // This is the session's count as it was last noticed.
	verdicts   int
	reloaded   cartridge.Cartridge
	title      string
	page       pageState

	controls     controls
	steps        steps
	menuHeld     menuHold
	heldByKey    bool // The menu is being asked for by its chord, not by a button.
	padWasTyping bool
	panelPointer panelPointer
	cursorShown  bool

	overlay      overlay.Overlay
	layer        overlayLayer
	overlayShown image.Rectangle
	inspecting   bool
	inspector    overlay.Inspector
	tube         tube

	texture   *ebiten.Image
	drawn     look // The window now shows this.
	place     placement
	shown     image.Rectangle // The texture lies here on the display.
	toDisplay ebiten.GeoM     // It converts the pointer's coordinates.
}

func newWindow(ctx context.Context, cfg Config, s session.Player, sound *speaker.Queue) *window {
	s.Lock()
	defer s.Unlock()
	ebiten.SetWindowTitle(s.View().Title)
	size := firstWindowSize(s.Picture().Rect.Size(), cfg.Settings.Scale, image.Pt(ebiten.Monitor().Size()))
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetFullscreen(cfg.Settings.Fullscreen && !inBrowser)
	ebiten.SetCursorMode(ebiten.CursorModeHidden)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	w := &window{ctx: ctx, cfg: cfg, player: s, sound: sound, dropped: make(chan drop), insertions: s.View().Insertions}
	w.local, _ = s.(*session.Session)
	w.applyVolume()
	w.controls.settings = &w.cfg.Settings
	return w
}

func (w *window) Update() error {
	s := w.player
	if !w.started {
		w.started = true
		go w.sound.Play(w.ctx, w.cfg.Log)
		if w.local != nil {
			go s.Run(w.ctx)
		}
		beforeLeaving(w.switchOff)
		uncover(w.cfg.Shelf.OpensFiles())
		if !onTouchScreen() {
			w.overlay.Say("Tap the right Alt key for the console's commands")
		}
		w.warnOf(w.cfg.Cartridge, w.cfg.Reloads != nil)
		w.complain("These settings have been passed over:", w.cfg.Mistakes)
	}
	w.controls.followDevice(time.Now())

	s.Lock()
	defer s.Unlock()
	if w.local != nil && w.local.PoweredOff() {
		w.complain("Something went wrong:", w.local.Follow())
	}
	if w.ctx.Err() != nil || s.View().PoweredOff && !inBrowser {
		return ebiten.Termination
	}
	select {
	case r := <-w.cfg.Reloads:
		w.reload(r)
	default:
	}
	w.takeDrops()
	w.noticeFault()
	w.noticeChange()
	w.noticeVerdict()
	now := time.Now()
	r := w.controls.read(s.View(), w.screenPoint, now)
	r.onOverlay = w.overlayPoint()
	w.obey(r, now)
	s.Suspend(w.overlay.Panel.Open)
	s.CatchUp(time.Now())
	w.passOnNews()
	w.showCursor()
	if inBrowser {
		w.tellPage()
	}
	return nil
}

// showCursor shows the system's own while it points at the console's things. A cartridge draws its own.
func (w *window) showCursor() {
	shown := w.inspecting || w.overlay.Panel.Open
	switch {
	case shown == w.cursorShown:
	case shown:
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
	default:
		ebiten.SetCursorMode(ebiten.CursorModeHidden)
	}
	w.cursorShown = shown
}

// switchOff is for a page that is going away, where Run never returns. If the page comes back,
// it goes on as after any cartridge that has powered off.
func (w *window) switchOff() {
	w.player.Lock()
	defer w.player.Unlock()
	w.complain("Something went wrong:", w.player.Close())
}

// noticeFault shows a crash, and sees that its stack is not lost. Run returns the one that
// is there at the end, but in a browser it never returns.
func (w *window) noticeFault() {
	before := w.overlay.Fault
	w.overlay.Fault = w.player.View().Fault
	unreturned := before
	if inBrowser {
		unreturned = w.overlay.Fault
	}
	if w.overlay.Fault != before && unreturned != nil {
		fmt.Fprintln(w.cfg.Log, unreturned)
	}
}

// noticeChange tidies up after one cartridge has taken another's place.
func (w *window) noticeChange() {
	view := w.player.View()
	if w.insertions != view.Insertions {
		w.insertions = view.Insertions
		w.controls.ignoreHeld() // The key that ended one cartridge is not for the next.
		w.overlay.ForgetLasting()
	}
	if view.Title != w.title {
		w.title = view.Title
		ebiten.SetWindowTitle(view.Title)
	}
}

// complain shows an error, if there is one, for long enough to read it.
func (w *window) complain(heading string, err error) {
	if err != nil {
		text, _, _ := strings.Cut(err.Error(), "\n\n") // A crash's stack is for the log alone.
		w.overlay.Complain(overlay.Trouble{Heading: heading, Text: text})
		fmt.Fprintln(w.cfg.Log, err)
	}
}

func (w *window) show(t overlay.Trouble) {
	w.overlay.Complain(t)
	fmt.Fprintln(w.cfg.Log, t.Text)
}

func (w *window) passOnNews() {
	for _, news := range w.player.TakeNews() {
		w.overlay.Say(news)
		fmt.Fprintln(w.cfg.Log, news)
	}
}
