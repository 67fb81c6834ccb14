//go:build system && unix

package main

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

func TestAnEndlessLoopEndsTheProgram(t *testing.T) {
	program := filepath.Join(t.TempDir(), "endless")
	runIn(t, ".", "go", "build", "-o", program, "./testdata/endless")

	// spin runs a command to its end, sends any signal once the loop has begun, and returns the folder that it ran in.
	spin := func(t *testing.T, commandLine string, signal os.Signal, cause string) (dir string) {
		command := exec.CommandContext(t.Context(), program, strings.Fields(commandLine)...)
		command.Dir = t.TempDir()
		if err := os.WriteFile(filepath.Join(command.Dir, "a.play"), []byte("40 expect a.png"), 0o666); err != nil {
			t.Fatal(err)
		}
		output, err := command.StdoutPipe()
		if err != nil {
			t.Fatal(err)
		}
		command.Stderr = command.Stdout
		if err := command.Start(); err != nil {
			t.Fatal(err)
		}
		var said strings.Builder
		for lines := bufio.NewScanner(output); lines.Scan(); {
			said.WriteString(lines.Text() + "\n")
			if signal != nil && lines.Text() == "spinning" {
				command.Process.Signal(signal)
			}
		}
		command.Wait()
		want := regexp.MustCompile(`endless crashed in frame 30: .*` + cause + `.*\n *at \S*endless/main.go:2[23]\n`)
		if code, left := command.ProcessState.ExitCode(), hiddenFiles(command.Dir); code != 1 || left != nil || !want.MatchString(said.String()) {
			t.Errorf("%s: exit %d, it has left %v, and said:\n%s", commandLine, code, left, &said)
		}
		return command.Dir
	}

	t.Run("dump", func(t *testing.T) { spin(t, "dump --frames 1-40 -o shots", nil, "endless loop") })
	t.Run("test", func(t *testing.T) { spin(t, "test a.play", nil, "endless loop") })
	t.Run("export, terminated", func(t *testing.T) { spin(t, "export -o a.wav", syscall.SIGTERM, "asked to end") })
	t.Run("window, with Ctrl-C", func(t *testing.T) {
		startScreen(t)
		dir := spin(t, "run --mute --record b.play", os.Interrupt, "asked to end")
		if recording := string(contentsOf(t, dir, "b.play")); !regexp.MustCompile(`(?m)^30 +end$`).MatchString(recording) {
			t.Errorf("the recording does not reach the loop:\n%s", recording)
		}
	})
}
