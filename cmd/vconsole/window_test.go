//go:build system

package main

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// launch starts a program that runs until the test's end.
func launch(t *testing.T, command *exec.Cmd) {
	t.Helper()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		command.Process.Signal(os.Interrupt)
		command.Wait()
	})
}

// await tries something until it has happened. The limit is for a failure, not a measure of speed.
func await(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for", what)
		}
	}
}

// startDesk gives the test a home folder, a screen and a speaker of its own. What the
// speaker plays is added to a file of 16-bit samples.
func startDesk(t *testing.T) (home, heard string) {
	home = t.TempDir()
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"} {
		t.Setenv(name, home)
	}
	screen := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "800x600x24")
	answer, err := screen.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	launch(t, screen)
	display, err := bufio.NewReader(answer).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb has not started:", err)
	}
	t.Setenv("DISPLAY", ":"+strings.TrimSpace(display))

	socket := filepath.Join(home, "speaker")
	t.Setenv("PULSE_SERVER", "unix:"+socket)
	launch(t, exec.Command("pulseaudio", "-n", "--exit-idle-time=-1",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket,
		"-L", "module-null-sink sink_name=speaker rate=48000 norewinds=1"))
	await(t, "PulseAudio", func() bool { return exec.Command("pactl", "info").Run() == nil })
	heard = filepath.Join(home, "heard.raw")
	launch(t, exec.Command("parec", "--device=speaker.monitor", "--latency-msec=20", "--format=s16le", "--channels=1", "--raw", heard))
	return home, heard
}

func TestARealWindowTakesKeysAndMakesSound(t *testing.T) {
	program := vconsoleBinary(t)
	home, heard := startDesk(t)
	settings := filepath.Join(home, "s.ini")
	if err := os.WriteFile(settings, []byte("scale = 2\n[keys]\nJ = Return\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	console := exec.Command(program, "--settings", settings)
	console.Stderr = os.Stderr
	launch(t, console)

	showing := func(title string) bool {
		return exec.Command("xdotool", "search", "--onlyvisible", "--name", title, "windowfocus").Run() == nil
	}
	const menu, game = "^vconsole$", " - vconsole$" // the window's titles
	// A key counts only once the window has the focus, so each is tried until it does.
	pressUntil := func(title string, keys ...string) {
		t.Helper()
		await(t, title, func() bool {
			if showing(title) {
				return true
			}
			runIn(t, home, "xdotool", append([]string{"key", "--delay", "300"}, keys...)...)
			return false
		})
	}

	await(t, "the menu", func() bool { return showing(menu) })
	pressUntil(game, "j")
	before := len(contentsOf(t, heard)) &^ 1
	await(t, "the game's tune", func() bool { return peakOf(contentsOf(t, heard)[before:]) > audible })

	pressUntil(menu, "Alt_R+q")
	runIn(t, home, "xdotool", "key", "--delay", "300", "Alt_R+c")
	await(t, "the setting to be kept", func() bool { return strings.Contains(string(contentsOf(t, settings)), "crt = on") })

	runIn(t, home, "xdotool", "key", "--delay", "300", "j")
	await(t, "the game again", func() bool { return showing(game) })
	pressUntil(menu, "Escape") // with which the game powers off
}
