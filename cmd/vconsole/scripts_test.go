package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/vconsole/golden"
	"github.com/vconsole/vconsole/vconsole/script"
)

// This keeps "vconsole test roms" passing. Each cartridge's own tests play its scripts, so only
// those that show other cartridges are played again, with the program's real ones.
func TestEveryScriptInRomsIsATestOrSaysThatItIsNot(t *testing.T) {
	const roms = "../../roms"
	err := filepath.WalkDir(roms, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".play" {
			return err
		}
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		s, err := script.Parse(path, string(text))
		if err == nil && len(s.Expects) == 0 && !strings.Contains("\n"+string(text), "\n# Not a test") {
			t.Errorf(`%s expects nothing, and has no line "# Not a test"`, path)
		}
		return err
	})
	if err != nil {
		t.Error(err)
	}
	golden.Scripts(t, roms+"/jukebox/testdata", cartridges()...)
	golden.Scripts(t, roms+"/menu/testdata", cartridges()...)
}
