package app

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/archive"
	"github.com/vconsole/vconsole/internal/carried"
	"github.com/vconsole/vconsole/internal/check"
)

// withGameAndRelease makes a platform game, and a release for Linux whose program is a few words. There is no Go.
func withGameAndRelease(t *testing.T) {
	release := archive.Archive{Folder: "release", Files: []archive.File{
		{Name: "vconsole", Data: []byte("the code")},
		{Name: archive.LicencesFile, Data: []byte("the licences")},
		{Name: archive.StampFile, Data: []byte("v1.2.3 linux arm64\r\n")},
	}}
	var asTar, asZip bytes.Buffer
	release.Tar(&asTar)
	release.Zip(&asZip)
	files := map[string]string{"release.tar.gz": asTar.String(), "release.zip": asZip.String(), "half.tar.gz": asTar.String()[:asTar.Len()-9]}
	for _, f := range release.Files {
		files["release/"+f.Name] = string(f.Data)
	}
	inEmptyFolder(t, files)
	succeed(t, "new --platformer hop")
	t.Setenv("PATH", "")
}

func TestABundleHoldsOnlyWhatTheGameUses(t *testing.T) {
	withGameAndRelease(t)
	for _, private := range []string{"notes.txt", ".secret", "try.play", "draft.png"} {
		os.WriteFile("hop/"+private, []byte(strings.Repeat("private ", 9)), 0o666)
	}
	for _, arguments := range []string{"hop --release release", "hop/game.xml --release release.tar.gz", "./hop/ --release release.zip"} {
		succeed(t, "bundle --for Linux/arm64 -o hop/out.ZIP "+arguments)
		out, err := zip.OpenReader("hop/out.ZIP")
		if err != nil {
			t.Fatal(err)
		}
		program, _ := fs.ReadFile(out, "hop/hop")
		licences, _ := fs.ReadFile(out, "hop/LICENCES.txt")
		check.Equal(t, "files", len(out.File), 2)
		check.Equal(t, "the program's mode", out.File[0].Mode(), 0o755)
		check.Equal(t, "licences", string(licences), "the licences")
		check.Equal(t, "it starts with the code", bytes.HasPrefix(program, []byte("the code")), true)
		out.Close()

		game, found := carried.Unpack(program)
		if !found {
			t.Fatal("the program carries no game")
		}
		names, _ := fs.Glob(game.Files, "*/*")
		check.Equal(t, "the game", strings.Join(names, " "), "hop/art.png hop/cover.png hop/entities.tsx hop/game.xml hop/hills.png "+
			"hop/orchard.tmx hop/scenery.png hop/scenery.tsx hop/sounds.score")
	}
}

func TestABrokenGameIsRefusedAsCheckWould(t *testing.T) {
	withGameAndRelease(t)
	os.Remove("hop/hills.png")
	before, want := listing(), callWith(t.Context(), "check hop")
	check.Equal(t, "check names the file", strings.Contains(want.stderr, "hills.png"), true)
	for _, call := range []string{"web hop -o site", "web hop -o site.zip", "bundle hop --for linux/arm64 --release release -o out.zip"} {
		got := callWith(t.Context(), call)
		check.Equal(t, call+": exit", got.code, exitFailure)
		check.Equal(t, call, got.stderr, want.stderr)
		check.Equal(t, call+": files", listing(), before)
	}
}

func TestPublishingSaysWhatToDoAndLosesNothing(t *testing.T) {
	withGameAndRelease(t)
	os.WriteFile("kept.zip", []byte("kept"), 0o444)
	releaseVersion = "v1.2.3"
	t.Cleanup(func() { releaseVersion = "" })
	const linux = "bundle hop --for linux/arm64 "
	before := listing()
	for call, want := range map[string]string{
		"web hop":                                               "needs a folder or a .zip",
		"web hop -o site":                                       "unpacked release archive, or install Go",
		"web release -o site":                                   "no main.go and no game.xml",
		"web hop -o kept.zip":                                   "read-only",
		"bundle hop -o out":                                     "needs a .zip",
		"bundle hop --for amiga -o out.zip":                     "expected linux, windows or macos",
		"bundle hop --for linux/m68k -o out.zip":                "expected amd64 or arm64",
		"bundle hop --for macos/arm64 -o out.zip":               "--release vconsole_v1.2.3_darwin_arm64.tar.gz",
		linux + "--release release -o kept.zip":                 "read-only",
		linux + "--release release.zip -o release.zip":          "a file being read",
		linux + "--release half.tar.gz -o out.zip":              "not a whole",
		linux + "--release hop -o out.zip":                      "not a release",
		linux + "--release nothing -o out.zip":                  "no such file",
		"bundle hop --for windows --release release -o out.zip": "that release is for linux/arm64",
	} {
		if got := callWith(t.Context(), call); got.code == exitOK || !strings.Contains(got.stderr, want) {
			t.Errorf("%s: exit %d, %q; want %q", call, got.code, got.stderr, want)
		}
		check.Equal(t, call+": files", listing(), before)
	}

	releaseVersion = "v1.3.0"
	got := callWith(t.Context(), linux+"--release release -o out.zip")
	check.Equal(t, "another version is refused", strings.Contains(got.stderr, "download the same version"), true)
}
