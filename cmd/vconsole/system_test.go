//go:build system

// The system tests use the product from outside, as its users do. They need what
// .ci/run installs.

package main

import (
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
)

// scratch is a folder that lasts as long as the tests.
var scratch string

func TestMain(m *testing.M) {
	var err error
	scratch, err = os.MkdirTemp("", "vconsole-system")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	// Under nohup or in the background, the programs that we start would ignore these too.
	for _, s := range []os.Signal{syscall.SIGHUP, os.Interrupt} {
		if signal.Ignored(s) {
			signal.Notify(make(chan os.Signal, 1), s)
		}
	}
	m.Run()
}

var build = sync.OnceValues(func() (string, error) {
	path := filepath.Join(scratch, "vconsole")
	if output, err := exec.Command("go", "build", "-o", path, ".").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, output)
	}
	return path, nil
})

// vconsoleBinary returns the path of the program, built from this checkout.
func vconsoleBinary(t testing.TB) string {
	t.Helper()
	path, err := build()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// runIn returns the output of a program that must succeed.
func runIn(t testing.TB, dir, program string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), program, args...)
	command.Dir = dir
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %s: %v\n%s", program, strings.Join(args, " "), err, output)
	}
	return string(output)
}
