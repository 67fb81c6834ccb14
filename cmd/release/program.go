package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/vconsole/vconsole/internal/archive"
	"github.com/vconsole/vconsole/internal/toolchain"
)

// programFiles returns the program, the licences of what is linked into it, and what it is for.
func programFiles(ctx context.Context, t toolchain.Platform, version string) ([]archive.File, error) {
	scratch, err := os.MkdirTemp("", "vconsole-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	name := archive.ProgramFile(t)
	path, linker := filepath.Join(scratch, name), fmt.Sprintf("-s -w -X %s=%s", versionVariable, version)
	environment := []string{"CGO_ENABLED=0", "GOOS=" + t.OS, "GOARCH=" + t.Arch}
	if _, err := output(ctx, environment, "go", "build", "-trimpath", "-ldflags", linker, "-o", path, program); err != nil {
		return nil, err
	}
	binary, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	licences, err := toolchain.Licences(ctx, program, t)
	return []archive.File{
		{Name: name, Data: binary, Runs: true},
		{Name: archive.LicencesFile, Data: licences},
		{Name: archive.StampFile, Data: fmt.Appendln(nil, version, t.OS, t.Arch)},
	}, err
}

// webPlayerFiles returns what "vconsole web" needs to publish a platform game with no Go.
func webPlayerFiles(ctx context.Context) ([]archive.File, error) {
	built, err := toolchain.CompileForWeb(ctx, player)
	return []archive.File{
		{Name: archive.WebPlayerFile, Data: built.Gzipped},
		{Name: archive.WebRuntimeFile, Data: []byte(built.Runtime)},
		{Name: archive.WebLicencesFile, Data: built.Licences},
	}, err
}
