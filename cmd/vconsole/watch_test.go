//go:build system

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// An author has a new game open under --watch, paused a minute into it.
type author struct {
	t        testing.TB
	dir, log string
	read     int // So much of the log has been seen.
}

const (
	minute   = 3003
	owlTitle = "^[Oo]wl$"
)

func (a *author) edit(file, from, to string) {
	a.t.Helper()
	path := filepath.Join(a.dir, file)
	text := string(contentsOf(a.t, path))
	if !strings.Contains(text, from) {
		a.t.Fatalf("%s has no %q", file, from)
	}
	if err := os.WriteFile(path, []byte(strings.Replace(text, from, to, 1)), 0o666); err != nil {
		a.t.Fatal(err)
	}
}

// sees waits for some words in the log, after those that were last seen.
func (a *author) sees(words string) {
	a.t.Helper()
	for deadline := time.Now().Add(3 * time.Minute); ; time.Sleep(5 * time.Millisecond) {
		text := string(contentsOf(a.t, a.log))
		if i := strings.Index(text[a.read:], words); i >= 0 {
			a.read += i + len(words)
			return
		}
		if time.Now().After(deadline) {
			a.t.Fatalf("gave up waiting for %q in:\n%s", words, text)
		}
	}
}

func (a *author) presses(keys ...string) {
	runIn(a.t, ".", "xdotool", append([]string{"key", "--delay", "300"}, keys...)...)
}

// screenshot returns the file of the frame that the window shows.
func (a *author) screenshot() string {
	a.presses("F12")
	a.sees("Saved ")
	names, _ := filepath.Glob(filepath.Join(a.dir, "..", "*.png"))
	return string(contentsOf(a.t, names[len(names)-1]))
}

func newAuthor(t testing.TB) *author {
	program, work := vconsoleBinary(t), t.TempDir()
	// The build cache is found by way of the home folder, which is about to change.
	for _, name := range []string{"GOCACHE", "GOMODCACHE", "GOENV"} {
		t.Setenv(name, strings.TrimSpace(runIn(t, ".", "go", "env", name)))
	}
	a := &author{t: t, dir: filepath.Join(work, "owl"), log: filepath.Join(work, "log")}
	runIn(t, ".", program, "new", a.dir)
	startScreen(t)
	t.Setenv("GOTELEMETRY", "off")

	script := "seed 1\n"
	for frame := 10; frame < minute; frame += 31 {
		script += fmt.Sprintln(frame, "tap Space")
	}
	script += fmt.Sprintln(minute, "end")
	log, err := os.Create(a.log)
	if err == nil {
		err = os.WriteFile(filepath.Join(work, "minute.play"), []byte(script), 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	console := exec.Command(program, "run", "owl", "--watch", "--input", "minute.play", "--scale", "1")
	console.Dir, console.Stdout, console.Stderr = work, log, log
	launch(t, console)
	for range 3 { // The first build may be from a cold cache.
		for deadline := time.Now().Add(time.Minute); !showing(owlTitle) && time.Now().Before(deadline); {
			time.Sleep(100 * time.Millisecond)
		}
	}
	await(t, "the window to take keys", func() bool {
		showing(owlTitle)
		a.presses("F12")
		return strings.Contains(string(contentsOf(t, a.log)), "Saved ")
	})
	a.presses("Alt_R+x")
	a.sees("The controls are yours")
	a.presses("Alt_R+p")
	return a
}

func (a *author) reloadedFrame() (frame string) {
	a.sees("reloaded at frame ")
	from := a.read
	a.sees("\n")
	return string(contentsOf(a.t, a.log)[from : a.read-1])
}

func TestWatchRebuildsAndArrivesAtTheSameFrame(t *testing.T) {
	a := newAuthor(t)
	window := func() string { return runIn(t, ".", "xdotool", "search", "--name", owlTitle) }
	first, before := window(), a.screenshot()

	a.edit("main.go", "0x002, 0x004,", "0x700, 0x004,")
	frame := a.reloadedFrame()
	red := a.screenshot()
	runIn(t, a.dir, "go", "run", ".", "dump", "--input", "../minute.play", "--frames", frame, "-o", "wanted.png")
	if red == before || red != string(contentsOf(t, filepath.Join(a.dir, "wanted.png"))) {
		t.Error("the window does not show frame", frame, "of the new version")
	}
	os.Remove(filepath.Join(a.dir, "wanted.png"))

	a.edit("game.go", "g.fall += gravity", "g.fall += gravty")
	a.sees("game.go:")
	a.sees("undefined: gravty")
	a.edit("game.go", "g.fall += gravty", "g.fall += gravity * fixed.Num(g.things[99].kind)")
	a.sees("index out of range")
	a.sees("game.go:")
	if a.screenshot() != red {
		t.Error("the last good version has not stayed")
	}

	a.edit("game.go", " * fixed.Num(g.things[99].kind)", "")
	a.edit("main.go", "0x700, 0x004,", "0x002, 0x004,")
	for a.reloadedFrame(); a.screenshot() != before; a.reloadedFrame() { // The two saves may be two builds.
	}
	a.edit("sounds.score", "tune theme", "tune theme # An embedded file is watched too.")
	if last := a.reloadedFrame(); last != frame || window() != first {
		t.Errorf("it has gone from frame %s to %s, and from window %s to %s", frame, last, first, window())
	}
}

// BenchmarkSaveToScreen times a one-line change, beside a plain build of one.
func BenchmarkSaveToScreen(b *testing.B) {
	a, colour := newAuthor(b), 0x002
	change := func() {
		a.edit("main.go", fmt.Sprintf("0x%03X, 0x004,", colour), fmt.Sprintf("0x%03X, 0x004,", colour+1))
		colour++
	}
	b.Run("watch", func(b *testing.B) {
		for b.Loop() {
			b.StopTimer()
			time.Sleep(2 * time.Second)
			b.StartTimer()
			change()
			a.reloadedFrame()
		}
	})
	plain := filepath.Join(b.TempDir(), "owl")
	if err := os.CopyFS(plain, os.DirFS(a.dir)); err != nil {
		b.Fatal(err)
	}
	a.dir = plain
	runIn(b, plain, "go", "build")
	b.Run("go build", func(b *testing.B) {
		for b.Loop() {
			change()
			runIn(b, plain, "go", "build")
		}
	})
}
