package toolchain

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// tinyProgram returns the folder of a program that uses a module in someone's home.
func tinyProgram(t *testing.T) string {
	game, library := t.TempDir(), filepath.Join(t.TempDir(), "home-of-alice")
	for path, text := range map[string]string{
		library + "/go.mod":       "module example.com/kit\n",
		library + "/LICENSE-MIT":  "The kit is free.",
		library + "/loop/LICENSE": "The loop is borrowed.",
		library + "/idle/LICENSE": "This is not linked.",
		library + "/loop/loop.go": "package loop\n\nfunc Run() { panic(1) }\n",
		game + "/go.mod":          fmt.Sprintf("module moth\n\ngo 1.26\n\nrequire example.com/kit v0.0.0\n\nreplace example.com/kit => %q\n", library),
		game + "/notice.go":       "package main\n\nimport \"example.com/kit/loop\"\n\nfunc main() { loop.Run() }\n",
	} {
		os.MkdirAll(filepath.Dir(path), 0o777)
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func checkHoldsNoPath(t *testing.T, code []byte) {
	t.Helper()
	for _, private := range []string{"alice", t.Name()} {
		check.Equal(t, "it holds "+private, bytes.Contains(code, []byte(private)), false)
	}
}

func TestAWebProgramHoldsNoPathOfItsAuthorsComputer(t *testing.T) {
	program := must(CompileForWeb(t.Context(), tinyProgram(t)))
	wasm := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(program.Gzipped)))))
	checkHoldsNoPath(t, wasm)
	check.Equal(t, "it holds the import path, which names its saves", bytes.Contains(wasm, []byte("path\tmoth\n")), true)
}

func TestAMacProgramIsStillSignedOnceItsPathsAreHidden(t *testing.T) {
	dir, mac := tinyProgram(t), Platform{"darwin", "arm64"}
	program := must(Compile(t.Context(), dir, mac))
	check.Equal(t, "name", program.Name, "moth")
	checkHoldsNoPath(t, program.Code)

	const pageSize = 4096
	signature := signatureOf(program.Code)
	start := bytes.Index(program.Code, []byte("\n=>\t...")) / pageSize * pageSize
	sum := sha256.Sum256(program.Code[start:][:pageSize])
	check.Equal(t, "the changed page is signed", bytes.Contains(signature, sum[:]), true)

	// The linker's own signature is the reference.
	linked := must(os.ReadFile(must(portable(dir, mac).build(t.Context(), t.TempDir(), "-trimpath", "-ldflags=-s -w"))))
	renewed := bytes.Clone(linked)
	clear(renewed[len(renewed)-10*sha256.Size:])
	renewSignature(renewed)
	check.Equal(t, "it signs as the linker does", bytes.Equal(renewed, linked), true)
}

func TestLicencesAreFoundWithOrWithoutVendoring(t *testing.T) {
	dir := tinyProgram(t)
	plain := string(must(Licences(t.Context(), dir, Here)))
	check.Equal(t, "the library's", strings.Count(plain, "==== example.com/kit: LICENSE-MIT\n\nThe kit is free."), 1)
	check.Equal(t, "a package's own", strings.Count(plain, "==== example.com/kit/loop: LICENSE\n\nThe loop is borrowed."), 1)
	check.Equal(t, "one that is not linked", strings.Contains(plain, "not linked."), false)
	check.Equal(t, "the author's source", strings.Contains(plain, "notice.go"), false)

	must(exec.Command("go", "-C", dir, "mod", "vendor").Output())
	check.Equal(t, "vendored", string(must(Licences(t.Context(), dir, Here))), plain)
}
