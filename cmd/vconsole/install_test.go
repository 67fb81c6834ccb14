//go:build system

package main

import (
	"bytes"
	"debug/buildinfo"
	"encoding/binary"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
)

const checkout = "../.."

// checkInstalled uses a program as a newcomer would, far from the checkout, and returns
// the folder of the game that it has started.
func checkInstalled(t *testing.T, program, version string) (game string) {
	t.Helper()
	empty := t.TempDir()
	if got := runIn(t, empty, program, "--version"); !strings.HasPrefix(got, "vconsole "+version+" ") {
		t.Errorf("--version says %q, want %s", got, version)
	}

	runIn(t, empty, program, "dump", "academia", "--frames", "60", "-o", "frame.png")
	runIn(t, empty, vconsoleBinary(t), "dump", "academia", "--frames", "60", "-o", "own.png")
	frame := contentsOf(t, empty, "frame.png")
	if size, err := png.DecodeConfig(bytes.NewReader(frame)); err != nil || size.Width != 640 || size.Height != 400 {
		t.Errorf("the frame is %dx%d, error %v", size.Width, size.Height, err)
	}
	if !bytes.Equal(frame, contentsOf(t, empty, "own.png")) {
		t.Error("the frame differs from the checkout's")
	}

	runIn(t, empty, program, "export", "academia", "--seconds", "2", "-o", "sound.wav")
	header, samples, _ := bytes.Cut(contentsOf(t, empty, "sound.wav"), []byte("data"))
	if !bytes.HasPrefix(header, []byte("RIFF")) || len(samples) < 2*2*44100 || peakOf(samples[4:]) < audible {
		t.Errorf("the WAV is not two seconds of sound: %d bytes", len(samples))
	}

	runIn(t, empty, program, "new", "game")
	game = filepath.Join(empty, "game")
	runIn(t, game, "go", "test", "./...")
	return game
}

func contentsOf(t testing.TB, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// audible is the least peak of 16-bit samples that counts as a sound.
const audible = 500

func peakOf(samples []byte) (peak int) {
	for ; len(samples) >= 2; samples = samples[2:] {
		v := int(int16(binary.LittleEndian.Uint16(samples)))
		peak = max(peak, v, -v)
	}
	return peak
}

func TestGoInstallFromAGitURL(t *testing.T) {
	const version = "v0.0.1"
	repository, bin := t.TempDir(), t.TempDir()
	git := func(args ...string) {
		settings := []string{"--git-dir", repository, "--work-tree", ".", "-c", "user.name=test", "-c", "user.email=test@localhost"}
		runIn(t, checkout, "git", append(settings, args...)...)
	}
	runIn(t, repository, "git", "init", "--bare")
	git("add", "--all")
	git("commit", "--message", "The working tree")
	git("tag", version)

	// The module comes from that repository, and its dependencies from this machine's cache.
	runIn(t, checkout, "go", "mod", "download")
	cache := strings.TrimSpace(runIn(t, checkout, "go", "env", "GOMODCACHE"))
	ours := strings.TrimSuffix(module, "/")
	vconsoleBinary(t) // while it can still be built as usual
	for name, value := range map[string]string{
		"GIT_ALLOW_PROTOCOL": "file", "GIT_CONFIG_COUNT": "1",
		"GIT_CONFIG_KEY_0": "url.file://" + repository + ".insteadOf", "GIT_CONFIG_VALUE_0": "https://" + ours,
		"GONOPROXY": ours, "GOPROXY": "file://" + cache + "/cache/download", "GOSUMDB": "off",
		"GOMODCACHE": t.TempDir(), "GOFLAGS": os.Getenv("GOFLAGS") + " -modcacherw", "GOBIN": bin,
	} {
		t.Setenv(name, value)
	}
	runIn(t, bin, "go", "install", ours+"/cmd/vconsole@latest")
	game := checkInstalled(t, filepath.Join(bin, "vconsole"), version)
	if goMod := string(contentsOf(t, game, "go.mod")); !strings.Contains(goMod, ours+" "+version) || strings.Contains(goMod, "replace") {
		t.Errorf("a new game should require the installed version, but has:\n%s", goMod)
	}
}

func TestReleaseArchives(t *testing.T) {
	const version = "v0.0.2"
	dist := t.TempDir()
	runIn(t, checkout, "go", "run", "./cmd/release", "-dirty", "-o", dist, version)
	if got := strings.Count(runIn(t, dist, "sha256sum", "--check", "SHA256SUMS"), ": OK"); got != 6 {
		t.Errorf("%d checksums hold, want 6", got)
	}
	for _, system := range []string{"linux", "windows", "darwin"} {
		for _, arch := range []string{"amd64", "arm64"} {
			folder := fmt.Sprintf("vconsole_%s_%s_%s", version, system, arch)
			program := filepath.Join(dist, folder, "vconsole")
			if system == "windows" {
				runIn(t, dist, "unzip", "-q", folder+".zip")
				program += ".exe"
			} else {
				runIn(t, dist, "tar", "xzf", folder+".tar.gz")
			}
			info, err := buildinfo.ReadFile(program)
			if err != nil {
				t.Fatal(err)
			}
			for key, value := range map[string]string{"GOOS": system, "GOARCH": arch, "CGO_ENABLED": "0"} {
				if !slices.Contains(info.Settings, debug.BuildSetting{Key: key, Value: value}) {
					t.Errorf("%s was not built with %s=%s", folder, key, value)
				}
			}
			licences := string(contentsOf(t, dist, folder, "THIRD-PARTY.txt"))
			for _, dependency := range info.Deps {
				if !strings.Contains(licences, "==== "+dependency.Path+":") {
					t.Errorf("%s lacks the licence of %s", folder, dependency.Path)
				}
			}
		}
	}
	program := filepath.Join(dist, fmt.Sprintf("vconsole_%s_%s_%s", version, runtime.GOOS, runtime.GOARCH), "vconsole")
	checkInstalled(t, program, version)
	t.Run("publishing with no Go", func(t *testing.T) { checkPublishingWithNoGo(t, program, dist, version) })
}
