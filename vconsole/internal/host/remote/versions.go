package remote

import (
	"cmp"
	"context"
	"errors"
	"image"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// A built is what has come of one build.
type built struct {
	binary string
	err    error
}

func (p *Program) build(ctx context.Context) (b built) {
	folder, err := os.MkdirTemp(p.folder, "")
	if err != nil {
		return built{err: err}
	}
	b.binary, b.err = p.cfg.build(ctx, folder)
	return b
}

// A trial is a version on its way through the tape.
type trial struct {
	*child
	replays bool
	isOld   bool // It is the last good one, after a crash.

	past    past
	picture *image.RGBA
	news    []string
}

// rebuild builds at each save until ctx ends.
func (p *Program) rebuild(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-p.watcher.saved:
		}
		p.Lock()
		p.building = true
		p.Unlock()
		select {
		case <-ctx.Done():
			return
		case p.builds <- p.build(ctx):
		}
		// The save may have added a package or an embedded folder. That can wait for the replay.
		select {
		case <-ctx.Done():
		case <-time.After(time.Second):
		case <-p.watcher.saved:
			p.watcher.tellOfSave()
			continue
		}
		if packages, err := p.cfg.packages(ctx); err == nil {
			_ = p.watcher.follow(packages) // A folder that has just gone cannot be watched.
		}
	}
}

// Run takes the children's reports and changes the version that is playing, until Close.
func (p *Program) Run(ctx context.Context) {
	defer close(p.closed)
	if p.watcher != nil {
		go p.rebuild(ctx)
	}
	for {
		// Only this goroutine changes the two children, so it may read them without the lock.
		var playing, next <-chan report
		if p.playing != nil {
			playing = p.playing.reports
		}
		if p.next != nil {
			next = p.next.reports
		}
		var act func()
		select {
		case <-p.closing:
			p.switchOff()
			return
		case <-p.restart:
			act = func() { p.try(p.binary, nil) }
		case b := <-p.builds:
			act = func() { p.onBuild(b) }
		case r, alive := <-playing:
			act = func() { p.onPlaying(r, alive) }
		case r, alive := <-next:
			act = func() { p.onNext(r, alive) }
		}
		p.Lock()
		act()
		p.Unlock()
	}
}

func (p *Program) judge(err error) {
	p.verdict = p.verdict.Next(err)
	_, p.verdict.Printed = errors.AsType[Printed](err)
}

func (p *Program) onBuild(b built) {
	p.building = false
	if b.err != nil {
		p.judge(b.err)
		return
	}
	p.try(b.binary, &p.past)
}

// try has a version replay a past, or with nil start afresh.
func (p *Program) try(binary string, from *past) {
	p.dropNext()
	first := opening{SampleRate: p.speaker.SampleRate()}
	if from != nil && p.last.View.Insertions == 1 { // Otherwise the tape is another cartridge's.
		copied := *from
		copied.Events = slices.Clone(from.Events)
		first.Past = &copied
	}
	next, err := launch(binary, p.cfg.Args, first, p.cfg.Log)
	if err != nil {
		p.judge(err)
		return
	}
	p.next = &trial{child: next, replays: first.Past != nil, isOld: binary == p.lastGood}
	p.Suspend(true)
}

func (p *Program) dropNext() {
	if p.next != nil {
		p.next.abandon()
		p.next = nil
	}
}

func (p *Program) onNext(r report, alive bool) {
	next, failure := p.next, r.View.Verdict.Err()
	if !alive {
		failure = cmp.Or(next.err, errEnded)
	}
	if failure != nil {
		if next.isOld {
			p.lastGood = ""
		} else {
			p.judge(failure)
		}
		p.dropNext()
		return
	}
	next.past.update(r)
	next.picture, next.news = cmp.Or(r.Picture, next.picture), append(next.news, r.News...)
	if next.replays && r.View.Verdict.Number == 0 {
		return
	}

	good := p.playing != nil && p.last.View.Fault == nil
	if p.playing != nil {
		p.playing.abandon()
	}
	switch {
	case next.isOld:
		p.lastGood = ""
	case good:
		p.lastGood = p.binary
		p.judge(nil)
	default:
		p.judge(nil)
	}
	r.Picture = next.picture
	p.playing, p.binary, p.next = next.child, next.binary, nil
	p.last, p.past, p.news = r, next.past, append(p.news, next.news...)
	p.removeUnused()
}

func (p *Program) onPlaying(r report, alive bool) {
	var crash error
	if alive {
		if r.View.Fault != nil && p.last.View.Fault == nil && p.lastGood != "" {
			crash = r.View.Fault
		}
		p.take(r)
	} else {
		p.playing.abandon()
		crash, p.playing = p.playing.err, nil
		if crash == nil || !p.cfg.Watch {
			p.err, p.last.View.PoweredOff = crash, true
			return
		}
	}
	if crash != nil {
		p.judge(crash)
		if p.lastGood != "" && p.next == nil {
			p.try(p.lastGood, &p.past)
		}
	}
}

// removeUnused keeps a long day's builds from filling the disk.
func (p *Program) removeUnused() {
	builds, _ := filepath.Glob(filepath.Join(p.folder, "*"))
	for _, folder := range builds {
		if !p.building && folder != filepath.Dir(p.binary) && folder != filepath.Dir(p.lastGood) {
			os.RemoveAll(folder)
		}
	}
}

// switchOff lets the cartridge save, unless it takes too long about it.
func (p *Program) switchOff() {
	const patience = 3 * time.Second
	p.Lock()
	defer p.Unlock()
	p.dropNext()
	c := p.playing
	if c == nil {
		return
	}
	p.playing = nil
	close(c.orders)
	defer time.AfterFunc(patience, func() { c.process.Process.Kill() }).Stop()
	for r := range c.reports {
		p.news = append(p.news, r.News...)
	}
	p.err = c.err
}
