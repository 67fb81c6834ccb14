//go:build system

package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// foreignBinary returns the program for another system. It has the release's flags, and so finds its packages compiled.
func foreignBinary(t *testing.T, system, arch, name string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	runIn(t, ".", "env", "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch, "go", "build", "-trimpath", "-ldflags=-s -w", "-o", path, ".")
	return path
}

// comparedCommands each write one file, whose name comes last. Floats show a difference in the last bit.
var comparedCommands = []string{
	"dump academia --frames 60 -o academia.png",
	"dump snizard --frames 60 -o snizard.png",
	"dump platformer:acorn-run --frames 60 -o acorn.png",
	"dump demo --frames 100 -o demo.png",
	"dump gallery --frames 30 -o gallery.png",
	"export academia --seconds 5 -o academia.wav",
	"export demo --seconds 5 --float --lowpass --fade 2 --rate 48000 -o demo.wav",
	"export academia --seconds 5 -o academia.ym",
	"export academia.ym --float --lowpass --rate 22050 -o tune.wav",
	"export academia.ym -o tune.vgz",
}

// checkSameFilesAsHere compares what another system's program writes with what this one's does.
func checkSameFilesAsHere(t *testing.T, runForeign func(t *testing.T, dir string, args ...string) string) {
	here, there := t.TempDir(), t.TempDir()
	for _, command := range comparedCommands {
		args := strings.Fields(command)
		runIn(t, here, vconsoleBinary(t), args...)
		runForeign(t, there, args...)
		if name := args[len(args)-1]; !bytes.Equal(contentsOf(t, here, name), contentsOf(t, there, name)) {
			t.Errorf("%s: the file differs from this system's", command)
		}
	}
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}
