package bundle

import (
	"errors"
	"strings"

	"github.com/vconsole/vconsole/internal/toolchain"
)

// Systems are the names that users give.
var Systems = []string{"linux", "windows", "macos"}

// ParsePlatform reads OS[/ARCH]. The processor that it assumes is this machine's for
// this machine's system, and otherwise the one that is sold most.
func ParsePlatform(text string) (toolchain.Platform, error) {
	system, arch, hasArch := strings.Cut(strings.ToLower(text), "/")
	var p toolchain.Platform
	switch system {
	case "linux", "windows":
		p = toolchain.Platform{OS: system, Arch: "amd64"}
	case "macos", "darwin": // The release archives have the second name.
		p = toolchain.Platform{OS: "darwin", Arch: "arm64"}
	default:
		return p, errors.New("expected linux, windows or macos")
	}
	switch {
	case hasArch && arch != "amd64" && arch != "arm64":
		return p, errors.New("expected amd64 or arm64 after the slash")
	case hasArch:
		p.Arch = arch
	case p.OS == toolchain.Here.OS:
		p = toolchain.Here
	}
	return p, nil
}

// NameOf returns a platform as users write it.
func NameOf(p toolchain.Platform) string { return strings.Replace(p.String(), "darwin", "macos", 1) }
