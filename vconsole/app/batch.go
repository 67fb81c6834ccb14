package app

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/vconsole/vconsole/internal/tree"
	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
	"github.com/vconsole/vconsole/vconsole/internal/mirror"
	"github.com/vconsole/vconsole/vconsole/internal/protect"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
)

// A batch is a folder whose files a command turns into others.
type batch struct {
	command, done, things string // Messages use these words, such as export, exported and tunes.
	in, out               string
	tree                  *tree.Tree
	mirror                *mirror.Mirror
}

// runBatch runs the jobs side by side. One that fails does not stop the others.
func (p *program) runBatch(ctx context.Context, b batch, inputs *protect.Inputs, run func(mirror.Job) error) error {
	for _, job := range b.mirror.Jobs {
		inputs.AddFile(job.Source)
	}
	p.sayOfGaps(b.in, b.tree)
	if passed := b.mirror.PassedOver; passed != nil {
		p.warn("%s is where the results go, so the %s in it are passed over (%d, such as %s)", b.out, b.things, len(passed), passed[0])
	}

	failed := p.runJobs(ctx, b, run)
	switch {
	case failed > 0:
		return fmt.Errorf("%d of %d files could not be %s", failed, len(b.mirror.Jobs), b.done)
	case b.tree.Unread != nil:
		return cmp.Or(ctx.Err(), errReported)
	}
	return ctx.Err()
}

// sayOfGaps names the subfolders that are passed over or cannot be read.
func (p *program) sayOfGaps(folder string, t *tree.Tree) {
	p.sayAbout(folder, t.Warnings())
	for _, unread := range t.Unread {
		p.complain(shelf.RewordError(folder, unread))
	}
}

func (p *program) runJobs(ctx context.Context, b batch, run func(mirror.Job) error) (failed int) {
	bar := p.progress(b.command, int64(len(b.mirror.Jobs)))
	defer bar.end()
	var jobs errgroup.Group
	jobs.SetLimit(runtime.GOMAXPROCS(0))
	var mu sync.Mutex
	var done int64
	for _, job := range b.mirror.Jobs {
		if ctx.Err() != nil {
			break
		}
		jobs.Go(func() error {
			err := run(job)
			mu.Lock()
			defer mu.Unlock()
			if err != nil && ctx.Err() == nil {
				failed++
				p.complain(err)
			}
			done++
			bar.set(done)
			return nil
		})
	}
	jobs.Wait()
	return failed
}

// writeResults has write fill a job's files, which appear only if that succeeds.
func writeResults(m *mirror.Mirror, job mirror.Job, inputs *protect.Inputs, write func(files []*atomicfile.File) error) error {
	if err := m.MakeFolder(job); err != nil {
		return err
	}
	d, err := newDraft(inputs, job.Results...)
	if err != nil {
		return err
	}
	defer d.discard()
	if err := write(d.files); err != nil {
		return err
	}
	for i, result := range job.Results {
		if err := m.Claim(job, result, d.files[i].Name()); err != nil {
			return err
		}
	}
	return d.commit()
}
