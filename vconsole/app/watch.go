package app

import (
	"context"
	"fmt"
	"hash/fnv"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/vconsole/vconsole/vconsole/internal/host/session"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
)

const (
	watchInterval = 60 * time.Millisecond
	maxWatched    = 5000 // files
)

// watch opens a path again whenever it has changed and then held still. It polls,
// which also works with editors that save by replacing the file.
func (p *program) watch(ctx context.Context, path string, interval time.Duration) <-chan session.Reload {
	reloads := make(chan session.Reload)
	samples := samplesOf(path)
	opened := fingerprint(path) + sampleFingerprint(path, samples)
	go func() {
		for last, ticks := opened, time.Tick(interval); ctx.Err() == nil; <-ticks {
			now := fingerprint(path) + sampleFingerprint(path, samples)
			if now == last && now != opened {
				cart, err := p.cartridges.Open(path, nil)
				select {
				case reloads <- session.Reload{Cartridge: cart, Err: err}:
				case <-ctx.Done():
				}
				opened = now
				if err == nil {
					samples = samplesOf(path)
				}
			}
			last = now
		}
	}()
	return reloads
}

// fingerprint changes when a file does, or any in a folder but the hidden ones.
func fingerprint(path string) uint64 {
	sum, files := fnv.New64(), 0
	folder, name, _ := shelf.Locate(path)
	fs.WalkDir(folder, name, func(file string, entry fs.DirEntry, err error) error {
		files++
		if err != nil || files > maxWatched {
			return fs.SkipAll
		}
		if hidden := file != name && strings.HasPrefix(entry.Name(), "."); hidden && entry.IsDir() {
			return fs.SkipDir
		} else if info, err := fs.Stat(folder, file); err == nil && !hidden && !info.IsDir() {
			fmt.Fprintln(sum, file, info.Size(), info.ModTime().UnixNano())
		}
		return nil
	})
	return sum.Sum64()
}

// sampleFingerprint changes when one of a score's samples does, or a WAV file beside it that its text names,
// which may be the one that it lacks. Any other may be a recording that never holds still.
func sampleFingerprint(path string, samples []string) (sum uint64) {
	if extension(path) != ".score" {
		return 0
	}
	files := slices.Clone(samples)
	entries, _ := os.ReadDir(filepath.Dir(path))
	text, _ := os.ReadFile(path)
	lowerText := strings.ToLower(string(text))
	for _, entry := range entries {
		if extension(entry.Name()) == ".wav" && strings.Contains(lowerText, strings.ToLower(entry.Name())) {
			files = append(files, filepath.Join(filepath.Dir(path), entry.Name()))
		}
	}
	slices.Sort(files)
	for _, file := range slices.Compact(files) {
		sum += fingerprint(file)
	}
	return sum
}
