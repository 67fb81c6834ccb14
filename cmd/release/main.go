// Release builds the archives for Linux, Windows and macOS, and their checksums.
// Run it at the top of a checkout; it needs Go and git, and no C compiler.
//
//	go run ./cmd/release v1.0.0
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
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

func main() {
	out := flag.String("o", "dist", "write to the `folder`")
	flag.Parse()
	if flag.NArg() != 1 || !versionForm.MatchString(flag.Arg(0)) {
		fmt.Fprintln(os.Stderr, "usage: go run ./cmd/release [-o FOLDER] VERSION, with a version such as v1.0.0")
		os.Exit(2)
	}
	if err := release(flag.Arg(0), *out); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release(version, out string) error {
	if _, err := os.Stat(program); err != nil {
		return fmt.Errorf("run this at the top of the checkout: %w", err)
	}
	shared, err := sharedFiles()
	if err != nil {
		return err
	}
	modified, err := commitTime()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}

	var checksums bytes.Buffer
	for _, t := range targets {
		own, err := t.files(version)
		if err != nil {
			return err
		}
		a := archive{folder: fmt.Sprintf("vconsole_%s_%s_%s", version, t.os, t.arch), files: slices.Concat(own, shared), modified: modified}
		name, pack := a.folder+".tar.gz", a.tar
		if t.os == "windows" {
			name, pack = a.folder+".zip", a.zip
		}
		var packed bytes.Buffer
		if err := pack(&packed); err != nil {
			return err
		}
		if err := write(filepath.Join(out, name), packed.Bytes()); err != nil {
			return err
		}
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(packed.Bytes()), name)
	}
	return write(filepath.Join(out, "SHA256SUMS"), checksums.Bytes())
}

func write(path string, data []byte) error {
	fmt.Printf("%s (%d kB)\n", path, len(data)/1000)
	return os.WriteFile(path, data, 0o666)
}

// output runs a tool with some more of an environment.
func output(environment []string, tool string, args ...string) (string, error) {
	command := exec.Command(tool, args...)
	command.Env, command.Stderr = append(os.Environ(), environment...), os.Stderr
	text, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w", tool, args[0], err)
	}
	return strings.TrimSpace(string(text)), nil
}
