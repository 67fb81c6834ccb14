package app

import (
	"context"
	"path"
	"slices"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/internal/tree"
	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
	"github.com/vconsole/vconsole/vconsole/internal/mirror"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
)

// A tuneFolder is a folder to export tune by tune.
type tuneFolder struct {
	path    string
	tunes   []string // These count from the folder, with slashes.
	tree    *tree.Tree
	foreign []string // These lines name the music that cannot be played.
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
	var others []string
	for _, file := range f.tree.Files {
		if music.IsFile(fsys, file) {
			f.tunes = append(f.tunes, within(name, file))
		} else {
			others = append(others, file)
		}
	}
	f.foreign = music.ForeignWarnings(fsys, others)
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
		e.protectSamples(job.Source)
	}
	e.sayAbout(f.path, f.foreign)
	b := batch{command: "export", done: "exported", things: "tunes", in: f.path, out: out, tree: f.tree, mirror: m}
	return e.runBatch(ctx, b, e.inputs, func(job mirror.Job) error { return e.runJob(ctx, m, job) })
}

func (e *exporter) runJob(ctx context.Context, m *mirror.Mirror, job mirror.Job) error {
	sound, err := e.soundOfFile(job.Source)
	if err == nil {
		sound, err = e.arrange(sound)
	}
	if err != nil {
		return err
	}
	return writeResults(m, job, e.inputs, func(files []*atomicfile.File) error {
		return e.write(ctx, sound, func(int64) {}, files)
	})
}
