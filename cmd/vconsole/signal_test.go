//go:build system && unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// startWriting starts a command in a new folder, and waits until it has begun a hidden file.
func startWriting(t *testing.T, words ...string) *exec.Cmd {
	t.Helper()
	command := exec.CommandContext(t.Context(), words[0], words[1:]...)
	command.Dir = t.TempDir()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(time.Minute); hiddenFiles(command.Dir) == nil; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("%s has begun no file", words)
		}
	}
	return command
}

func hiddenFiles(dir string) []string {
	beside, _ := filepath.Glob(filepath.Join(dir, ".vconsole-*"))
	below, _ := filepath.Glob(filepath.Join(dir, "*", ".vconsole-*"))
	return append(beside, below...)
}

func TestAnEndedCommandLeavesNoHiddenFile(t *testing.T) {
	for _, line := range []string{"export demo --seconds 9000 -o a.wav", "dump demo --frames 1-900000 -o shots"} {
		for name, signals := range map[string][]os.Signal{
			"a hang-up":    {syscall.SIGHUP},
			"two hang-ups": {syscall.SIGHUP, syscall.SIGHUP},
			"insisting":    {syscall.SIGINT, syscall.SIGTERM},
		} {
			command := startWriting(t, append([]string{vconsoleBinary(t)}, strings.Fields(line)...)...)
			for _, signal := range signals {
				command.Process.Signal(signal)
			}
			command.Wait()
			if code, left := command.ProcessState.ExitCode(), hiddenFiles(command.Dir); code != 1 || left != nil {
				t.Errorf("%s, after %s: exit %d, and it has left %v", line, name, code, left)
			}
		}
	}
}

func TestUnderNohupAHangUpEndsNothing(t *testing.T) {
	command := startWriting(t, "nohup", vconsoleBinary(t), "export", "academia", "--seconds", "120", "-o", "a.wav")
	command.Process.Signal(syscall.SIGHUP)
	if err := command.Wait(); err != nil {
		t.Errorf("the export has ended with %v", err)
	}
}

func TestAReaderThatHasLeftDoesNotKillAnExport(t *testing.T) {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	reader.Close()
	defer writer.Close()
	// This one warns while its file is still hidden.
	command := exec.CommandContext(t.Context(), vconsoleBinary(t), "export", "demo", "--seconds", "2", "-o", "a.ym")
	command.Dir, command.Stderr = t.TempDir(), writer
	if err, left := command.Run(), hiddenFiles(command.Dir); err != nil || left != nil {
		t.Errorf("got %v, and it has left %v", err, left)
	}
}
