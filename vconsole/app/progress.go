package app

import (
	"cmp"
	"fmt"
	"os"
	"time"

	"golang.org/x/term"
)

// A progress shows a bar on a terminal once a job has turned out to be long.
type progress struct {
	*program
	label string
	total int64
	out   *os.File // It is nil unless standard error is a terminal.
	since time.Time
	bar   bar
}

type bar interface {
	Set64(done int64) error
}

func (p *program) progress(label string, total int64) *progress {
	pr := &progress{program: p, label: label, total: total, since: time.Now()}
	if f, ok := p.stderr.(*os.File); ok && isTerminal(f) {
		pr.out = f
	}
	return pr
}

func (p *progress) set(done int64) {
	const pause = 200 * time.Millisecond
	if p.out == nil || time.Since(p.since) < pause {
		return
	}
	if p.bar == nil {
		p.bar = newBar(p.out, p.label, p.total)
	}
	p.since = time.Now()
	p.saying.Lock()
	defer p.saying.Unlock()
	p.barShownOn = p.out
	p.bar.Set64(done)
}

func (p *progress) end() {
	p.saying.Lock()
	defer p.saying.Unlock()
	p.wipeBar()
}

// wipeBar uses spaces, since a Windows console prints an escape sequence as it is. The caller holds p.saying.
func (p *program) wipeBar() {
	if p.barShownOn == nil {
		return
	}
	width, _, _ := term.GetSize(int(p.barShownOn.Fd()))
	fmt.Fprintf(p.barShownOn, "\r%*s\r", cmp.Or(width, usualTerminalWidth)-1, "")
	p.barShownOn = nil
}

// usualTerminalWidth is for a terminal that does not know its own.
const usualTerminalWidth = 80

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }
