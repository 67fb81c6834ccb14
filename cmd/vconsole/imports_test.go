package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

const (
	module      = "github.com/vconsole/vconsole/"
	host        = "vconsole/internal/host"
	starterGame = "vconsole/internal/starter/game" // a program of its own
)

// generators are what go generate runs. They lie beside their games, but are no cartridges.
var generators = []string{"roms/platformer/internal/retake", "roms/snizard/internal/retake", "roms/snizard/internal/campaigntest"}

func within(pkg string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return pkg == root || strings.HasPrefix(pkg, root+"/") })
}

// cartridgeOf returns the folder of the built-in cartridge that a package is part of, or "".
func cartridgeOf(pkg string) string {
	if parts := strings.Split(pkg, "/"); len(parts) > 1 && parts[0] == "roms" && parts[1] != "internal" {
		return "roms/" + parts[1]
	}
	return ""
}

// objection says why a package may not import another, or returns "".
func objection(from, imported string) string {
	to, ours := strings.CutPrefix(imported, module)
	standard := !strings.Contains(strings.Split(imported, "/")[0], ".")
	guest := within(from, "roms", "cartridge", "shifter", "ym2149", "internal/playfile", "internal/diskname")
	switch {
	case within(from, generators...):
	case within(to, generators...):
		return "generators are no part of the program"
	case within(to, "github.com/hajimehoshi/ebiten") && from != host:
		return "only the host knows Ebitengine"
	case within(to, "github.com/hajimehoshi/oto", "github.com/ebitengine", "github.com/jfreymuth/pulse") && from != host+"/speaker":
		return "only the speaker knows the sound libraries"
	case to == host && within(from, host):
		return "the host's parts work without a window"
	case from == "cartridge" && !standard:
		return "the contract needs the standard library only"
	case guest && standard && within(to, "os", "net", "time", "syscall", "unsafe", "crypto/rand", "io/ioutil", "log"):
		return "a cartridge reaches the world through its Bus alone"
	case !ours:
	case guest && within(to, "vconsole", "cmd"):
		return "cartridges and chips know nothing of the machine"
	case cartridgeOf(from) != "" && strings.Contains(to, "internal") && !within(to, cartridgeOf(from), "roms/internal/engine", "roms/internal/stage"):
		return "a built-in cartridge uses only what any author can, and the platform engine"
	case within(from, "shifter", "ym2149") && within(to, "cartridge", "roms"):
		return "chips know nothing of cartridges"
	case within(to, "roms") && !within(from, "roms", "cmd"):
		return "only the program lists cartridges"
	case within(to, "vconsole/app") && !within(from, "cmd", starterGame), within(to, host) && !within(from, "vconsole/app", host):
		return "imports point away from the commands"
	case from == "vconsole" && within(to, "vconsole") && !within(to, "vconsole/internal"):
		return "the machine is below scripts and capture"
	}
	return ""
}

func TestImportsPointOneWay(t *testing.T) {
	root, files := os.DirFS("../.."), 0
	err := fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || within(name, "docs") {
			return err
		}
		source, err := fs.ReadFile(root, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		if err != nil {
			return err
		}
		files++
		for _, imported := range file.Imports {
			if why := objection(path.Dir(name), strings.Trim(imported.Path.Value, `"`)); why != "" {
				t.Errorf("%s imports %s, but %s", name, imported.Path.Value, why)
			}
		}
		return nil
	})
	if err != nil || files < 50 {
		t.Fatalf("read %d files: %v", files, err)
	}
	for _, imported := range []string{"os", "time", "net/http", module + "vconsole", "github.com/hajimehoshi/ebiten/v2"} {
		if objection("roms/academia", imported) == "" {
			t.Errorf("a cartridge could import %s", imported)
		}
	}
}

func TestBuiltInCartridgesUseOnlyWhatAuthorsCan(t *testing.T) {
	for imported, private := range map[string]bool{
		"cartridge/gfx": false, "roms/snizard/internal/level": false, "roms/internal/engine/load": false, "roms/internal/stage": false,
		"roms/internal/route": true, "internal/tree": true, "roms/academia/internal/rules": true, "cartridge/internal/video": true,
	} {
		if why := objection("roms/snizard/internal/play", module+imported); (why != "") != private {
			t.Errorf("the objection to Snizard importing %s is %q", imported, why)
		}
	}
}
