package app

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/internal/tree"
	"github.com/vconsole/vconsole/vconsole/internal/mirror"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
)

// A tuneFolder is a folder to export tune by tune.
type tuneFolder struct {
	path  string
	tunes []string // These count from the folder, with slashes.
	tree  *tree.Tree
}

// tunesIn returns nil for a folder that is to be run as a cartridge instead.
func (p *program) tunesIn(folder, out string) (*tuneFolder, error) {
	cart, unplayable := p.cartridges.Open(folder, nil)
	if unplayable == nil && scoresOf(cart) != nil { // It is a game, with a soundtrack.
		return nil, nil
	}
	_, hasGames := cart.(cartridge.Collection)
	fsys, name, err := shelf.Locate(folder)
	if err != nil {
		return nil, err
	}
	f := &tuneFolder{path: folder}
	f.tree, err = tree.Walk(fsys, name)
	if err != nil {
		return nil, shelf.RewordError(folder, err)
	}
	for _, file := range f.tree.Files {
		if music.IsFile(fsys, file) {
			f.tunes = append(f.tunes, within(name, file))
		}
	}
	wantsOneFile := out == "-" || slices.Contains(soundFormats, extension(out))
	if f.tunes == nil || hasGames && wantsOneFile && path.Dir(f.tunes[0]) != "." {
		return nil, unplayable
	}
	return f, nil
}

func within(folder, file string) string {
	if folder == "." {
		return file
	}
	return file[len(folder)+1:]
}

// folder exports tunes side by side, into a tree like theirs. One that fails does not stop the others.
func (e *exporter) folder(ctx context.Context, f *tuneFolder, out string) error {
	m, err := mirror.Plan(f.path, f.tunes, out, e.format, e.filesOf)
	if err != nil {
		return err
	}
	for _, job := range m.Jobs {
		e.inputs.AddFile(job.Source)
	}
	e.sayAbout(f.path, f.tree.Warnings())
	if passed := m.PassedOver; passed != nil {
		e.warn("%s is where the results go, so the tunes in it are passed over (%d, such as %s)", out, len(passed), passed[0])
	}
	for _, unread := range f.tree.Unread {
		e.complain(shelf.RewordError(f.path, unread))
	}

	failed := e.runJobs(ctx, m)
	switch {
	case failed > 0:
		return fmt.Errorf("%d of %d files could not be exported", failed, len(m.Jobs))
	case f.tree.Unread != nil:
		return cmp.Or(ctx.Err(), errReported)
	}
	return ctx.Err()
}

func (e *exporter) runJobs(ctx context.Context, m *mirror.Mirror) (failed int) {
	bar := e.progress("export", int64(len(m.Jobs)))
	defer bar.end()
	var jobs errgroup.Group
	jobs.SetLimit(runtime.GOMAXPROCS(0))
	var mu sync.Mutex
	var done int64
	for _, job := range m.Jobs {
		if ctx.Err() != nil {
			break
		}
		jobs.Go(func() error {
			err := e.runJob(ctx, m, job)
			mu.Lock()
			defer mu.Unlock()
			if err != nil && ctx.Err() == nil {
				failed++
				e.complain(err)
			}
			done++
			bar.set(done)
			return nil
		})
	}
	jobs.Wait()
	return failed
}

func (e *exporter) runJob(ctx context.Context, m *mirror.Mirror, job mirror.Job) error {
	sound, err := e.soundOfFile(job.Source)
	if err == nil {
		err = e.checkLength(sound)
	}
	if err == nil {
		err = m.MakeFolder(job)
	}
	if err != nil {
		return err
	}
	d, err := newDraft(e.inputs, job.Results...)
	if err != nil {
		return err
	}
	defer d.discard()
	if err := e.write(sound.withProgress(ctx, func(int64) {}), d.files); err != nil {
		return err
	}
	for i, result := range job.Results {
		if err := m.Claim(job, result, d.files[i].Name()); err != nil {
			return err
		}
	}
	return d.commit()
}
