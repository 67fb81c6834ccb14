package archive

import (
	"fmt"

	"github.com/vconsole/vconsole/internal/toolchain"
)

// "vconsole web" and "vconsole bundle" read these files of a release.
const (
	LicencesFile    = "THIRD-PARTY.txt"
	StampFile       = "player/release.txt" // It has the version, GOOS and GOARCH.
	WebPlayerFile   = "player/web.wasm.gz"
	WebRuntimeFile  = "player/web.js"
	WebLicencesFile = "player/web-licences.txt"
)

// ProgramFile returns the name of a release's program.
func ProgramFile(p toolchain.Platform) string {
	if p.OS == "windows" {
		return "vconsole.exe"
	}
	return "vconsole"
}

// ReleaseName returns the name of the folder that a release unpacks into, and of its archive.
func ReleaseName(version string, p toolchain.Platform) (folder, file string) {
	folder = fmt.Sprintf("vconsole_%s_%s_%s", version, p.OS, p.Arch)
	if p.OS == "windows" {
		return folder, folder + ".zip"
	}
	return folder, folder + ".tar.gz"
}
