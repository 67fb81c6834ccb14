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

	"github.com/vconsole/vconsole/internal/archive"
	"github.com/vconsole/vconsole/internal/interrupt"
	"github.com/vconsole/vconsole/internal/toolchain"
)

const (
	program         = "./cmd/vconsole"
	player          = "./cmd/player"
	versionVariable = "github.com/vconsole/vconsole/vconsole/app.releaseVersion"
)

var targets = []toolchain.Platform{
	{OS: "linux", Arch: "amd64"}, {OS: "linux", Arch: "arm64"},
	{OS: "windows", Arch: "amd64"}, {OS: "windows", Arch: "arm64"},
	{OS: "darwin", Arch: "amd64"}, {OS: "darwin", Arch: "arm64"},
}

var versionForm = regexp.MustCompile(`^v\d+\.\d+\.\d+(-[0-9A-Za-z.-]+)?$`)

type release struct {
	version string
	targets []toolchain.Platform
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
	r.targets = []toolchain.Platform{{OS: system, Arch: arch}}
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

func (r release) archives(ctx context.Context) (archives []archive.File, err error) {
	shared, err := sharedFiles(ctx)
	if err != nil {
		return nil, err
	}
	modified, err := commitTime(ctx)
	if err != nil {
		return nil, err
	}
	fmt.Println("Building the player for browsers")
	webPlayer, err := webPlayerFiles(ctx)
	if err != nil {
		return nil, err
	}
	for _, t := range r.targets {
		fmt.Println("Building for", t)
		own, err := programFiles(ctx, t, r.version)
		if err != nil {
			return nil, err
		}
		folder, name := archive.ReleaseName(r.version, t)
		a := archive.Archive{Folder: folder, Files: slices.Concat(own, webPlayer, shared), Modified: modified}
		pack := a.Tar
		if strings.HasSuffix(name, ".zip") {
			pack = a.Zip
		}
		var packed bytes.Buffer
		if err := pack(&packed); err != nil {
			return nil, err
		}
		archives = append(archives, archive.File{Name: name, Data: packed.Bytes()})
	}
	return archives, nil
}

func checksums(files []archive.File) archive.File {
	sums := archive.File{Name: "SHA256SUMS"}
	for _, f := range files {
		sums.Data = fmt.Appendf(sums.Data, "%x  %s\n", sha256.Sum256(f.Data), f.Name)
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
