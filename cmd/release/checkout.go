package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"time"

	"github.com/vconsole/vconsole/internal/archive"
)

func git(ctx context.Context, args ...string) (string, error) {
	return output(ctx, nil, "git", args...)
}

// checkCheckout refuses to give a version's name to files that are not that version's.
func (r release) checkCheckout(ctx context.Context) error {
	if r.dirty {
		return nil
	}
	changes, err := git(ctx, "status", "--porcelain", "--untracked-files=normal")
	if err != nil {
		return err
	}
	if changes != "" {
		return fmt.Errorf("these changes are not committed; commit them, or give -dirty for a trial:\n%s", changes)
	}
	tag, err := git(ctx, "tag", "--list", r.version)
	if err != nil || tag == "" {
		return err
	}
	here, err := git(ctx, "tag", "--list", r.version, "--points-at", "HEAD")
	if err == nil && here == "" {
		err = fmt.Errorf("the tag %s is on another commit; check it out, or name another version", r.version)
	}
	return err
}

// sharedFiles returns the manual, and the source that "vconsole new" builds on.
func sharedFiles(ctx context.Context) (files []archive.File, err error) {
	names, err := git(ctx, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
	if err != nil {
		return nil, err
	}
	for name := range strings.SplitSeq(strings.TrimSuffix(names, "\x00"), "\x00") {
		data, err := os.ReadFile(name)
		if errors.Is(err, fs.ErrNotExist) {
			continue // deleted, in a dirty checkout
		}
		if err != nil {
			return nil, err
		}
		files = append(files, archive.File{Name: "source/" + name, Data: data})
		if name == "README.md" || name == "CHANGELOG.md" || name == "LICENSE" || strings.HasPrefix(name, "docs/") {
			files = append(files, archive.File{Name: name, Data: data})
		}
	}
	return files, nil
}

// commitTime dates every file, so that the same commit gives the same archives.
func commitTime(ctx context.Context) (time.Time, error) {
	text, err := git(ctx, "log", "-1", "--format=%cI")
	if err != nil {
		return time.Time{}, err
	}
	when, err := time.Parse(time.RFC3339, text)
	return when.UTC(), err
}
