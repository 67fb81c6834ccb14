package source

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"

	"golang.org/x/mod/semver"
)

// builtVersion returns the version of this module that is in the program, or "" if that
// cannot be a published one.
func builtVersion() string {
	build, ok := debug.ReadBuildInfo()
	if !ok {
		return ""
	}
	return versionIn(build)
}

func versionIn(build *debug.BuildInfo) string {
	for _, m := range append([]*debug.Module{&build.Main}, build.Deps...) {
		edited := m.Replace != nil || semver.Build(m.Version) != "" // as in v1.0.0+dirty
		if m.Path == Module && semver.IsValid(m.Version) && !edited {
			return m.Version
		}
	}
	return ""
}

// cachedAt returns the folder that a version has in the module cache, or "" without Go.
func cachedAt(ctx context.Context, version string) string {
	cache, err := exec.CommandContext(ctx, "go", "env", "GOMODCACHE").Output()
	if err != nil {
		return ""
	}
	return filepath.Join(strings.TrimSpace(string(cache)), Module+"@"+version)
}

// download has the go command fetch a version into the module cache.
func download(ctx context.Context, version string) (Source, error) {
	command := exec.CommandContext(ctx, "go", "mod", "download", "-json", Module+"@"+version)
	command.Dir = os.TempDir() // away from the user's own go.mod
	output, err := command.Output()

	var reply struct{ Dir, Sum, GoModSum, Error string }
	undecoded := json.Unmarshal(output, &reply)
	switch {
	case ctx.Err() != nil:
		return Source{}, ctx.Err()
	case reply.Error != "":
		return Source{}, errors.New(reply.Error)
	case err != nil || undecoded != nil:
		return Source{}, cmp.Or(err, undecoded)
	}
	sums := fmt.Sprintf("%[1]s %[2]s %[3]s\n%[1]s %[2]s/go.mod %[4]s\n", Module, version, reply.Sum, reply.GoModSum)
	return Source{Dir: reply.Dir, version: version, sums: sums}, nil
}
