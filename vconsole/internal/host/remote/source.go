package remote

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

// childName is what each version's file is called, and so what it calls itself in messages.
const childName = "game"

// A Source is a Go program: a package's import path or ".", and the folder that it counts from.
type Source struct{ Dir, Package string }

func (s Source) goTool(ctx context.Context, args ...string) ([]byte, error) {
	command := exec.CommandContext(ctx, "go", append(args, "-tags="+Tag, "-buildvcs=false", s.Package)...)
	command.Dir = s.Dir
	out, err := command.Output()
	if exit, failed := errors.AsType[*exec.ExitError](err); failed && len(exit.Stderr) > 0 {
		// Lines with a # only name the package of the mistakes that follow.
		lines := slices.DeleteFunc(strings.Split(string(exit.Stderr), "\n"), func(line string) bool { return strings.HasPrefix(line, "# ") })
		return nil, errors.New(strings.TrimSpace(strings.Join(lines, "\n")))
	}
	if errors.Is(err, exec.ErrNotFound) {
		return nil, errors.New("a Go program needs Go to build it: see https://go.dev/dl/")
	}
	return out, err
}

// build makes a version in a folder of its own. Without symbols it links in half the time, and
// a crash still has its files and lines.
func (s Source) build(ctx context.Context, folder string) (binary string, err error) {
	binary = filepath.Join(folder, childName)
	if runtime.GOOS == "windows" {
		binary += ".exe"
	}
	_, err = s.goTool(ctx, "build", "-ldflags=-s -w", "-o", binary)
	return binary, err
}

// A goPackage is what "go list" says of one.
type goPackage struct {
	ImportPath, Name, Dir string
	EmbedPatterns         []string
	EmbedFiles            []string
	Module                *struct {
		Main    bool
		Replace *struct{ Version string }
	}
}

// isLocal reports whether an author could edit the package.
func (p goPackage) isLocal() bool {
	return p.Module != nil && (p.Module.Main || p.Module.Replace != nil && p.Module.Replace.Version == "")
}

// packages lists the program's, even if they have mistakes.
func (s Source) packages(ctx context.Context) (all []goPackage, err error) {
	out, err := s.goTool(ctx, "list", "-e", "-deps", "-json=ImportPath,Name,Dir,EmbedPatterns,EmbedFiles,Module")
	for list := json.NewDecoder(bytes.NewReader(out)); err == nil && list.More(); {
		var p goPackage
		err = list.Decode(&p)
		all = append(all, p)
	}
	return all, err
}

// check says why a program that builds cannot be a child.
func (s Source) check(packages []goPackage) error {
	uses := func(suffix string) bool {
		return slices.ContainsFunc(packages, func(p goPackage) bool { return strings.HasSuffix(p.ImportPath, suffix) })
	}
	switch {
	case uses("/vconsole/internal/host/remote"):
		return nil
	case uses("/vconsole/app"):
		return fmt.Errorf("%s depends on an older vconsole, which cannot be run from outside; update its go.mod, or use go run there", s.Dir)
	}
	return fmt.Errorf("%s is not a vconsole program: its main must call app.Main", s.Dir)
}

// A watcher tells when one of a program's source files or embedded files has been saved.
type watcher struct {
	*fsnotify.Watcher
	saved chan struct{}

	mu       sync.Mutex
	patterns []string // Embedded files match these, or lie below what does.
}

func newWatcher() (*watcher, error) {
	inner, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch files: %w", err)
	}
	w := &watcher{Watcher: inner, saved: make(chan struct{}, 1)}
	go w.listen()
	return w, nil
}

// follow watches folders, not files, since many editors save by replacing the file.
func (w *watcher) follow(packages []goPackage) (err error) {
	var patterns []string
	for _, p := range packages {
		if !p.isLocal() {
			continue
		}
		err = errors.Join(err, w.Add(p.Dir))
		for _, file := range p.EmbedFiles {
			err = errors.Join(err, w.Add(filepath.Dir(filepath.Join(p.Dir, file))))
		}
		for _, pattern := range p.EmbedPatterns {
			patterns = append(patterns, filepath.Join(p.Dir, strings.TrimPrefix(pattern, "all:")))
		}
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.patterns = patterns
	return err
}

func (w *watcher) matters(path string) bool {
	switch name := filepath.Base(path); {
	case strings.HasPrefix(name, "."), strings.HasSuffix(name, "~"), strings.HasSuffix(name, "_test.go"):
		return false
	case filepath.Ext(name) == ".go", name == "go.mod", name == "go.sum":
		return true
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	for ; path != filepath.Dir(path); path = filepath.Dir(path) {
		for _, pattern := range w.patterns {
			// The folder's own name may have signs that mean something in a pattern.
			if matched, _ := filepath.Match(filepath.Base(pattern), filepath.Base(path)); matched && filepath.Dir(pattern) == filepath.Dir(path) {
				return true
			}
		}
	}
	return false
}

// listen waits until a save has been over for a moment, since one is often several events.
func (w *watcher) listen() {
	const quiet = 25 * time.Millisecond
	var settled <-chan time.Time
	for {
		select {
		case event, open := <-w.Events:
			if !open {
				return
			}
			if event.Op != fsnotify.Chmod && w.matters(event.Name) {
				settled = time.After(quiet)
			}
		case <-w.Errors: // Events have been lost, so any file may have changed.
			settled = time.After(quiet)
		case <-settled:
			w.tellOfSave()
		}
	}
}

func (w *watcher) tellOfSave() {
	select {
	case w.saved <- struct{}{}:
	default:
	}
}
