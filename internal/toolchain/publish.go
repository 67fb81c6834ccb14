package toolchain

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// A Program is a main package compiled for other people's machines. It holds no path of this one.
type Program struct {
	Name     string // The go command has chosen it. It has no ".exe".
	Platform Platform
	Code     []byte
	Licences []byte
}

// Compile builds the main package in dir for a desktop.
func Compile(ctx context.Context, dir string, platform Platform) (Program, error) {
	name, code, err := portable(dir, platform).compile(ctx)
	if err != nil {
		return Program{}, err
	}
	licences, err := Licences(ctx, dir, platform)
	return Program{strings.TrimSuffix(name, ".exe"), platform, code, licences}, err
}

// A WebProgram is a main package compiled for browsers.
type WebProgram struct {
	Gzipped  []byte // This is the WebAssembly.
	Runtime  string // This JavaScript goes with the compiler's version.
	Licences []byte
}

// CompileForWeb builds the main package in dir for browsers.
func CompileForWeb(ctx context.Context, dir string) (WebProgram, error) {
	browser := portable(dir, Platform{"js", "wasm"})
	// The tag leaves out a Markdown library, which only manual pages need.
	_, wasm, err := browser.compile(ctx, "-tags=urfave_cli_no_docs")
	if err != nil {
		return WebProgram{}, err
	}
	root, err := browser.run(ctx, "env", "GOROOT")
	if err != nil {
		return WebProgram{}, err
	}
	script, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return WebProgram{}, fmt.Errorf("this installation of Go lacks its support for browsers: %w", err)
	}
	program := NewWebProgram(wasm, string(script))
	program.Licences, err = Licences(ctx, dir, browser.platform)
	return program, err
}

// NewWebProgram packs WebAssembly.
func NewWebProgram(wasm []byte, runtime string) WebProgram {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // The level is valid.
	packer.Write(wasm)
	packer.Close()
	return WebProgram{Gzipped: packed.Bytes(), Runtime: runtime}
}

func (g goCommand) compile(ctx context.Context, flags ...string) (name string, code []byte, err error) {
	scratch, err := os.MkdirTemp("", "vconsole-build")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(scratch)
	path, err := g.build(ctx, scratch, append(flags, "-trimpath", "-ldflags=-s -w")...)
	if err != nil {
		return "", nil, err
	}
	code, err = os.ReadFile(path)
	if err != nil {
		return "", nil, err
	}
	hideLocalModules(code)
	if g.platform.OS == "darwin" {
		renewSignature(code)
	}
	return filepath.Base(path), code, nil
}

// localModule is the line of a program's build information for a module that go.mod
// replaces with a folder. Unlike the paths of source files, -trimpath leaves it in.
var localModule = regexp.MustCompile("\n=>\t([^\t\n]+)\t\\(devel\\)\t")

// hideLocalModules overwrites the folders' paths in place, so that no offset changes.
func hideLocalModules(program []byte) {
	for _, match := range localModule.FindAllSubmatchIndex(program, -1) {
		for i := match[2]; i < match[3]; i++ {
			program[i] = '.'
		}
	}
}
