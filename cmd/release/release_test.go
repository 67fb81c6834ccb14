//go:build system

package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/toolchain"
)

// inTinyCheckout commits a program that does nothing, and returns a release of it.
func inTinyCheckout(t *testing.T) release {
	t.Chdir(t.TempDir())
	write(t, "go.mod", "module tiny\n")
	write(t, "cmd/vconsole/main.go", "package main\n\nfunc main() {}\n")
	write(t, "cmd/player/main.go", "package main\n\nfunc main() {}\n")
	runGit(t, "init", "--quiet")
	runGit(t, "add", ".")
	runGit(t, "commit", "--message", "First")
	return release{version: "v1.0.0", targets: []toolchain.Platform{toolchain.Here}, out: t.TempDir()}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
		t.Fatal(err)
	}
}

func runGit(t *testing.T, args ...string) {
	t.Helper()
	author := []string{"-c", "user.name=test", "-c", "user.email=test@localhost"}
	if _, err := git(t.Context(), append(author, args...)...); err != nil {
		t.Fatal(err)
	}
}

func (r release) expectRefusal(t *testing.T, reason string) {
	t.Helper()
	if err := r.run(t.Context()); err == nil || !strings.Contains(err.Error(), reason) {
		t.Errorf("got %v, want an error with %q", err, reason)
	}
	if left, _ := os.ReadDir(r.out); len(left) > 0 {
		t.Errorf("it has left %v", left)
	}
}

func (r release) expectArchive(t *testing.T) {
	t.Helper()
	err := r.run(t.Context())
	if made, _ := os.ReadDir(r.out); err != nil || len(made) != 2 {
		t.Errorf("got %v and %v, want an archive and its checksum", made, err)
	}
}

func TestUncommittedWorkShipsOnlyWhenAskedTo(t *testing.T) {
	r := inTinyCheckout(t)
	write(t, "cmd/vconsole/extra.go", "package main\n")
	r.expectRefusal(t, "extra.go")
	r.dirty = true
	r.expectArchive(t)
}

func TestATaggedVersionIsBuiltFromItsOwnCommit(t *testing.T) {
	r := inTinyCheckout(t)
	runGit(t, "commit", "--allow-empty", "--message", "Second")
	runGit(t, "tag", r.version, "HEAD~")
	r.expectRefusal(t, "on another commit")
	runGit(t, "checkout", "--quiet", r.version)
	r.expectArchive(t)
}

func TestALateFailureLeavesNoArchive(t *testing.T) {
	r := inTinyCheckout(t)
	r.targets = append(r.targets, toolchain.Platform{OS: "tos", Arch: "m68k"})
	r.expectRefusal(t, "go build")
}

func TestAProgramHoldsNoPathOfTheCheckout(t *testing.T) {
	r := inTinyCheckout(t)
	files, err := programFiles(t.Context(), r.targets[0], r.version)
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range files {
		if strings.Contains(string(f.Data), t.Name()) { // The checkout's folder is named after the test.
			t.Errorf("%s holds the checkout's path", f.Name)
		}
	}
}
