package music

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/ym2149/tune"
)

// A File is music from a user's file: one of its fields is nil.
type File struct {
	Score *Score
	Tune  *tune.Tune
}

// IsFile reports whether a file is meant to be music: it starts as a YM, VGM, PSG or SNDH file
// does, or has the extension of one or of a score.
func IsFile(fsys fs.FS, name string) bool {
	return slices.Contains([]string{".ym", ".vgm", ".vgz", ".psg", ".sndh", ".score"}, strings.ToLower(path.Ext(name))) || startsAsTune(fsys, name)
}

// ForeignWarnings tells which of some files are music that cannot be played, in a line for each format.
func ForeignWarnings(fsys fs.FS, names []string) (lines []string) {
	byFormat := map[string][]string{}
	for _, name := range names {
		if format := tune.Foreign(fsys, name); format != "" {
			byFormat[format] = append(byFormat[format], name)
		}
	}
	for _, format := range slices.Sorted(maps.Keys(byFormat)) {
		files := byFormat[format]
		line := fmt.Sprintf("%s: warning: this is %s music, which is not played", files[0], format)
		if len(files) > 1 {
			line += fmt.Sprintf(" (%d such files in all)", len(files))
		}
		lines = append(lines, line)
	}
	return lines
}

func startsAsTune(fsys fs.FS, name string) bool {
	f, err := fsys.Open(name)
	if err != nil {
		return false
	}
	defer f.Close()
	start, _ := io.ReadAll(io.LimitReader(f, tune.SniffSizeSNDH))
	return tune.Sniff(start)
}

// LoadFile reads a file of package tune or a score, for a program that plays users' music;
// a game reads its own with [Load]. Its error starts with the name.
func LoadFile(fsys fs.FS, name string) (f File, err error) {
	if strings.EqualFold(path.Ext(name), ".score") && !startsAsTune(fsys, name) {
		f.Score, err = Load(fsys, name)
	} else {
		f.Tune, err = tune.Load(fsys, name)
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("%s: %w", name, e.Err)
	}
	return f, err
}
