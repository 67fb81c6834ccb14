//go:build system

package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// launch starts a program that runs until the test's end.
func launch(t testing.TB, command *exec.Cmd) {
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
func await(t testing.TB, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for", what)
		}
	}
}

// startScreen gives the test a home folder and a screen of its own, and no speaker.
func startScreen(t testing.TB) (home string) {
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
	t.Setenv("PULSE_SERVER", "unix:"+filepath.Join(home, "speaker"))
	return home
}

// startSpeaker gives the screen in a home folder a speaker with a sample rate.
func startSpeaker(t testing.TB, home string, rate int) {
	launch(t, exec.Command("pulseaudio", "-n", "--exit-idle-time=-1",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+filepath.Join(home, "speaker"),
		"-L", fmt.Sprintf("module-null-sink sink_name=speaker rate=%d norewinds=1", rate)))
	await(t, "PulseAudio", func() bool { return exec.Command("pactl", "info").Run() == nil })
}

// startDesk is startScreen with a speaker. What that plays is added to a file of 16-bit samples.
func startDesk(t testing.TB) (home, heard string) {
	home = startScreen(t)
	startSpeaker(t, home, 48000)
	return home, startRecorder(t, home)
}

// startRecorder returns the path of the file that the speaker's samples are added to.
func startRecorder(t testing.TB, home string) (heard string) {
	heard = filepath.Join(home, "heard.raw")
	launch(t, exec.Command("parec", "--device=speaker.monitor", "--latency-msec=20", "--format=s16le", "--channels=1", "--raw", heard))
	await(t, "the recorder", func() bool {
		_, err := os.Stat(heard)
		return err == nil
	})
	return heard
}

// Patterns for the window's titles.
const menuTitle, gameTitle = "^vconsole$", " - vconsole$"

// showing reports whether there is a window with a title, and gives it the focus.
func showing(title string) bool {
	return exec.Command("xdotool", "search", "--onlyvisible", "--name", title, "windowfocus").Run() == nil
}

// holdForMenu holds Right Alt and Q until the menu shows.
func holdForMenu(t *testing.T) {
	t.Helper()
	runIn(t, ".", "xdotool", "keydown", "Alt_R", "sleep", "0.1", "keydown", "q")
	await(t, "the menu", func() bool { return showing(menuTitle) })
	runIn(t, ".", "xdotool", "keyup", "q", "keyup", "Alt_R")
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

	await(t, "the menu", func() bool { return showing(menuTitle) })
	pressUntil(gameTitle, "j")
	before := len(contentsOf(t, heard)) &^ 1
	await(t, "the game's tune", func() bool { return peakOf(contentsOf(t, heard)[before:]) > audible })

	holdForMenu(t)
	runIn(t, home, "xdotool", "key", "--delay", "300", "Alt_R+c")
	await(t, "the setting to be kept", func() bool { return strings.Contains(string(contentsOf(t, settings)), "crt = on") })

	runIn(t, home, "xdotool", "key", "--delay", "300", "j")
	await(t, "the game again", func() bool { return showing(gameTitle) })
	pressUntil(menuTitle, "Escape") // with which the game powers off
}

func TestAWindowWithNoSoundDeviceSaysSoInOneLine(t *testing.T) {
	program := vconsoleBinary(t)
	home := startScreen(t)
	// With no settings ALSA has no device, and complains, even where there is a sound card.
	t.Setenv("ALSA_CONFIG_PATH", os.DevNull)
	log, err := os.Create(filepath.Join(home, "log"))
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	console := exec.Command(program)
	console.Stdout, console.Stderr = log, log
	launch(t, console)

	const warning = "warning: no sound device answers, so playing without sound\n"
	await(t, "the warning", func() bool { return strings.Contains(string(contentsOf(t, log.Name())), warning) })
	if !strings.Contains(string(contentsOf(t, fmt.Sprintf("/proc/%d/maps", console.Process.Pid))), "libasound") {
		t.Fatal("ALSA has not been tried; install libasound2")
	}
	await(t, "a game to start", func() bool {
		if showing(menuTitle) {
			runIn(t, home, "xdotool", "key", "--delay", "300", "Return")
		}
		return showing(gameTitle)
	})
	if got := string(contentsOf(t, log.Name())); got != warning {
		t.Errorf("it has printed:\n%s", got)
	}
}
