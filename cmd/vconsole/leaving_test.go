//go:build system && linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/ebitengine/purego"
)

// oneHop starts a game of Academia, scores with one hop, and pauses.
const oneHop = "seed 21\n5 tap Tab\n10 tap Return\n40 tap Up\n60 tap Esc\n"

// A gameUnderWay is a window in which Academia has a score that is not yet in its table.
type gameUnderWay struct {
	*testing.T
	console *exec.Cmd
}

func startGame(t *testing.T, program string) gameUnderWay {
	g := gameUnderWay{t, exec.Command(program, "run", "academia", "--input", "hop.play", "--record", "seen.play", "--disk", "saves", "--scale", "1")}
	g.console.Dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(g.console.Dir, "hop.play"), []byte(oneHop), 0o666); err != nil {
		t.Fatal(err)
	}
	launch(t, g.console)
	await(t, "the pause", func() bool { return strings.Contains(g.file("seen.play"), "Esc") && showing(gameTitle) })
	g.wantTable("")
	return g
}

// file returns "" for one that is not there.
func (g gameUnderWay) file(name string) string {
	data, _ := os.ReadFile(filepath.Join(g.console.Dir, name))
	return string(data)
}

func (g gameUnderWay) wantTable(want string) {
	g.Helper()
	if got := g.file("saves/scores.txt"); got != want {
		g.Fatalf("the table has %q, want %q", got, want)
	}
}

func (g gameUnderWay) wantCleanExit() {
	g.Helper()
	if err := g.console.Wait(); err != nil {
		g.Errorf("it has ended with %v", err)
	}
}

func TestLeavingAWindowKeepsTheScore(t *testing.T) {
	const kept = "version 1\n100\n"
	program := vconsoleBinary(t)
	startScreen(t)

	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		t.Run(signal.String(), func(t *testing.T) {
			g := startGame(t, program)
			g.console.Process.Signal(signal)
			g.wantCleanExit()
			g.wantTable(kept)
		})
	}

	t.Run("closing it", func(t *testing.T) {
		g := startGame(t, program)
		askToClose(t, gameTitle)
		g.wantCleanExit()
		g.wantTable(kept)
	})

	t.Run("Right Alt and Q, which must be held", func(t *testing.T) {
		g := startGame(t, program)
		// The screenshot shows that the keys arrive, and that the window has seen them all.
		runIn(t, ".", "xdotool", "sleep", "0.2", "keydown", "Alt_R", "sleep", "0.1", "keydown", "q", "sleep", "0.15", "keyup", "q",
			"sleep", "1", "keydown", "s", "sleep", "0.15", "keyup", "s", "keyup", "Alt_R")
		await(t, "a screenshot", func() bool { return g.file("academia-001.png")+g.file("menu-001.png") != "" })
		if !showing(gameTitle) {
			t.Fatal("a tap has ended the game")
		}
		g.wantTable("")
		holdForMenu(t)
		g.wantTable(kept)
	})
}

// askToClose does what a window manager does at a click on a window's close button.
// The xdotool of Debian 12 can only destroy a window.
func askToClose(t *testing.T, title string) {
	t.Helper()
	window, err := strconv.Atoi(strings.TrimSpace(runIn(t, ".", "xdotool", "search", "--onlyvisible", "--name", title)))
	if err != nil {
		t.Fatal(err)
	}
	xlib, err := purego.Dlopen("libX11.so.6", purego.RTLD_LAZY)
	if err != nil {
		t.Fatal(err)
	}
	// A clientMessage is laid out as Xlib's XClientMessageEvent, and is as long as any XEvent.
	type clientMessage struct {
		kind                        int
		_                           [3]int // Xlib fills these in.
		window, messageType, format int
		data                        [17]int
	}
	var (
		openDisplay  func(name string) uintptr
		internAtom   func(display uintptr, name string, onlyIfExists bool) int
		sendEvent    func(display uintptr, window int, propagate bool, mask int, event *clientMessage) int32
		closeDisplay func(display uintptr) int32
	)
	purego.RegisterLibFunc(&openDisplay, xlib, "XOpenDisplay")
	purego.RegisterLibFunc(&internAtom, xlib, "XInternAtom")
	purego.RegisterLibFunc(&sendEvent, xlib, "XSendEvent")
	purego.RegisterLibFunc(&closeDisplay, xlib, "XCloseDisplay")

	display := openDisplay(os.Getenv("DISPLAY"))
	if display == 0 {
		t.Fatal("the display does not open")
	}
	defer closeDisplay(display) // This sends what is waiting.
	const clientMessageKind = 33
	message := clientMessage{kind: clientMessageKind, window: window, messageType: internAtom(display, "WM_PROTOCOLS", false), format: 32}
	message.data[0] = internAtom(display, "WM_DELETE_WINDOW", false)
	sendEvent(display, window, false, 0, &message)
}
