//go:build system

package main

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestGoldenScriptsPassAsWasmUnderNode(t *testing.T) {
	passed := func(output string) []string {
		return slices.Sorted(slices.Values(regexp.MustCompile(`PASS: TestGoldenScripts/\S+`).FindAllString(output, -1)))
	}
	cartridges := strings.Fields(runIn(t, checkout, "go", "list", "./roms/..."))
	cartridges = slices.DeleteFunc(cartridges, func(path string) bool { return strings.Contains(path, "/internal/") })
	test := append([]string{"-v", "-run", "^TestGoldenScripts$"}, cartridges...)
	native := passed(runIn(t, checkout, "go", append([]string{"test"}, test...)...))

	node := filepath.Join(strings.TrimSpace(runIn(t, checkout, "go", "env", "GOROOT")), "lib", "wasm", "go_js_wasm_exec")
	wasm := passed(runIn(t, checkout, "env", append([]string{"GOOS=js", "GOARCH=wasm", "go", "test", "-trimpath", "-exec", node}, test...)...))
	if len(native) < 10 || !slices.Equal(wasm, native) {
		t.Errorf("under Node %q, but here %q", wasm, native)
	}
	t.Log(len(wasm), "scripts")
}
