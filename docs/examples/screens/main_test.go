package main

import (
	"os"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole/golden"
)

func TestRecordings(t *testing.T) { golden.Scripts(t, "testdata", Cartridge{}) }

func TestThePageListsThisProgram(t *testing.T) {
	program, err := os.ReadFile("main.go")
	check.Must(t, err)
	page, err := os.ReadFile("../../screens.md")
	check.Must(t, err)
	_, afterImports, _ := strings.Cut(string(program), "\n)\n\n")
	check.Equal(t, "it is listed", strings.Contains(string(page), "```go\n"+afterImports+"```"), true)
}
