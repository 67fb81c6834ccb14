package bundle

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/internal/archive"
	"github.com/vconsole/vconsole/internal/toolchain"
)

// A Release is a release archive of vconsole, packed or unpacked. Its programs can carry a platform game.
type Release struct {
	Version  string
	Platform toolchain.Platform

	read func(name string) ([]byte, error)
}

// OpenRelease takes the path of an archive, or of the folder that it has unpacked into.
func OpenRelease(path string) (Release, error) {
	info, err := os.Stat(path)
	if err != nil {
		return Release{}, errors.New("there is no such file or folder")
	}
	r := Release{read: func(name string) ([]byte, error) { return os.ReadFile(filepath.Join(path, name)) }}
	if !info.IsDir() {
		r.read, err = unpack(path)
		if err != nil {
			return Release{}, fmt.Errorf("it is not a whole .zip or .tar.gz file: %w", err)
		}
	}
	stamp, _ := r.read(archive.StampFile)
	if _, err := fmt.Sscan(string(stamp), &r.Version, &r.Platform.OS, &r.Platform.Arch); err != nil {
		return Release{}, errors.New("it is not a release of vconsole that can publish games")
	}
	return r, nil
}

func unpack(path string) (read func(name string) ([]byte, error), err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	inner := func(name string) string {
		_, name, _ = strings.Cut(name, "/")
		return name
	}
	files, err := archive.Read(data, func(name string) bool {
		return !strings.HasSuffix(name, "/") && !strings.HasPrefix(inner(name), "source/")
	})
	return func(name string) ([]byte, error) {
		i := slices.IndexFunc(files, func(f archive.File) bool { return inner(f.Name) == name })
		if i < 0 {
			return nil, fmt.Errorf("%s lacks %s", path, name)
		}
		return files[i].Data, nil
	}, err
}

// Program returns the console, which plays nothing else while it carries a game.
func (r Release) Program() (toolchain.Program, error) {
	code, errCode := r.read(archive.ProgramFile(r.Platform))
	licences, errLicences := r.read(archive.LicencesFile)
	return toolchain.Program{Platform: r.Platform, Code: code, Licences: licences}, explain(errCode, errLicences)
}

// WebPlayer returns cmd/player, compiled for browsers.
func (r Release) WebPlayer() (toolchain.WebProgram, error) {
	gzipped, errPlayer := r.read(archive.WebPlayerFile)
	runtime, errRuntime := r.read(archive.WebRuntimeFile)
	licences, errLicences := r.read(archive.WebLicencesFile)
	return toolchain.WebProgram{Gzipped: gzipped, Runtime: string(runtime), Licences: licences}, explain(errPlayer, errRuntime, errLicences)
}

func explain(problems ...error) error {
	if err := errors.Join(problems...); err != nil {
		return fmt.Errorf("a part of the release is missing; unpack its archive again:\n%w", err)
	}
	return nil
}
