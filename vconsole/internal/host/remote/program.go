package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"maps"
	"os"
	"sync"
	"time"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole/internal/host/session"
)

// Config says what a Program runs.
type Config struct {
	Source
	Args  []string // Each version is started with these.
	Watch bool
	Log   io.Writer
}

// A Program is the window's side: a session.Player whose session is in a child.
type Program struct {
	cfg     Config
	speaker session.Speaker
	watcher *watcher // It is nil without Watch.
	folder  string   // The versions are built here.
	builds  chan built
	restart chan struct{}
	closing chan struct{}
	closed  chan struct{}

	sync.Mutex
	playing  *child // It is nil if the last one has died.
	last     report
	past     past
	news     []string
	verdict  session.Verdict
	building bool
	err      error

	next     *trial // Unless it is nil, the version that is playing stands still.
	binary   string // This version is playing, or has died.
	lastGood string // This one came before it.
}

// Start builds a program and starts it. With Watch, it waits until the program can start.
func Start(ctx context.Context, cfg Config, speaker session.Speaker) (p *Program, err error) {
	p = &Program{cfg: cfg, speaker: speaker, builds: make(chan built), restart: make(chan struct{}, 1),
		closing: make(chan struct{}), closed: make(chan struct{})}
	p.folder, err = os.MkdirTemp("", "vconsole-watch-")
	if err == nil && cfg.Watch {
		p.watcher, err = newWatcher()
	}
	if err != nil {
		return nil, err
	}
	for {
		err = p.startFirst(ctx)
		if err == nil {
			return p, nil
		}
		if !cfg.Watch || ctx.Err() != nil || errors.As(err, new(unfit)) {
			p.tidy()
			return nil, err
		}
		p.log(err)
		fmt.Fprintln(cfg.Log, "The window opens once that is mended.")
		select {
		case <-p.watcher.saved:
		case <-ctx.Done():
		}
	}
}

var errEnded = errors.New("the program has ended without calling app.Main")

// An unfit program is one that no save is likely to mend.
type unfit struct{ error }

func (p *Program) startFirst(ctx context.Context) error {
	packages, err := p.cfg.packages(ctx)
	if err == nil && p.watcher != nil {
		err = p.watcher.follow(packages)
	}
	if err != nil {
		return unfit{err}
	}
	b := p.build(ctx)
	if b.err != nil {
		return b.err
	}
	if err := p.cfg.check(packages); err != nil {
		return unfit{err}
	}
	c, err := launch(b.binary, p.cfg.Args, opening{SampleRate: p.speaker.SampleRate()}, p.cfg.Log)
	if err != nil {
		return unfit{err}
	}
	first, started := <-c.reports
	if !started {
		c.abandon()
		return cmp.Or(c.err, errEnded)
	}
	p.playing, p.binary = c, b.binary
	p.take(first)
	return nil
}

func (p *Program) log(err error) {
	if _, printed := errors.AsType[Printed](err); !printed {
		fmt.Fprintln(p.cfg.Log, err)
	}
}

func (p *Program) tidy() {
	if p.watcher != nil {
		p.watcher.Close()
	}
	os.RemoveAll(p.folder)
}

// take keeps a report of the child that is playing.
func (p *Program) take(r report) {
	if len(r.Sound) > 0 && p.next == nil {
		p.speaker.Push(r.Sound)
	}
	if r.Picture == nil {
		r.Picture = p.last.Picture
	}
	// The window knows a crash by its address.
	if before, now := p.last.View.Fault, r.View.Fault; before != nil && now != nil && *before == *now {
		r.View.Fault = before
	}
	p.past.update(r)
	p.last, p.news = r, append(p.news, r.News...)
}

func (p *Program) tell(o order) {
	if p.playing != nil {
		p.playing.tell(o)
	}
}

// Hold passes the controls on.
func (p *Program) Hold(controls session.Controls, presses ...session.Press) {
	p.tell(order{Hold: &hold{controls, presses}})
}

// Type passes a text on.
func (p *Program) Type(text string) {
	if text != "" {
		p.tell(order{Text: text})
	}
}

// Describe passes on what the user is playing with.
func (p *Program) Describe(hands input.Hands, labels map[string]string) {
	p.tell(order{Describe: &description{hands, maps.Clone(labels)}})
}

// Suspend holds the game still, or lets it go on.
func (p *Program) Suspend(on bool) {
	p.tell(order{Pace: &pace{Suspended: on || p.next != nil, Speed: p.speaker.Speed()}})
}

// Do passes a command on. If the child has died, starting afresh starts another.
func (p *Program) Do(c session.Command) {
	p.tell(order{Commands: []session.Command{c}})
	if p.playing == nil && (c == session.StartAfresh || c == session.Reset) {
		select {
		case p.restart <- struct{}{}:
		default:
		}
	}
}

// Inspect asks for the inspector, and returns its last picture, or nil.
func (p *Program) Inspect(size, pixel image.Point) *image.RGBA {
	p.tell(order{Inspect: &Inspection{size, pixel}})
	return p.last.Inspector
}

// CatchUp does nothing, since the child keeps its own time.
func (p *Program) CatchUp(time.Time) {}

// Picture returns the last frame that has come.
func (p *Program) Picture() *image.RGBA { return p.last.Picture }

// View returns the last that has come.
func (p *Program) View() session.View {
	v := p.last.View
	v.Verdict = p.verdict
	switch {
	case p.next != nil:
		v.Status = "Replaying"
	case p.building && v.Status != "":
		v.Status += " · Building"
	case p.building:
		v.Status = "Building"
	}
	return v
}

// TakeNews returns what the user has yet to be told.
func (p *Program) TakeNews() []string {
	news := p.news
	p.news = nil
	return news
}

// Close switches the cartridge off, and waits for the child. Run must have been started.
func (p *Program) Close() error {
	close(p.closing)
	p.Unlock()
	<-p.closed
	p.Lock()
	p.tidy()
	return p.err
}
