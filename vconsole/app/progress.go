package app

import (
	"os"
	"time"

	"golang.org/x/term"
)

// A progress shows a bar on a terminal once a job has turned out to be long.
type progress struct {
	label string
	total int64
	out   *os.File // It is nil unless standard error is a terminal.
	since time.Time
	bar   bar
}

type bar interface {
	Set64(done int64) error
	Clear() error
}

func (p *program) progress(label string, total int64) *progress {
	pr := &progress{label: label, total: total, since: time.Now()}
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
	p.bar.Set64(done)
}

func (p *progress) end() {
	if p.bar != nil {
		p.bar.Clear()
	}
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }
