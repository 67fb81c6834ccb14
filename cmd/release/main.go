// Release builds the archives for Linux, Windows and macOS, and their checksums.
// Run it at the top of a checkout; it needs Go and git, and no C compiler.
//
//	go run ./cmd/release v1.0.0
package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/internal/interrupt"
)

const (
	program         = "./cmd/vconsole"
	versionVariable = "github.com/vconsole/vconsole/vconsole/app.releaseVersion"
)

type target struct{ os, arch string }

var targets = []target{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
}

var versionForm = regexp.MustCompile(`^v\d+\.\d+\.\d+(-[0-9A-Za-z.-]+)?$`)

type release struct {
	version string
	targets []target
	dirty   bool // The files need not be those of the version's commit.
	out     string
}

func main() {
	r := release{targets: targets}
	flag.StringVar(&r.out, "o", "dist", "write to the `folder`")
	flag.BoolVar(&r.dirty, "dirty", false, "build the files as they are, committed or not, for a trial")
	flag.Func("only", "build for one `platform` alone, such as linux/amd64", r.buildOnly)
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: go run ./cmd/release [FLAGS] VERSION, with a version such as v1.0.0")
		flag.PrintDefaults()
	}
	flag.Parse()
	r.version = flag.Arg(0)
	if flag.NArg() != 1 || !versionForm.MatchString(r.version) {
		flag.Usage()
		os.Exit(2)
	}
	ctx := interrupt.Context(func() { os.Exit(1) })
	if err := r.run(ctx); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func (r *release) buildOnly(platform string) error {
	system, arch, _ := strings.Cut(platform, "/")
	r.targets = []target{{system, arch}}
	if !slices.Contains(targets, r.targets[0]) {
		return errors.New("expected linux, windows or darwin, and then /amd64 or /arm64")
	}
	return nil
}

// run writes nothing until every archive is ready.
func (r release) run(ctx context.Context) error {
	if _, err := os.Stat(program); err != nil {
		return fmt.Errorf("run this at the top of the checkout: %w", err)
	}
	if err := r.checkCheckout(ctx); err != nil {
		return err
	}
	archives, err := r.archives(ctx)
	if err != nil {
		return err
	}
	if err := r.checkCheckout(ctx); err != nil { // the builds have taken minutes
		return err
	}
	return publish(r.out, append(archives, checksums(archives)))
}

func (r release) archives(ctx context.Context) (archives []file, err error) {
	shared, err := sharedFiles(ctx)
	if err != nil {
		return nil, err
	}
	modified, err := commitTime(ctx)
	if err != nil {
		return nil, err
	}
	for _, t := range r.targets {
		fmt.Printf("Building for %s/%s\n", t.os, t.arch)
		own, err := t.files(ctx, r.version)
		if err != nil {
			return nil, err
		}
		folder := fmt.Sprintf("vconsole_%s_%s_%s", r.version, t.os, t.arch)
		a := archive{folder: folder, files: slices.Concat(own, shared), modified: modified}
		name, pack := folder+".tar.gz", a.tar
		if t.os == "windows" {
			name, pack = folder+".zip", a.zip
		}
		var packed bytes.Buffer
		if err := pack(&packed); err != nil {
			return nil, err
		}
		archives = append(archives, file{name: name, data: packed.Bytes()})
	}
	return archives, nil
}

func checksums(files []file) file {
	sums := file{name: "SHA256SUMS"}
	for _, f := range files {
		sums.data = fmt.Appendf(sums.data, "%x  %s\n", sha256.Sum256(f.data), f.name)
	}
	return sums
}

// output runs a tool with some more of an environment.
func output(ctx context.Context, environment []string, tool string, args ...string) (string, error) {
	command := exec.CommandContext(ctx, tool, args...)
	command.Env, command.Stderr = append(os.Environ(), environment...), os.Stderr
	text, err := command.Output()
	switch {
	case ctx.Err() != nil:
		return "", errors.New("interrupted")
	case err != nil:
		return "", fmt.Errorf("%s %s: %w", tool, args[0], err)
	}
	return strings.TrimRight(string(text), "\r\n"), nil
}
