//go:build system

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// startWine gives the test a Windows of its own, which downloads nothing.
func startWine(t *testing.T) {
	prefix := t.TempDir()
	t.Setenv("WINEPREFIX", prefix)
	t.Setenv("WINEDEBUG", "-all")
	t.Setenv("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=")
	t.Setenv("CUPS_SERVER", filepath.Join(prefix, "no-printers"))
	// The server stays up between programs. Each of its commands is for this prefix alone.
	launch(t, exec.Command("wineserver", "--foreground", "--persistent"))
	await(t, "Wine's server", func() bool { return exec.Command("wineserver", "--kill=0").Run() == nil })
	t.Cleanup(func() { exec.Command("wineserver", "--kill").Run() })
	runInWine(t, prefix, "wineboot", "--init")

	// Go needs a function that Wine 8 has only under its older name.
	exports := filepath.Join(prefix, "random.def")
	writeFile(t, exports, "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
	runIn(t, prefix, "x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", "drive_c/windows/system32/bcryptprimitives.dll", exports)
}

// runInWine is runIn for a Windows program. The output goes to a file, since Wine's services would keep a pipe open.
func runInWine(t *testing.T, dir string, args ...string) string {
	t.Helper()
	output, err := os.Create(filepath.Join(t.TempDir(), "output"))
	if err != nil {
		t.Fatal(err)
	}
	defer output.Close()
	command := exec.CommandContext(t.Context(), "wine", args...)
	command.Dir, command.Stdout, command.Stderr = dir, output, output
	err = command.Run()
	text := string(contentsOf(t, output.Name()))
	if err != nil {
		t.Fatalf("%s: %v\n%s", strings.Join(args, " "), err, text)
	}
	return text
}

func TestTheWindowsBuildUnderWine(t *testing.T) {
	vconsoleBinary(t) // The builds come first, while the home folder still has Go's caches.
	program, diskTests := foreignBinary(t, "windows", "amd64", "vconsole.exe"), filepath.Join(t.TempDir(), "disk.exe")
	runIn(t, checkout, "env", "GOOS=windows", "GOARCH=amd64", "go", "test", "-c", "-trimpath", "-vet=off", "-o", diskTests, "./vconsole")
	home := startScreen(t)
	startSpeaker(t, home, 44100) // The console makes its sound at 48 kHz.
	startWine(t)
	run := func(t *testing.T, dir string, args ...string) string {
		return runInWine(t, dir, append([]string{program}, args...)...)
	}

	t.Run("writes the same files", func(t *testing.T) { checkSameFilesAsHere(t, run) })

	t.Run("expands wildcards", func(t *testing.T) {
		dir := t.TempDir()
		for _, name := range []string{"one.ym", "TWO.YM"} {
			runIn(t, dir, vconsoleBinary(t), "export", "academia", "--seconds", "1", "-o", name)
		}
		if got := run(t, dir, "check", `.\*.ym`); !strings.Contains(got, "one.ym") || !strings.Contains(got, "TWO.YM") {
			t.Errorf("it has printed:\n%s", got)
		}
	})

	t.Run("saves over an open file", func(t *testing.T) {
		const name = "TestASaveWaitsForAFileThatIsOpenElsewhere"
		if got := runInWine(t, home, diskTests, "-test.v", "-test.run", name); !strings.Contains(got, "PASS: "+name) {
			t.Errorf("it has printed:\n%s", got)
		}
	})

	t.Run("a window takes a key and makes sound", func(t *testing.T) {
		heard := startRecorder(t, home)
		console := exec.Command("wine", program, "--scale", "1")
		launch(t, console)
		await(t, "a game to start", func() bool {
			if showing(menuTitle) {
				runIn(t, home, "xdotool", "key", "--delay", "300", "Return")
			}
			return showing(gameTitle)
		})
		before := len(contentsOf(t, heard)) &^ 1
		await(t, "the game's tune", func() bool { return peakOf(contentsOf(t, heard)[before:]) > audible })
	})
}
