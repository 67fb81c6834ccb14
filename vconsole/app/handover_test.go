//go:build !js

package app

import (
	"path/filepath"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
)

func TestWhichProgramAScriptIsFor(t *testing.T) {
	scripts := map[string]struct{ header, want string }{
		"snake/testdata/bare.play":        {"", "snake"},
		"snake/testdata/deep/named.play":  {"cartridge snake", "snake"},
		"snake/testdata/up.play":          {"cartridge ..", "snake"},
		"beside.play":                     {"cartridge snake", "snake"},
		"snake/testdata/builtin.play":     {"cartridge academia", ""},
		"snake/testdata/score.play":       {"cartridge ../sounds.score", ""},
		"snake/world/bare.play":           {"", ""},
		"bare.play":                       {"", ""},
		"cmd/vconsole/testdata/bare.play": {"", ""},
	}
	files := map[string]string{
		"go.mod": "module m", "snake/main.go": "package main", "snake/sounds.score": "", "snake/world/game.xml": "", "cmd/vconsole/main.go": "package main",
	}
	for path, s := range scripts {
		files[path] = s.header + "\n1 end\n"
	}
	inEmptyFolder(t, files)
	p := &program{cartridges: testCartridges}
	for path, s := range scripts {
		check.Equal(t, path, p.programOfScript(filepath.FromSlash(path)), s.want)
	}
}
