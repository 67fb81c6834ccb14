package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

func (t target) environment() []string {
	return []string{"CGO_ENABLED=0", "GOOS=" + t.os, "GOARCH=" + t.arch}
}

// files returns the program, and the licences of what is linked into it.
func (t target) files(ctx context.Context, version string) ([]file, error) {
	scratch, err := os.MkdirTemp("", "vconsole-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	name := "vconsole"
	if t.os == "windows" {
		name += ".exe"
	}
	path, linker := filepath.Join(scratch, name), fmt.Sprintf("-s -w -X %s=%s", versionVariable, version)
	if _, err := output(ctx, t.environment(), "go", "build", "-trimpath", "-ldflags", linker, "-o", path, program); err != nil {
		return nil, err
	}
	binary, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	licences, err := t.licences(ctx)
	return []file{{name: name, data: binary, runs: true}, {name: "THIRD-PARTY.txt", data: licences}}, err
}

func (t target) licences(ctx context.Context) ([]byte, error) {
	const format = `{{if .Standard}}Go {{.Root}}{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Dir}}{{end}}`
	list, err := output(ctx, t.environment(), "go", "list", "-deps", "-f", format, program)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(list, "\n"))) {
		module, folder, _ := strings.Cut(line, " ")
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			name := strings.ToUpper(entry.Name())
			if strings.HasPrefix(name, "LICEN") || strings.HasPrefix(name, "NOTICE") || strings.HasPrefix(name, "COPYING") {
				licence, err := os.ReadFile(filepath.Join(folder, entry.Name()))
				if err != nil {
					return nil, err
				}
				fmt.Fprintf(&text, "==== %s: %s\n\n%s\n", module, entry.Name(), licence)
			}
		}
	}
	return text.Bytes(), nil
}
